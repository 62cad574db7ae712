import { type ReactNode, useRef, useState } from 'react';
import { counted } from '../../kit/common/words.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Search } from '../model.ts';
import type { ResultsView } from '../views.ts';
import { CityMap } from './CityMap.tsx';
import { Filters } from './Filters.tsx';
import { CardGrid } from './HomeCard.tsx';
import { Missing } from './Missing.tsx';
import { useQuery } from './query.ts';

const SORTS: Record<Search['sort'], string> = {
  newest: 'Newest',
  cheapest: 'Price, low to high',
  dearest: 'Price, high to low',
  largest: 'Largest',
  perSqft: 'Lowest price per sq ft',
};

export function Results({ cityId }: { cityId: string }): ReactNode {
  const query = useQuery();
  const { data, error, reload } = useResource<ResultsView>(`cities/${cityId}/homes?${query.text}`);
  const [hoveredId, setHoveredId] = useState<string>();
  const list = useRef<HTMLElement>(null);
  useTitle(data && `Homes for sale in ${data.cityName} | Hearthmap`);
  if (!data) return error && <Missing message={error} />;

  const turnTo = (page: number): void => {
    query.set({ page: String(page) });
    list.current?.scrollTo(0, 0);
  };
  return (
    <main className="results">
      <Filters choices={data.choices} />
      <CityMap cityId={cityId} results={data} hoveredId={hoveredId} onSaved={reload} />
      <section ref={list} className="listing">
        <header className="spread">
          <div>
            <h1>Homes for sale in {data.cityName}</h1>
            <p className="muted">
              {counted(data.total, 'home')}
              {query.get('neighborhood') && ` in ${query.get('neighborhood')}`}
              {query.get('area') && ' in this part of the map'}
            </p>
          </div>
          <select
            aria-label="Sort by"
            value={query.get('sort') || 'newest'}
            onChange={({ target }) => query.set({ sort: target.value })}
          >
            {Object.entries(SORTS).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </header>
        {data.total === 0 && <p className="empty">No homes match. Loosen a filter, or search more of the map.</p>}
        <CardGrid homes={data.items} onSaved={reload} onHover={setHoveredId} />
        {data.pages > 1 && (
          <nav className="row pager" aria-label="Pages">
            <button type="button" disabled={data.page === 1} onClick={() => turnTo(data.page - 1)}>
              Previous
            </button>
            {Array.from({ length: data.pages }, (_, index) => index + 1).map((page) => (
              <button key={page} type="button" aria-pressed={page === data.page} onClick={() => turnTo(page)}>
                {page}
              </button>
            ))}
            <button type="button" disabled={data.page === data.pages} onClick={() => turnTo(data.page + 1)}>
              Next
            </button>
          </nav>
        )}
      </section>
    </main>
  );
}
