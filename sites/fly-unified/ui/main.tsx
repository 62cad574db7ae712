import type { ReactNode } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { mountRouted } from '../../kit/ui/routing.tsx';
import { Account } from './Account.tsx';
import { Airlines } from './Airlines.tsx';
import { Alerts } from './Alerts.tsx';
import { Logo } from './art.tsx';
import { ChangeFlight } from './ChangeFlight.tsx';
import { Checkout } from './Checkout.tsx';
import { Home } from './Home.tsx';
import { DeadEnd } from './parts.tsx';
import { Results } from './Results.tsx';
import { shell } from './shell.ts';
import { TripPage } from './TripPage.tsx';
import { Trips } from './Trips.tsx';

const SECTIONS = [
  { href: '/', name: 'Book', paths: /^\/($|flights|checkout)/ },
  { href: '/trips', name: 'My trips', paths: /^\/trips/ },
  { href: '/alerts', name: 'Price alerts', paths: /^\/alerts/ },
  { href: '/airlines', name: 'Airlines and fares', paths: /^\/airlines/ },
];

function App(): ReactNode {
  const [path] = useLocation();
  return (
    <>
      <header className="masthead">
        <div className="wrap">
          <Link href="/" className="brand">
            <Logo /> Aerowick
          </Link>
          <nav>
            {SECTIONS.map(({ href, name, paths }) => (
              <Link key={href} href={href} aria-current={paths.test(path) ? 'page' : undefined}>
                {name}
              </Link>
            ))}
          </nav>
          <Link href="/account" className="me">
            <span aria-hidden>{shell.user.name.replace(/[^A-Z]/g, '')}</span> {shell.user.name}
          </Link>
        </div>
      </header>
      <main>
        <Switch>
          <Route path="/" component={Home} />
          <Route path="/flights" component={Results} />
          <Route path="/checkout/:step">{({ step }) => <Checkout step={step} />}</Route>
          <Route path="/trips" component={Trips} />
          <Route path="/trips/:id">{({ id }) => <TripPage key={id} id={id} />}</Route>
          <Route path="/trips/:id/change/:leg">{({ id, leg }) => <ChangeFlight id={id} index={Number(leg)} />}</Route>
          <Route path="/airlines" component={Airlines} />
          <Route path="/alerts" component={Alerts} />
          <Route path="/account" component={Account} />
          <Route>
            <DeadEnd message="This page is not on our route map." />
          </Route>
        </Switch>
      </main>
      <footer>
        <div className="wrap">
          <b>Aerowick</b>
          <span>Fares are in US dollars and include taxes. Times are local to each airport.</span>
        </div>
      </footer>
    </>
  );
}

mountRouted(<App />);
