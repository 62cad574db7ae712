import { ChevronLeft, ChevronRight, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import type { Paged } from '../../kit/index.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useDebounced, useResource } from '../../kit/ui/hooks.ts';
import { setup } from '../../kit/ui/setup.ts';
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

interface ListProps<Row> {
  list: ListName;
  statuses: string[];
  /** What the date of a row is: "Issued". */
  dated: string;
  columns: Columns<Row>;
}

/** A table with a search, status tabs, dates, an order and pages, all kept in the address. */
export function List<Row extends { id: string; status: string }>({
  list,
  statuses,
  dated,
  columns,
}: ListProps<Row>): ReactNode {
  const [params, setParams] = useSearchParams();
  const { data, error } = useResource<Paged<Row>>(`${list}?${useDebounced(`${params}`, 120)}`);
  const set = (key: string, value: string): void => {
    const next = Object.entries({ ...Object.fromEntries(params), page: '', [key]: value });
    setParams(
      next.filter(([, kept]) => kept),
      { replace: true },
    );
  };
  const bind = (key: string) => ({
    value: params.get(key) ?? '',
    onChange: ({ target }: { target: { value: string } }) => set(key, target.value),
  });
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
        <input type="search" placeholder={`Search ${list}`} {...bind('q')} />
      </div>
      <div className="narrowing">
        <label>
          {dated} from <input type="date" max="9999-12-31" {...bind('from')} />
        </label>
        <label>
          through <input type="date" max="9999-12-31" {...bind('to')} />
        </label>
        <select aria-label="Order" {...bind('sort')}>
          <option value="">Usual order</option>
          <option value="oldest">Earliest first</option>
          <option value="largest">Largest first</option>
          <option value="smallest">Smallest first</option>
        </select>
        <div className="actions">
          {Boolean(data?.total) && (
            <a className="button" href={`${setup.base}exports/${list}.csv?${params}`} download>
              <Download /> Export CSV
            </a>
          )}
        </div>
      </div>
      <Refusal error={error} />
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
