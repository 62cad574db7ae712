import { MapPin, Search, ShoppingBag, Utensils } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Route, Switch, useLocation, useSearchParams } from 'wouter';
import { Form } from '../../kit/ui/Form.tsx';
import { useResource } from '../../kit/ui/hooks.ts';
import { pageData } from '../../kit/ui/setup.ts';
import type { CartView } from '../views.ts';
import { Addresses } from './Addresses.tsx';
import { Browse } from './Browse.tsx';
import { Cards } from './Cards.tsx';
import { Checkout } from './Checkout.tsx';
import { CartContext, useCart } from './cart-context.ts';
import { Menu } from './Menu.tsx';
import { Offers } from './Offers.tsx';
import { OrderPage } from './OrderPage.tsx';
import { Orders } from './Orders.tsx';
import { Empty, Pending } from './parts.tsx';
import { Reviews } from './Reviews.tsx';

export function App(): ReactNode {
  const cart = useResource<CartView>('cart');
  if (!cart.data) return <Pending error={cart.error} />;
  return (
    <CartContext value={cart}>
      <Header />
      <main>
        <Switch>
          <Route path="/">
            <Browse />
          </Route>
          <Route path="/restaurants/:id">{({ id }) => <Menu key={id} id={id} />}</Route>
          <Route path="/restaurants/:id/reviews">{({ id }) => <Reviews key={id} id={id} />}</Route>
          <Route path="/checkout">
            <Checkout />
          </Route>
          <Route path="/offers">
            <Offers />
          </Route>
          <Route path="/addresses">
            <Addresses />
          </Route>
          <Route path="/wallet">
            <Cards />
          </Route>
          <Route path="/orders">
            <Orders />
          </Route>
          <Route path="/orders/:id">{({ id }) => <OrderPage key={id} id={id} />}</Route>
          <Route>
            <Empty title="This page is off the menu" />
          </Route>
        </Switch>
      </main>
      <footer>
        Forklane delivers across {cart.data.city}. Signed in as {pageData<{ firstName: string }>().firstName}.
      </footer>
    </CartContext>
  );
}

function Header(): ReactNode {
  const { cart } = useCart();
  const [path, navigate] = useLocation();
  const [params] = useSearchParams();
  const query = (path === '/' && params.get('q')) || '';
  const address = cart.addresses.find(({ id }) => id === cart.addressId);
  return (
    <header className="top">
      <Link href="/" className="logo">
        <Utensils />
        Forklane
      </Link>
      <Form
        role="search"
        onSubmit={(fields) => {
          const q = String(fields.get('q')).trim();
          navigate(q ? `/?${new URLSearchParams({ q })}` : '/');
        }}
      >
        <input
          key={query}
          name="q"
          defaultValue={query}
          placeholder="Search restaurants or dishes"
          autoComplete="off"
        />
        <button aria-label="Search" type="submit">
          <Search size={18} />
        </button>
      </Form>
      <nav>
        <Link href="/addresses">
          <MapPin size={16} />
          {address ? `Deliver to ${address.label}` : 'Add an address'}
        </Link>
        <Link href="/offers">Offers</Link>
        <Link href="/wallet">Wallet</Link>
        <Link href="/orders">Orders</Link>
        <Link href="/checkout" className="button primary">
          <ShoppingBag size={17} />
          Cart · {cart.lines.reduce((sum, { quantity }) => sum + quantity, 0)}
        </Link>
      </nav>
    </header>
  );
}
