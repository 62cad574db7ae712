import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import { counted } from '../../kit/common/words.ts';
import { Form } from '../../kit/ui/Form.tsx';
import { useResource } from '../../kit/ui/hooks.ts';
import { Pager } from '../../kit/ui/Pager.tsx';
import { useQuery, useTitle } from '../../kit/ui/routing.tsx';
import type { OrdersView } from '../views.ts';
import { OrderActions, Status } from './OrderActions.tsx';
import { Cover } from './Picture.tsx';
import { Chip, Empty, Pending, QuerySelect } from './parts.tsx';

const TABS = { All: '', Upcoming: 'upcoming', Past: 'past' };

export function Orders(): ReactNode {
  const [params, set] = useQuery();
  const { data, error, reload } = useResource<OrdersView>(`orders?${params}`);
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
      <Form className="row order-search" onSubmit={(fields) => set('q', String(fields.get('q')).trim())}>
        <input
          key={params.get('q')}
          type="search"
          name="q"
          className="grow"
          placeholder="Restaurant, dish or order number"
          defaultValue={params.get('q') ?? ''}
        />
        <button type="submit" className="button">
          Find
        </button>
        <QuerySelect
          name="month"
          label="Month"
          options={[
            ['', 'Any month'],
            ...data.months.map((month): [string, string] => [
              month,
              formatDay(`${month}-01`, { month: 'long', year: 'numeric' }),
            ]),
          ]}
        />
        <b>{counted(data.total, 'order')}</b>
      </Form>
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
          <OrderActions order={order} onChange={reload} />
        </article>
      ))}
      <Pager page={data.page} pages={data.pages} buttonClass="button" />
    </div>
  );
}
