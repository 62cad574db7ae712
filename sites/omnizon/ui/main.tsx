import type { ReactNode } from 'react';
import { Link, Route, Switch } from 'wouter';
import { useResource } from '../../kit/ui/hooks.ts';
import { mountRouted } from '../../kit/ui/routing.tsx';
import type { HeaderView } from '../views.ts';
import { Addresses } from './Addresses.tsx';
import { Cart } from './Cart.tsx';
import { Checkout } from './Checkout.tsx';
import { Coupons } from './Coupons.tsx';
import { Header, RefreshHeader } from './Header.tsx';
import { Help } from './Help.tsx';
import { Home } from './Home.tsx';
import { Lists } from './Lists.tsx';
import { OrderPage } from './OrderPage.tsx';
import { Orders } from './Orders.tsx';
import { ProductPage } from './ProductPage.tsx';
import { Pending } from './parts.tsx';
import { Results } from './Results.tsx';
import { ReturnForm } from './ReturnForm.tsx';
import { TrackingPage } from './TrackingPage.tsx';
import { Wallet } from './Wallet.tsx';

function App(): ReactNode {
  const header = useResource<HeaderView>('header');
  return (
    <RefreshHeader value={header.reload}>
      {header.data && <Header view={header.data} />}
      <main>
        <Switch>
          <Route path="/" component={Home} />
          <Route path="/search" component={Results} />
          <Route path="/products/:id">{({ id }) => <ProductPage key={id} id={id} />}</Route>
          <Route path="/cart" component={Cart} />
          <Route path="/checkout" component={Checkout} />
          <Route path="/addresses" component={Addresses} />
          <Route path="/orders" component={Orders} />
          <Route path="/orders/:id">{({ id }) => <OrderPage key={id} id={id} />}</Route>
          <Route path="/orders/:id/return">{({ id }) => <ReturnForm id={id} />}</Route>
          <Route path="/orders/:id/tracking">{({ id }) => <TrackingPage id={id} />}</Route>
          <Route path="/lists/:id?">{({ id }) => <Lists id={id} />}</Route>
          <Route path="/wallet" component={Wallet} />
          <Route path="/coupons" component={Coupons} />
          <Route path="/help" component={Help} />
          <Route>
            <Pending error="We could not find that page." />
          </Route>
        </Switch>
      </main>
      <footer>
        <span>Parcelwood: everyday things, well packed.</span>
        <Link href="/help">Shipping and returns policy</Link>
      </footer>
    </RefreshHeader>
  );
}

mountRouted(<App />);
