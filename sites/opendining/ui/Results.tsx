import type { ReactNode } from 'react';
import { formatTime } from '../../kit/common/dates.ts';
import { counted } from '../../kit/common/words.ts';
import type { Paged } from '../../kit/index.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Listing } from '../pages.ts';
import { ListingCard } from './ListingCard.tsx';
import { Pager, Sort } from './parts.tsx';
import { partyLabel, queryOf, shell, shortDay, useQuery } from './query.ts';
import { SearchBar } from './SearchBar.tsx';

const FILTERS = ['price', 'area', 'cuisine', 'feature', 'free'];
const ORDERS = { featured: 'Featured', rating: 'Highest rated', price: 'Lowest price', name: 'Name, A to Z' };

export function Results(): ReactNode {
  useTitle(`Restaurants in ${shell.city} | Tablenook`);
  const { values, sitting, update } = useQuery();
  const { data, error } = useResource<Paged<Listing>>(`search?${queryOf({ ...values, ...sitting })}`);
  const wish = { ...sitting, q: values.q ?? '' };
  const turnTo = (page: number): void => {
    update({ page });
    scrollTo(0, 0);
  };
  return (
    <>
      <div className="band">
        <SearchBar key={queryOf(wish)} initial={wish} onSearch={update} />
      </div>
      <div className="page results">
        <aside>
          <Filter
            legend="Price"
            name="price"
            options={['1', '2', '3', '4']}
            labelOf={(price) => '$'.repeat(Number(price))}
          />
          <Filter legend="Neighborhood" name="area" options={shell.neighbourhoods} />
          <Filter legend="Cuisine" name="cuisine" options={shell.cuisines} />
          <Filter legend="Features" name="feature" options={shell.features} />
          <Filter legend="Availability" name="free" options={['1']} labelOf={() => 'Within an hour of my choice'} />
          {FILTERS.some((name) => values[name]) && (
            <button type="button" onClick={() => update(Object.fromEntries(FILTERS.map((name) => [name, ''])))}>
              Clear filters
            </button>
          )}
        </aside>
        <section>
          <Refusal error={error} />
          {data && (
            <>
              <header className="rule">
                <div>
                  <h1>
                    {counted(data.total, 'restaurant')}
                    {wish.q && ` for “${wish.q}”`}
                  </h1>
                  <p className="quiet">{`${partyLabel(sitting.party)} · ${shortDay(sitting.day)} · around ${formatTime(sitting.time)}`}</p>
                </div>
                <Sort orders={ORDERS} value={values.sort} onChange={(sort) => update({ sort })} />
              </header>
              {data.total === 0 && <p className="empty">Nothing matches. Try fewer words or fewer filters.</p>}
              {data.items.map((listing) => (
                <ListingCard key={listing.id} listing={listing} sitting={sitting} />
              ))}
              <Pager page={data.page} pages={data.pages} onTurn={turnTo} />
            </>
          )}
        </section>
      </div>
    </>
  );
}

interface FilterProps {
  legend: string;
  name: string;
  options: readonly string[];
  labelOf?(option: string): string;
}

function Filter({ legend, name, options, labelOf = String }: FilterProps): ReactNode {
  const { values, update } = useQuery();
  const chosen = values[name]?.split(',') ?? [];
  const toggle = (option: string): void =>
    update({ [name]: options.filter((other) => chosen.includes(other) !== (other === option)).join() });
  return (
    <fieldset className={`filter ${name}`}>
      <legend className="kicker">{legend}</legend>
      {options.map((option) => (
        <label key={option}>
          <input type="checkbox" checked={chosen.includes(option)} onChange={() => toggle(option)} />
          {labelOf(option)}
        </label>
      ))}
    </fieldset>
  );
}
