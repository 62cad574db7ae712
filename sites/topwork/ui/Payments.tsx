import type { ReactNode } from 'react';
import { Link, useSearch } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { Pager } from '../../kit/ui/Pager.tsx';
import { setup } from '../../kit/ui/setup.ts';
import type { PaymentPage } from '../views.ts';
import { DayFilter, Filter, Found, SearchBox } from './filters.tsx';
import { money } from './format.ts';
import { Heading, Named, Problem, Table } from './parts.tsx';

const KINDS = [
  ['hours', 'Hours'],
  ['milestone', 'Milestones'],
  ['bonus', 'Bonuses'],
] as const;

export function Payments(): ReactNode {
  const search = useSearch();
  const { data, error } = useResource<PaymentPage>(`payments?${search}`);
  return (
    <>
      <Heading title="Payments" hint="The paying account cannot be changed here.">
        <SearchBox label="Freelancer, contract or item" />
        <a className="button" href={`${setup.base}api/payments.csv?${search}`} download>
          Download CSV
        </a>
      </Heading>
      <div className="card row">
        <DayFilter name="from" label="First day" />
        <DayFilter name="to" label="Last day" />
        <Filter name="kind" label="Kind" choices={KINDS} />
      </div>
      <Problem error={error} />
      {data && (
        <>
          <div className="toolbar">
            <Found total={data.total} noun="payment" />
            <b className="price">Total {money(data.totalCents)}</b>
          </div>
          <Table columns={['Paid', 'Freelancer', 'For', 'Amount']}>
            {data.items.map(({ id, day, person, contractId, title, label, cents }) => (
              <tr key={id}>
                <td>{formatDay(day)}</td>
                <td>
                  <Named person={person} />
                </td>
                <td>
                  <Link href={`/contracts/${contractId}`}>{title}</Link>
                  <small>{label}</small>
                </td>
                <td>{money(cents)}</td>
              </tr>
            ))}
          </Table>
          <Pager page={data.page} pages={data.pages} />
        </>
      )}
    </>
  );
}
