import { Route, Switch } from 'wouter';
import { mountRouted } from '../../kit/ui/routing.tsx';
import { Header } from './Header.tsx';
import { Home } from './Home.tsx';
import { Missing } from './parts.tsx';
import { RepoPage } from './RepoPage.tsx';

mountRouted(
  <>
    <Header />
    <Switch>
      <Route path="/" component={Home} />
      <Route path="/:owner/:name/*?">
        {({ owner, name }) => <RepoPage key={`${owner}/${name}`} id={`${owner}/${name}`} />}
      </Route>
      <Route>
        <Missing message="There is no such page." />
      </Route>
    </Switch>
  </>,
);
