import type { ReactNode } from 'react';
import { formatDay } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useQuery } from '../../kit/ui/routing.tsx';
import type { Overview } from '../model.ts';
import { PAYMENT_COLUMNS } from './columns.tsx';
import { Facts, Heading } from './parts.tsx';
import { Table } from './Table.tsx';

const BAR_HEIGHT = 130;

export function Home(): ReactNode {
  const [params, set] = useQuery();
  const { data } = useResource<Overview>(`overview?${params}`);
  if (!data) return null;
  const most = Math.max(1, ...data.months.map(({ cents }) => cents));
  return (
    <>
      <Heading title="Overview">
        <select aria-label="Totals in" value={data.currency} onChange={({ target }) => set('currency', target.value)}>
          {data.currencies.map((code) => (
            <option key={code}>{code}</option>
          ))}
        </select>
      </Heading>
      <div className="summary">
        <section>
          <h2>Gross volume</h2>
          <div className="bars">
            {data.months.map(({ day, cents }) => (
              <div key={day}>
                <b>{formatCents(cents, { whole: true, currency: data.currency })}</b>
                <i style={{ height: (cents / most) * BAR_HEIGHT }} />
                <small>{formatDay(day, { month: 'long' })}</small>
              </div>
            ))}
          </div>
        </section>
        <Facts
          facts={{
            'Awaiting payment': formatCents(data.owedCents, data),
            'Refunded to date': formatCents(data.refundedCents, data),
            'Active customers': data.customers,
          }}
        />
      </div>
      <section>
        <h2>Latest payments</h2>
        <Table columns={PAYMENT_COLUMNS} rows={data.payments} />
      </section>
    </>
  );
}
