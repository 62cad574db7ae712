import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import type { Paged } from '../../kit/lists.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { Pager } from '../../kit/ui/Pager.tsx';
import { useQuery, useTitle } from '../../kit/ui/routing.tsx';
import type { OrderRow } from '../views.ts';
import { OrderActions, Status } from './OrderActions.tsx';
import { Cover } from './Picture.tsx';
import { Chip, Empty, Pending } from './parts.tsx';

const TABS = { All: '', Upcoming: 'upcoming', Past: 'past' };

export function Orders(): ReactNode {
  const [params, set] = useQuery();
  const { data, error, reload } = useResource<Paged<OrderRow>>(`orders?${params}`);
  useTitle('Your orders | Forklane');
  if (!data) return <Pending error={error} />;
  return (
    <div className="narrow">
      <div className="spread">
        <h1 className="hello">Your orders</h1>
        <div className="row">
          {Object.entries(TABS).map(([label, value]) => (
            <Chip key={label} isOn={(params.get('show') ?? '') === value} onClick={() => set('show', value)}>
              {label}
            </Chip>
          ))}
        </div>
      </div>
      {data.total === 0 && <Empty title="No orders here" />}
      {data.items.map((order) => (
        <article key={order.id} className="panel order">
          <Cover art={order.restaurant.art} name={order.restaurant.name} />
          <div className="grow">
            <div className="row">
              <h3>{order.restaurant.name}</h3>
              <Status order={order} />
            </div>
            <p>{order.summary}</p>
            <p className="muted">
              <Link href={`/orders/${order.id}`} className="link">
                {order.id}
              </Link>{' '}
              · Placed {formatDay(order.placedOn)} for {order.mode} · {formatCents(order.totalCents)}
            </p>
          </div>
          <OrderActions order={order} onCancelled={reload} />
        </article>
      ))}
      <Pager page={data.page} pages={data.pages} buttonClass="button" />
    </div>
  );
}
