import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { Form } from '../../kit/ui/Form.tsx';
import { pageData } from '../../kit/ui/setup.ts';
import type { Facets } from '../model.ts';

export const facets = pageData<Facets>();

/** The address's query. Changing a filter returns to the first page. */
export function useQuery(): [URLSearchParams, (key: string, value: string) => void] {
  const [params, setParams] = useSearchParams();
  const set = (key: string, value: string): void => {
    const next = new URLSearchParams(params);
    next.delete('page');
    if (value) next.set(key, value);
    else next.delete(key);
    setParams(next);
    scrollTo(0, 0);
  };
  return [params, set];
}

export function KeywordSearch({ placeholder }: { placeholder: string }): ReactNode {
  const [params, set] = useQuery();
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
  const [params, set] = useQuery();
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

export function Pager({ page, pages }: { page: number; pages: number }): ReactNode {
  const [, set] = useQuery();
  if (pages === 1) return null;
  return (
    <nav className="pager" aria-label="Pages">
      <button type="button" className="button" disabled={page === 1} onClick={() => set('page', `${page - 1}`)}>
        Previous
      </button>
      Page {page} of {pages}
      <button type="button" className="button" disabled={page === pages} onClick={() => set('page', `${page + 1}`)}>
        Next
      </button>
    </nav>
  );
}
