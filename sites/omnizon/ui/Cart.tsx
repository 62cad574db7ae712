import { type ReactNode, use } from 'react';
import { Link } from 'wouter';
import { formatCents } from '../../kit/common/money.ts';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { CartView } from '../views.ts';
import { RefreshHeader } from './Header.tsx';
import { Line, Pending, Quantity } from './parts.tsx';

export function Cart(): ReactNode {
  const cart = useResource<CartView>('cart');
  const refreshHeader = use(RefreshHeader);
  const { run, error } = useSubmission();
  useTitle('Cart | Parcelwood');
  if (!cart.data) return <Pending error={cart.error} />;

  const change = (method: 'PATCH' | 'DELETE', id: string, edit?: object): void =>
    run(() => api<CartView>(method, `cart/${id}`, edit).then(cart.set).then(refreshHeader));
  const show = (line: CartView['lines'][number]): ReactNode => (
    <Line key={line.id} line={line}>
      <div className="row">
        {!line.saved && (
          <Quantity value={line.quantity} onChange={(quantity) => change('PATCH', line.id, { quantity })} />
        )}
        <button type="button" className="link" onClick={() => change('DELETE', line.id)}>
          Delete
        </button>
        <button type="button" className="link" onClick={() => change('PATCH', line.id, { saved: !line.saved })}>
          {line.saved ? 'Move to cart' : 'Save for later'}
        </button>
      </div>
    </Line>
  );
  const active = cart.data.lines.filter(({ saved }) => !saved);
  const later = cart.data.lines.filter(({ saved }) => saved);

  return (
    <div className="with-side">
      <div>
        <section className="panel">
          <h1>Your cart</h1>
          <Refusal error={error} />
          {active.length > 0 ? active.map(show) : <p className="empty muted">Your cart is empty.</p>}
        </section>
        {later.length > 0 && (
          <section className="panel">
            <h2>Saved for later</h2>
            {later.map(show)}
          </section>
        )}
      </div>
      <aside className="panel stack">
        <p>
          Subtotal <b className="price">{formatCents(cart.data.subtotalCents)}</b>
        </p>
        <p className="muted">Shipping and tax are added at checkout.</p>
        <Link href={active.length > 0 ? '/checkout' : '/'} className="button primary">
          {active.length > 0 ? 'Proceed to checkout' : 'Continue shopping'}
        </Link>
      </aside>
    </div>
  );
}
