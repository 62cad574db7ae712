import { SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { counted } from '../../kit/common/words.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { track } from '../../kit/ui/track.ts';
import type { ResultsView, Search } from '../model.ts';
import { goTo, linkTo, NO_FILTERS, queryOf } from './address.ts';
import { CityMap } from './CityMap.tsx';
import { PRICE, SORTS } from './constants.ts';
import { FilterDialog } from './FilterDialog.tsx';
import { dateRange, party } from './format.ts';
import { Pages, Problem } from './parts.tsx';
import { StayCard } from './StayCard.tsx';

export function Results({ search }: { search: Search }): ReactNode {
  const { data, error } = useResource<ResultsView>(`stays?${queryOf(search)}`);
  const [pointedId, setPointedId] = useState<string>();
  const [isFiltering, setFiltering] = useState(false);
  const limitsPrice = search.priceMin > PRICE.min || search.priceMax < PRICE.max;
  const filterCount =
    search.amenities.length +
    Number(search.instantBook) +
    Number(limitsPrice) +
    (['area', 'place', 'bedrooms', 'refund'] as const).filter((key) => search[key] !== NO_FILTERS[key]).length;

  return (
    <main className="results">
      <section>
        <div className="toolbar">
          <div>
            <h1>
              {data &&
                `${counted(data.total, 'stay')} in ${data.area && `${data.area}, `}${data.city?.name ?? `“${search.where}”`}`}
            </h1>
            <p className="soft">
              {search.checkin ? dateRange(search) : 'Any dates'} · {party(search)} · Prices before fees
            </p>
          </div>
          <select
            className="outline"
            aria-label="Sort by"
            value={search.sort}
            onChange={({ target }) => goTo('results', { ...search, page: 1, sort: target.value as Search['sort'] })}
          >
            {Object.entries(SORTS).map(([sort, name]) => (
              <option key={sort} value={sort}>
                {name}
              </option>
            ))}
          </select>
          <button
            type="button"
            className="outline"
            onClick={() => {
              track('filter_modal_open');
              setFiltering(true);
            }}
          >
            <SlidersHorizontal size={15} /> Filters {filterCount > 0 && <span className="count">{filterCount}</span>}
          </button>
        </div>
        <Problem error={error} />
        {data && data.otherCities.length > 0 && (
          <p className="tabs">
            Also try
            {data.otherCities.map(({ id, label }) => (
              <a key={id} href={linkTo('results', { ...search, where: label, area: '', page: 1 })}>
                {label}
              </a>
            ))}
          </p>
        )}
        {data?.stays.length === 0 && (
          <p className="empty">Nothing matches. Try another place, other dates or fewer filters.</p>
        )}
        <div className="cards">
          {data?.stays.map((stay) => (
            <StayCard
              key={stay.id}
              stay={stay}
              search={search}
              highlighted={stay.id === pointedId}
              onPoint={setPointedId}
            />
          ))}
        </div>
        {data && <Pages {...data} onTurn={(page) => goTo('results', { ...search, page })} />}
      </section>
      {data?.city && (
        <CityMap city={data.city} stays={data.stays} search={search} pointedId={pointedId} onPoint={setPointedId} />
      )}
      {isFiltering && (
        <FilterDialog search={search} areas={data?.city?.neighbourhoods ?? []} onClose={() => setFiltering(false)} />
      )}
    </main>
  );
}
