import type { ReactNode } from 'react';
import { mount } from '../../kit/ui/mount.tsx';
import { Account } from './Account.tsx';
import { type Address, useAddress } from './address.ts';
import { Checkout } from './Checkout.tsx';
import { Header } from './Header.tsx';
import { Home } from './Home.tsx';
import { Inbox, Thread } from './Inbox.tsx';
import { ListPage } from './Lists.tsx';
import { Results } from './Results.tsx';
import { Stay } from './Stay.tsx';
import { TripPage } from './TripPage.tsx';
import { PastTrips, Trips } from './Trips.tsx';
import { Wishlist } from './Wishlist.tsx';

function Page({ view, id, search }: Address): ReactNode {
  if (view === 'results') return <Results search={search} />;
  if (view === 'stay') return <Stay id={id} search={search} />;
  if (view === 'checkout') return <Checkout id={id} search={search} />;
  if (view === 'trips') return <Trips bookedId={id} />;
  if (view === 'wishlist') return <Wishlist />;
  if (view === 'past') return <PastTrips page={search.page} />;
  if (view === 'trip') return <TripPage id={id} />;
  if (view === 'list') return <ListPage id={id} />;
  if (view === 'inbox') return id ? <Thread id={id} /> : <Inbox page={search.page} />;
  if (view === 'account') return <Account />;
  return <Home />;
}

function App(): ReactNode {
  const address = useAddress();
  return (
    <div key={address.visit}>
      <Header address={address} />
      <Page {...address} />
    </div>
  );
}

mount(<App />);
