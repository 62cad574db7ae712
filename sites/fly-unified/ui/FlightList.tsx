import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { counted } from '../../kit/common/words.ts';
import type { ResultsView } from '../model.ts';
import { dollars, queryOf, shortDay } from './shell.ts';

const FILTERS = {
  stops: { legend: 'Stops', options: { any: 'Any number', none: 'Nonstop only', one: 'One stop at most' } },
  time: {
    legend: 'Departure time',
    options: { any: 'Any time', morning: 'Before noon', afternoon: 'Noon to 6 PM', evening: 'After 6 PM' },
  },
};
const SORTS = {
  recommended: 'Recommended',
  price: 'Lowest price',
  duration: 'Shortest journey',
  earliest: 'Earliest departure',
  latest: 'Latest departure',
};

/** The address of a search's results, with the list's filters, order and page from the page's own address. */
export function resultsPath(search: Record<string, string | undefined>, params: URLSearchParams): string {
  const view = ['stops', 'time', 'without', 'sort', 'page'].map((key) => [key, params.get(key)]);
  return `flights?${queryOf({ ...search, ...Object.fromEntries(view) })}`;
}

interface Props {
  results: ResultsView;
  /** What changes in the address for another day. */
  moveTo(day: string): Record<string, string>;
  /** Whether the days nearby show their lowest fare. */
  showsFares?: boolean;
  children: ReactNode;
}

export function FlightList({ results, moveTo, showsFares, children }: Props): ReactNode {
  const [params, setParams] = useSearchParams();
  const set = (change: Record<string, string>): void =>
    setParams(queryOf({ ...Object.fromEntries(params), page: '', ...change }));
  const without = params.get('without')?.split(',') ?? [];
  const toggle = (id: string): string[] =>
    without.includes(id) ? without.filter((other) => other !== id) : [...without, id];
  const { page, pages, total } = results.offers;
  const turnTo = (wanted: number): void => {
    set({ page: String(wanted) });
    scrollTo(0, 0);
  };

  return (
    <div className="listing">
      <aside className="panel">
        {Object.entries(FILTERS).map(([key, { legend, options }]) => (
          <fieldset key={key}>
            <legend>{legend}</legend>
            {Object.entries(options).map(([value, name]) => (
              <label key={value} className="choice">
                <input
                  type="radio"
                  name={key}
                  checked={(params.get(key) ?? 'any') === value}
                  onChange={() => set({ [key]: value })}
                />
                {name}
              </label>
            ))}
          </fieldset>
        ))}
        <fieldset>
          <legend>Airlines</legend>
          {results.carriers.map(({ id, name }) => (
            <label key={id} className="choice">
              <input
                type="checkbox"
                checked={!without.includes(id)}
                onChange={() => set({ without: toggle(id).join() })}
              />
              {name}
            </label>
          ))}
        </fieldset>
        <button type="button" className="link" onClick={() => set({ stops: '', time: '', without: '' })}>
          Clear filters
        </button>
      </aside>
      <div className="stack">
        <nav className="nearby" aria-label="Nearby days">
          {results.nearbyDays.map(({ day, cents }) => (
            <button key={day} type="button" aria-pressed={day === results.date} onClick={() => set(moveTo(day))}>
              {shortDay(day)} {showsFares && <b>{dollars(cents)}</b>}
            </button>
          ))}
        </nav>
        <div className="spread">
          <span className="muted">{counted(total, 'flight')} · prices are for one traveler, one way</span>
          <label className="choice">
            Sort by
            <select value={params.get('sort') ?? 'recommended'} onChange={({ target }) => set({ sort: target.value })}>
              {Object.entries(SORTS).map(([value, name]) => (
                <option key={value} value={value}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        </div>
        {results.clashing > 0 && (
          <p className="muted">
            We left out {counted(results.clashing, 'flight')} that would clash with the rest of your trip.
          </p>
        )}
        {children}
        {total === 0 && (
          <div className="panel empty">
            <h2>No flights match</h2>
            <p>Try fewer filters, another day or another airport.</p>
          </div>
        )}
        {pages > 1 && (
          <nav className="spread" aria-label="Pages">
            <button type="button" className="plain" disabled={page === 1} onClick={() => turnTo(page - 1)}>
              Previous
            </button>
            Page {page} of {pages}
            <button type="button" className="plain" disabled={page === pages} onClick={() => turnTo(page + 1)}>
              Next
            </button>
          </nav>
        )}
      </div>
    </div>
  );
}
