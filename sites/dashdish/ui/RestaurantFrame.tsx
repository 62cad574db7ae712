import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatTime } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import { classes } from '../../kit/ui/classes.ts';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { RestaurantView } from '../views.ts';
import { CartLines } from './CartLines.tsx';
import { useCart } from './cart-context.ts';
import { feeLabel } from './format.ts';
import { Cover } from './Picture.tsx';
import { Chip, Problem } from './parts.tsx';

/** What the menu and the reviews share: the banner, the tabs and the cart. */
export function RestaurantFrame({ place, children }: { place: RestaurantView; children: ReactNode }): ReactNode {
  const { cart, change } = useCart();
  const { error, run } = useSubmission();
  const isSaved = cart.saved.includes(place.id);
  const tabClass = (isActive: boolean): string => classes('chip', isActive && 'on');
  useTitle(`${place.name} | Forklane`);
  return (
    <div className="split">
      <div>
        <section className="banner">
          <div>
            <h1>{place.name}</h1>
            <p>{place.blurb}</p>
            <p>
              <b>★ {place.rating.toFixed(1)}</b> ({place.ratingCount} ratings) · {place.cuisine} · {place.minutes} min ·{' '}
              {feeLabel(place.feeCents)} · {place.hasPickup ? 'Pickup offered' : 'No pickup'}
            </p>
            <p>
              {place.street} · {formatTime(place.opens)} to {formatTime(place.closes)}
              {!place.isOpen && <b> · Closed now, order for later</b>}
            </p>
          </div>
          <Cover art={place.art} name={place.name} />
        </section>
        <nav className="row">
          <Link href={`/restaurants/${place.id}`} className={tabClass}>
            Menu
          </Link>
          <Link href={`/restaurants/${place.id}/reviews`} className={tabClass}>
            Reviews
          </Link>
          <span className="grow" />
          <Chip
            isOn={isSaved}
            onClick={() => run(() => change('PUT', `restaurants/${place.id}/saved`, { isSaved: !isSaved }))}
          >
            <Heart size={15} /> {isSaved ? 'Saved' : 'Save'}
          </Chip>
        </nav>
        <Problem error={error} />
        {children}
      </div>
      <aside className="panel" aria-label="Your cart">
        <h2>Your cart</h2>
        {cart.restaurant ? (
          <>
            <CartLines />
            <p className="spread">
              <b>Subtotal</b>
              <b>{formatCents(cart.bill.subtotalCents)}</b>
            </p>
            <Link href="/checkout" className="button primary wide">
              Go to checkout
            </Link>
          </>
        ) : (
          <p className="muted">Nothing in here yet. Pick a dish to get started.</p>
        )}
      </aside>
    </div>
  );
}
