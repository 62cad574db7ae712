import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { setup } from '../../kit/ui/setup.ts';
import type { OrderView } from '../views.ts';
import { AddToCart } from './AddToCart.tsx';
import { Line, shortDay } from './parts.tsx';
import { RedirectDialog } from './RedirectDialog.tsx';

function headline({ status, arrivesOn }: OrderView): string {
  if (status === 'Cancelled') return 'Cancelled';
  if (status === 'Delivered') return `Delivered ${formatDay(arrivesOn)}`;
  return `${status === 'Shipped' ? 'Shipped' : 'Not yet shipped'}, arriving ${shortDay(arrivesOn)}`;
}

export function OrderCard({ order, onChange }: { order: OrderView; onChange(): void }): ReactNode {
  const { run, error } = useSubmission();
  const [isRedirecting, setRedirecting] = useState(false);
  const isReturnable = order.returnBy >= setup.today;
  const cancel = (): void => {
    if (confirm(`Cancel order ${order.id}? This cannot be undone.`)) {
      run(() => api('POST', `orders/${order.id}/cancel`, {}).then(onChange));
    }
  };

  return (
    <article className="order">
      <div className="order-head">
        <p>
          <small>Order placed</small> {formatDay(order.placedOn)}
        </p>
        <p>
          <small>Total</small> {formatCents(order.totalCents)}
        </p>
        <p>
          <small>Ship to</small> {order.address.name}
        </p>
        <p>
          <small>Order number</small> <Link href={`/orders/${order.id}`}>{order.id}</Link>
        </p>
      </div>
      <div>
        <h2>{headline(order)}</h2>
        {order.lines.map(({ productId, color, size, ...line }) => (
          <Line key={`${productId} ${line.variant}`} line={{ productId, color, size, ...line }}>
            {order.status === 'Delivered' && (
              <AddToCart item={{ productId, color, size, quantity: 1 }} label="Buy it again" className="link" />
            )}
          </Line>
        ))}
        {order.refunds?.map(({ line, quantity, cents, day, reason }) => (
          <p key={line} className="notice">
            Refunded {formatCents(cents)} on {formatDay(day)} for {quantity} × {order.lines[line]?.title} ({reason})
          </p>
        ))}
        {order.returns.map(({ id, line, reason, resolution, method, quantity, refundCents }) => (
          <div key={id} className="notice">
            <p>
              Return started for {order.lines[line]?.title}. Return code: <b className="return-code">{id}</b>
            </p>
            <p className="muted">{[`Qty ${quantity}`, reason, resolution, method].join(' · ')}</p>
            {refundCents > 0 && (
              <p>
                You get <b className="refund">{formatCents(refundCents)}</b> back once it reaches us.
              </p>
            )}
            <button
              type="button"
              className="link"
              onClick={() => run(() => api('DELETE', `returns/${id}`).then(onChange))}
            >
              Withdraw return
            </button>
          </div>
        ))}
        <Refusal error={error} />
      </div>
      <div className="stack">
        <a className="button" href={`${setup.base}api/orders/${order.id}/invoice`} download>
          Download invoice
        </a>
        {order.status === 'Preparing' && (
          <button type="button" onClick={cancel}>
            Cancel order
          </button>
        )}
        {order.status === 'Preparing' && (
          <button type="button" onClick={() => setRedirecting(true)}>
            Ship elsewhere
          </button>
        )}
        {(order.status === 'Shipped' || order.status === 'Delivered') && (
          <Link href={`/orders/${order.id}/tracking`} className="button">
            Track package
          </Link>
        )}
        {order.status === 'Delivered' && isReturnable && order.lines.some(({ kept }) => kept > 0) && (
          <Link href={`/orders/${order.id}/return`} className="button">
            Return items
          </Link>
        )}
        {order.status === 'Delivered' && (
          <small className="muted">
            Return window {isReturnable ? 'closes' : 'closed'} {formatDay(order.returnBy)}
          </small>
        )}
      </div>
      {isRedirecting && <RedirectDialog order={order} onSaved={onChange} onClose={() => setRedirecting(false)} />}
    </article>
  );
}
