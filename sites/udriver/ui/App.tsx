import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { api } from '../../kit/ui/api.ts';
import { useDismiss } from '../../kit/ui/hooks.ts';
import { setup } from '../../kit/ui/setup.ts';
import type { PageData } from '../model.ts';
import { Logo } from './pictures.tsx';
import { RidePage } from './RidePage.tsx';
import { SavedPlacesPage } from './SavedPlacesPage.tsx';
import { TripPage } from './TripPage.tsx';
import { TripsPage } from './TripsPage.tsx';
import { WalletPage } from './WalletPage.tsx';

type Rider = NonNullable<PageData['rider']>;

const SECTIONS = { '/': 'Ride', '/trips': 'Trips', '/wallet': 'Wallet', '/places': 'Saved places' };

export function App({ rider }: { rider: Rider }): ReactNode {
  const [path] = useLocation();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const section = `/${path.split('/')[1] ?? ''}`;
  return (
    <>
      <header className="top">
        <Logo />
        <nav>
          {Object.entries(SECTIONS).map(([href, name]) => (
            <Link key={href} href={href} aria-current={href === section ? 'page' : undefined}>
              {name}
            </Link>
          ))}
        </nav>
        <div className="account">
          <button type="button" aria-expanded={isMenuOpen} onClick={() => setMenuOpen(!isMenuOpen)}>
            <span className="avatar" aria-hidden>
              {rider.name.charAt(0)}
            </span>
            {rider.name}
            <ChevronDown size={16} />
          </button>
          {isMenuOpen && <AccountMenu rider={rider} onClose={() => setMenuOpen(false)} />}
        </div>
      </header>
      <Switch>
        <Route path="/" component={RidePage} />
        <Route path="/trips" component={TripsPage} />
        <Route path="/trips/:id">{({ id }) => <TripPage key={id} id={id} />}</Route>
        <Route path="/wallet" component={WalletPage} />
        <Route path="/places" component={SavedPlacesPage} />
        <Route>
          <main className="page">
            <h1>This road goes nowhere</h1>
            <Link href="/">Book a ride</Link>
          </main>
        </Route>
      </Switch>
    </>
  );
}

function AccountMenu({ rider, onClose }: { rider: Rider; onClose(): void }): ReactNode {
  const menu = useDismiss<HTMLDivElement>(onClose);
  const signOut = () => api('DELETE', 'session').then(() => location.assign(setup.base));
  return (
    <div ref={menu} className="popover">
      <p className="muted">{rider.email}</p>
      <button type="button" onClick={signOut}>
        Sign out
      </button>
    </div>
  );
}
