import { MapPin, Search, ShoppingCart, TreePine } from 'lucide-react';
import { createContext, type FormEvent, type ReactNode } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import type { HeaderView } from '../views.ts';
import { fieldsOf, searchPath } from './forms.ts';

/** Call it after a change to the cart or to the default address. */
export const RefreshHeader = createContext<() => void>(() => undefined);

export function Header({ view }: { view: HeaderView }): ReactNode {
  const [path, navigate] = useLocation();
  const [params] = useSearchParams();
  const [q, department] = ['q', 'department'].map((name) => (path === '/search' && params.get(name)) || '');
  const submit = (event: FormEvent<HTMLFormElement>): void => navigate(searchPath(fieldsOf(event)));

  return (
    <header>
      <div className="masthead">
        <Link href="/" className="logo">
          <TreePine size={28} /> Parcelwood
        </Link>
        <Link href="/addresses" className="two-line">
          <small>Deliver to</small>
          <b>
            <MapPin size={13} /> {view.deliverTo}
          </b>
        </Link>
        <form key={`${q}/${department}`} role="search" onSubmit={submit}>
          <select name="department" aria-label="Department" defaultValue={department}>
            <option value="">All</option>
            {view.departments.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          <input name="q" placeholder="Search Parcelwood" defaultValue={q} autoComplete="off" />
          <button type="submit" aria-label="Go">
            <Search size={20} />
          </button>
        </form>
        <Link href="/addresses" className="two-line">
          <small>Hello, {view.firstName}</small>
          <b>Addresses</b>
        </Link>
        <Link href="/lists" className="two-line">
          <small>Your</small>
          <b>Lists</b>
        </Link>
        <Link href="/wallet" className="two-line">
          <small>Your</small>
          <b>Wallet</b>
        </Link>
        <Link href="/orders" className="two-line">
          <small>Returns and</small>
          <b>Orders</b>
        </Link>
        <Link href="/cart" className="cart-link">
          <ShoppingCart size={24} /> Cart <span>{view.cartCount}</span>
        </Link>
      </div>
      <nav>
        <Link href={searchPath({ deals: '1' })}>Deals</Link>
        {view.categories.map((category) => (
          <Link key={category} href={searchPath({ category })}>
            {category}
          </Link>
        ))}
        <Link href="/coupons">Coupons</Link>
        <Link href="/help">Help</Link>
      </nav>
    </header>
  );
}
