import { Compass, Flame, House, Search, Tent } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Route, Switch, useLocation, useSearchParams } from 'wouter';
import { Form } from '../../kit/ui/Form.tsx';
import { useResource } from '../../kit/ui/hooks.ts';
import { pageData } from '../../kit/ui/setup.ts';
import type { CommunityFace } from '../model.ts';
import { CommunityPage } from './CommunityPage.tsx';
import { Explore, FrontPage } from './Explore.tsx';
import { Badge, MembershipChanged } from './parts.tsx';

export function App(): ReactNode {
  const [, navigate] = useLocation();
  const query = useSearchParams()[0].get('q') ?? '';
  const joined = useResource<CommunityFace[]>('joined');
  const current = (isActive: boolean): string => (isActive ? 'current' : '');
  return (
    <MembershipChanged value={joined.reload}>
      <header className="top">
        <Link href="/" className="logo">
          <Tent size={26} /> Hobbyhollow
        </Link>
        <Form
          role="search"
          onSubmit={(fields) => navigate(`/explore?q=${encodeURIComponent(String(fields.get('q')))}`)}
        >
          <input
            key={query}
            name="q"
            defaultValue={query}
            placeholder="Search communities and posts"
            autoComplete="off"
          />
          <button type="submit" aria-label="Search">
            <Search size={17} />
          </button>
        </Form>
        <span className="faint">{pageData<string>()}</span>
      </header>
      <div className="shell">
        <nav className="rail">
          <Link href="/" className={current}>
            <House size={18} /> Home
          </Link>
          <Link href="/popular" className={current}>
            <Flame size={18} /> Popular
          </Link>
          <Link href="/explore" className={current}>
            <Compass size={18} /> Explore
          </Link>
          <h2>Your communities</h2>
          {joined.data?.map(({ id }) => (
            <Link key={id} href={`/h/${id}`} className={current}>
              <Badge id={id} /> h/{id}
            </Link>
          ))}
        </nav>
        <main>
          <Switch>
            <Route path="/">
              <FrontPage title="Home" from="joined" />
            </Route>
            <Route path="/popular">
              <FrontPage title="Popular" from="all" />
            </Route>
            <Route path="/explore">
              <Explore />
            </Route>
            <Route path="/h/:id/*?">{({ id }) => <CommunityPage key={id} id={id} />}</Route>
            <Route>
              <p className="card">There is nothing at this address.</p>
            </Route>
          </Switch>
        </main>
      </div>
    </MembershipChanged>
  );
}
