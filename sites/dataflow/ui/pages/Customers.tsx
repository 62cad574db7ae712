import { ArrowDown, ArrowUp, ChevronLeft, ChevronRight, ChevronsUpDown } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { formatDay } from '../../../kit/common/dates.ts';
import { counted } from '../../../kit/common/words.ts';
import { useKept } from '../../../kit/ui/kept.ts';
import type { CustomerPage } from '../../model.ts';
import type { CustomerQuery } from '../../requests.ts';
import { HEALTH_LEVELS, REGIONS } from '../constants.ts';
import { dollars } from '../format.ts';
import { Card, Choice, HealthPill } from '../parts.tsx';
import { useLive, useShell } from '../shell.ts';

const FIRST_QUERY: CustomerQuery = { region: '', health: '', sort: 'name', order: 'ascending', page: 1 };
const ORDER_ICONS = { ascending: ArrowUp, descending: ArrowDown, none: ChevronsUpDown };

export function Customers(): ReactNode {
  const { open } = useShell();
  const [query, setQuery] = useKept('accounts', FIRST_QUERY);
  // A reload keeps the filters, and another tab of the dashboard clears them.
  const clear = useEffectEvent(() => setQuery(FIRST_QUERY));
  useEffect(() => () => clear(), []);
  const { data, error } = useLive<CustomerPage>('customers', query);
  if (!data) return error;

  const refine = (part: Partial<CustomerQuery>): void => setQuery({ ...query, page: 1, ...part });
  const sortable = (sort: CustomerQuery['sort'], heading: string): ReactNode => {
    const order = sort === query.sort ? query.order : 'none';
    const Icon = ORDER_ICONS[order];
    return (
      <th aria-sort={order}>
        <button
          type="button"
          onClick={() => refine({ sort, order: order === 'ascending' ? 'descending' : 'ascending' })}
        >
          {heading} <Icon size={12} />
        </button>
      </th>
    );
  };
  const turnTo = (page: number, label: string, icon: ReactNode): ReactNode => (
    <button
      type="button"
      className="icon"
      aria-label={label}
      disabled={page < 1 || page > data.pageCount}
      onClick={() => refine({ page })}
    >
      {icon}
    </button>
  );
  const filters = (
    <>
      <Choice
        label="Region"
        blank="All regions"
        options={['', ...REGIONS]}
        value={query.region}
        onChange={(region) => refine({ region })}
      />
      <Choice
        label="Health"
        blank="Any health"
        options={['', ...HEALTH_LEVELS]}
        value={query.health}
        onChange={(health) => refine({ health })}
      />
    </>
  );

  return (
    <Card title="Key accounts" tools={filters}>
      <table>
        <thead>
          <tr>
            {sortable('name', 'Account')}
            <th>Region</th>
            <th>Plan</th>
            {sortable('seats', 'Seats')}
            {sortable('mrr', 'Monthly revenue')}
            <th>Health</th>
            {sortable('renewsOn', 'Renews')}
          </tr>
        </thead>
        <tbody>
          {data.rows.map(({ id, name, region, plan, seats, mrr, health, renewsOn }) => (
            <tr key={id}>
              <td>
                <button type="button" className="link" onClick={() => open({ kind: 'customer', id }, name)}>
                  {name}
                </button>
              </td>
              <td>{region}</td>
              <td>{plan}</td>
              <td>{seats}</td>
              <td>{dollars(mrr)}</td>
              <td>
                <HealthPill health={health} />
              </td>
              <td>{formatDay(renewsOn)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <footer className="pager">
        <span>{counted(data.total, 'account')}</span>
        {turnTo(query.page - 1, 'Previous page', <ChevronLeft size={16} />)}
        Page {query.page} of {data.pageCount}
        {turnTo(query.page + 1, 'Next page', <ChevronRight size={16} />)}
      </footer>
    </Card>
  );
}
