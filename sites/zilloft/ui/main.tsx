import { House } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Route, Switch } from 'wouter';
import { mountRouted } from '../../kit/ui/routing.tsx';
import { Details } from './Details.tsx';
import { Front } from './Front.tsx';
import { user } from './format.ts';
import { Messages } from './Messages.tsx';
import { Missing } from './Missing.tsx';
import { Results } from './Results.tsx';
import { Saved } from './Saved.tsx';
import { Tours } from './Tours.tsx';

const SECTIONS = { '/': 'Buy', '/saved': 'Saved homes', '/tours': 'My tours', '/messages': 'Messages' };

function App(): ReactNode {
  return (
    <>
      <header className="masthead">
        <Link href="/" className="brand">
          <House size={30} /> Hearthmap
        </Link>
        <nav>
          {Object.entries(SECTIONS).map(([path, name]) => (
            <Link key={path} href={path} className={(isActive) => (isActive ? 'current' : '')}>
              {name}
            </Link>
          ))}
        </nav>
        <span className="muted">Signed in as {user.name}</span>
      </header>
      <Switch>
        <Route path="/" component={Front} />
        <Route path="/city/:id">{({ id }) => <Results key={id} cityId={id} />}</Route>
        <Route path="/homes/:id">{({ id }) => <Details key={id} id={id} />}</Route>
        <Route path="/saved" component={Saved} />
        <Route path="/tours" component={Tours} />
        <Route path="/messages" component={Messages} />
        <Route>
          <Missing message="We could not find that page." />
        </Route>
      </Switch>
    </>
  );
}

mountRouted(<App />);
