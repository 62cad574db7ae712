import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { OrderView } from '../views.ts';
import { OrderCard } from './OrderCard.tsx';
import { addressText, Pending, Summary } from './parts.tsx';

export function OrderPage({ id }: { id: string }): ReactNode {
  const { data: order, error, reload } = useResource<OrderView>(`orders/${id}`);
  const [params] = useSearchParams();
  useTitle(`Order ${id} | Parcelwood`);
  if (!order) return <Pending error={error} />;

  return (
    <div className="narrow">
      <p className="crumbs">
        <Link href="/orders">Your orders</Link> › {order.id}
      </p>
      <h1>Order details</h1>
      {params.has('placed') && order.status === 'Preparing' && (
        <p role="status" className="notice">
          <b>Thank you, your order is placed.</b> We have emailed you a confirmation.
        </p>
      )}
      <OrderCard order={order} onChange={reload} />
      <section className="panel thirds">
        <div>
          <h2>Delivery</h2>
          <p>{order.address.name}</p>
          <p>{addressText(order.address)}</p>
          <p className="muted">{order.speed === 'express' ? 'Express' : 'Standard'} delivery</p>
          {order.giftMessage && <p>Gift message: “{order.giftMessage}”</p>}
        </div>
        <div>
          <h2>Payment</h2>
          <p>{order.card}</p>
          {order.couponCode && <p>Coupon {order.couponCode}</p>}
        </div>
        <Summary totals={order} />
      </section>
    </div>
  );
}
