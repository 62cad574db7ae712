import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import type { Paged } from '../../kit/index.ts';
import { useDebounced, useResource } from '../../kit/ui/hooks.ts';
import type { ListName } from '../model.ts';

/** Each column's cell, by its heading. */
export type Columns<Row> = Record<string, (row: Row) => ReactNode>;

const FIGURES = ['Amount', 'Price', 'Owed', 'Quantity', 'Unit price'];
const alignment = (heading: string): string | undefined => (FIGURES.includes(heading) ? 'figure' : undefined);

export function Table<Row extends { id: string }>({
  columns,
  rows,
}: {
  columns: Columns<Row>;
  rows: Row[];
}): ReactNode {
  if (rows.length === 0) return <p className="empty">Nothing to show.</p>;
  return (
    <table>
      <thead>
        <tr>
          {Object.keys(columns).map((heading) => (
            <th key={heading} className={alignment(heading)}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            {Object.entries(columns).map(([heading, cell]) => (
              <td key={heading} className={alignment(heading)}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ListProps<Row extends { status: string }> {
  list: ListName;
  statuses: Row['status'][];
  columns: Columns<Row>;
}

/** A table with a search, status tabs and pages, all kept in the address. */
export function List<Row extends { id: string; status: string }>({
  list,
  statuses,
  columns,
}: ListProps<Row>): ReactNode {
  const [params, setParams] = useSearchParams();
  const { data } = useResource<Paged<Row>>(`${list}?${useDebounced(`${params}`, 120)}`);
  const set = (key: string, value: string): void => {
    const next = Object.entries({ ...Object.fromEntries(params), page: '', [key]: value });
    setParams(
      next.filter(([, kept]) => kept),
      { replace: true },
    );
  };
  return (
    <section>
      <div className="filters">
        <div role="tablist">
          {['', ...statuses].map((status) => (
            <button
              key={status}
              type="button"
              role="tab"
              aria-selected={status === (params.get('status') ?? '')}
              onClick={() => set('status', status)}
            >
              {status || 'All'}
            </button>
          ))}
        </div>
        <input
          type="search"
          placeholder={`Search ${list}`}
          value={params.get('q') ?? ''}
          onChange={(event) => set('q', event.target.value)}
        />
      </div>
      {data && (
        <>
          <Table columns={columns} rows={data.items} />
          <div className="actions pager">
            <small>
              {data.total} in all · page {data.page} of {data.pages}
            </small>
            <button
              type="button"
              title="Previous page"
              disabled={data.page === 1}
              onClick={() => set('page', `${data.page - 1}`)}
            >
              <ChevronLeft />
            </button>
            <button
              type="button"
              title="Next page"
              disabled={data.page === data.pages}
              onClick={() => set('page', `${data.page + 1}`)}
            >
              <ChevronRight />
            </button>
          </div>
        </>
      )}
    </section>
  );
}
