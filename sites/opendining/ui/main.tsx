import type { ReactNode } from 'react';
import { Link, Route, Switch } from 'wouter';
import { mountRouted } from '../../kit/ui/routing.tsx';
import { Account } from './Account.tsx';
import { Booking, Change } from './Booking.tsx';
import { Favourites, Home } from './Home.tsx';
import { Missing } from './parts.tsx';
import { shell } from './query.ts';
import { Receipt, Reservations } from './Reservations.tsx';
import { RestaurantPage } from './RestaurantPage.tsx';
import { Results } from './Results.tsx';
import { Waitlist } from './Waitlist.tsx';

function App(): ReactNode {
  const current = (isActive: boolean): string => (isActive ? 'current' : '');
  return (
    <>
      <header className="masthead">
        <Link href="/" className="wordmark">
          Tablenook
        </Link>
        <span className="edition">The {shell.city} edition</span>
        <nav>
          <Link href="/search" className={current}>
            Restaurants
          </Link>
          <Link href="/favorites" className={current}>
            Favorites
          </Link>
          <Link href="/waitlists" className={current}>
            Waitlists
          </Link>
          <Link href="/reservations" className={current}>
            My reservations
          </Link>
        </nav>
        <Link href="/account" className="diner">
          {shell.diner.name}
        </Link>
      </header>
      <main>
        <Switch>
          <Route path="/" component={Home} />
          <Route path="/search" component={Results} />
          <Route path="/account" component={Account} />
          <Route path="/waitlists" component={Waitlist} />
          <Route path="/favorites" component={Favourites} />
          <Route path="/r/:id">{({ id }) => <RestaurantPage key={id} id={id} />}</Route>
          <Route path="/r/:id/book">{({ id }) => <Booking id={id} />}</Route>
          <Route path="/reservations" component={Reservations} />
          <Route path="/reservations/:id">{({ id }) => <Receipt id={id} />}</Route>
          <Route path="/reservations/:id/change">{({ id }) => <Change id={id} />}</Route>
          <Route>
            <Missing message="We could not find that page." />
          </Route>
        </Switch>
      </main>
      <footer>
        <em>Tablenook</em> Booking is free, and so is changing your mind. For more than {shell.maxParty} people, call
        the restaurant.
      </footer>
    </>
  );
}

mountRouted(<App />);
