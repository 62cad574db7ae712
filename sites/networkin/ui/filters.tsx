import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { Form } from '../../kit/ui/Form.tsx';
import { useQuery } from '../../kit/ui/routing.tsx';
import { pageData } from '../../kit/ui/setup.ts';
import type { Facets } from '../model.ts';

export const facets = pageData<Facets>();

/** The address's query. Changing a filter returns to the top of the first page. */
export function useFilters(): ReturnType<typeof useQuery> {
  const [params, set] = useQuery();
  const setAndScroll = (name: string, value: string): void => {
    set(name, value);
    scrollTo(0, 0);
  };
  return [params, setAndScroll];
}

export function KeywordSearch({ placeholder }: { placeholder: string }): ReactNode {
  const [params, set] = useFilters();
  return (
    <Form key={params.get('q')} className="card inline" onSubmit={(fields) => set('q', String(fields.get('q')))}>
      <input name="q" placeholder={placeholder} defaultValue={params.get('q') ?? ''} />
      <button type="submit" className="button primary">
        Search
      </button>
    </Form>
  );
}

export function Filters({ filters }: { filters: [key: string, label: string, options: string[]][] }): ReactNode {
  const [params, set] = useFilters();
  const [, setParams] = useSearchParams();
  return (
    <section className="card fields">
      <h2>Filters</h2>
      {filters.map(([key, label, options]) => (
        <label key={key}>
          {label}
          <select value={params.get(key) ?? ''} onChange={({ target }) => set(key, target.value)}>
            <option value="">Any</option>
            {options.map((option) => (
              <option key={option}>{option}</option>
            ))}
          </select>
        </label>
      ))}
      {params.size > 0 && (
        <button type="button" className="button" onClick={() => setParams({})}>
          Clear all
        </button>
      )}
    </section>
  );
}
