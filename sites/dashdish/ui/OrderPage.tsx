import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { OrderView } from '../views.ts';
import { Aftercare } from './Aftercare.tsx';
import { addressLabel, slotLabel } from './format.ts';
import { BillTable, Lines } from './Lines.tsx';
import { OrderActions, Status } from './OrderActions.tsx';
import { Cover } from './Picture.tsx';
import { Pending } from './parts.tsx';

const HEADLINES = {
  placed: 'The kitchen has your order!',
  scheduled: 'It’s on the calendar!',
  delivered: 'We hope it was tasty',
  cancelled: 'Cancelled and refunded',
};

export function OrderPage({ id }: { id: string }): ReactNode {
  const { data: order, error, reload } = useResource<OrderView>(`orders/${id}`);
  useTitle(`Order ${id} | Forklane`);
  if (!order) return <Pending error={error} />;
  const { restaurant, address, slot, card, status } = order;
  const wait = status === 'placed' ? `, in about ${restaurant.minutes - (address ? 0 : 10)} minutes` : '';
  return (
    <div className="split">
      <div>
        <section className="banner">
          <div>
            <h1>{HEADLINES[status]}</h1>
            <p>
              Order number <b className="order-number">{order.id}</b>
            </p>
            <p>Placed {formatDay(order.placedOn)}. We emailed you a receipt.</p>
          </div>
          <Cover art={restaurant.art} name={restaurant.name} />
        </section>
        <div className="panel">
          <div className="spread">
            <Status order={order} />
            <OrderActions order={order} onChange={reload} />
          </div>
          <dl className="facts">
            <dt>From</dt>
            <dd>
              <Link href={`/restaurants/${restaurant.id}`} className="link">
                {restaurant.name}
              </Link>
            </dd>
            <dt>{address ? 'Delivery to' : 'Pickup at'}</dt>
            <dd>
              {address ? `${address.label}: ${addressLabel(address)}` : restaurant.street}
              {address?.instructions && <p className="muted">{address.instructions}</p>}
            </dd>
            <dt>When</dt>
            <dd>{slot ? slotLabel(slot) : `As soon as possible${wait}`}</dd>
            {order.courier && (
              <>
                <dt>Courier</dt>
                <dd>{order.courier}</dd>
              </>
            )}
            <dt>Paid with</dt>
            <dd>
              {card.label} ending {card.last4}
            </dd>
          </dl>
        </div>
      </div>
      <aside className="panel">
        <h2>Receipt</h2>
        <Lines lines={order.lines} quantityOf={({ quantity }) => <b>× {quantity}</b>} />
        <BillTable bill={order.bill} mode={order.mode} promoCode={order.promoCode} />
        <Aftercare order={order} onChange={reload} />
      </aside>
    </div>
  );
}
