import type { ReactNode } from 'react';
import { counted } from '../../kit/common/words.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { OrdersView } from '../views.ts';
import { fieldsOf, useFilters } from './forms.ts';
import { OrderCard } from './OrderCard.tsx';
import { Pager, Pending } from './parts.tsx';

const TABS = {
  '': 'All',
  Preparing: 'Not yet shipped',
  Shipped: 'On the way',
  Delivered: 'Delivered',
  Cancelled: 'Cancelled',
};

export function Orders(): ReactNode {
  const [params, refine] = useFilters();
  const { data, error, reload } = useResource<OrdersView>(`orders?${params}`);
  const q = params.get('q') ?? '';
  useTitle('Your orders | Parcelwood');
  if (!data) return <Pending error={error} />;

  return (
    <div className="narrow">
      <div className="row spread">
        <h1>Your orders</h1>
        <form key={q} className="row" onSubmit={(event) => refine({ q: '', ...fieldsOf(event) })}>
          <input name="q" size={30} placeholder="Product or order number" defaultValue={q} />
          <button type="submit" className="dark">
            Search orders
          </button>
        </form>
      </div>
      <div className="row spread">
        <div role="tablist" className="tabs">
          {Object.entries(TABS).map(([status, label]) => (
            <button
              key={status}
              type="button"
              role="tab"
              aria-selected={status === (params.get('status') ?? '')}
              onClick={() => refine({ status })}
            >
              {label}
            </button>
          ))}
        </div>
        <div className="row">
          <span className="muted">{counted(data.total, 'order')}</span>
          <select
            aria-label="Period"
            value={params.get('period') ?? ''}
            onChange={({ target }) => refine({ period: target.value })}
          >
            <option value="">Any time</option>
            <option value="30">Past 30 days</option>
            <option value="90">Past 90 days</option>
            {data.years.map((year) => (
              <option key={year}>{year}</option>
            ))}
          </select>
        </div>
      </div>
      {data.total === 0 && <p className="panel empty">No orders match.</p>}
      {data.items.map((order) => (
        <OrderCard key={order.id} order={order} onChange={reload} />
      ))}
      <Pager page={data.page} pages={data.pages} onPage={(page) => refine({ page })} />
    </div>
  );
}
