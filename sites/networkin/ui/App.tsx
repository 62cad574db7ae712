import { type ReactNode, useState } from 'react';
import { Route, Switch } from 'wouter';
import { api, messageOf } from '../../kit/ui/api.ts';
import { useNotice, useResource } from '../../kit/ui/hooks.ts';
import type { Shell } from '../model.ts';
import { FeedPage } from './FeedPage.tsx';
import { Header } from './Header.tsx';
import { JobPage } from './JobPage.tsx';
import { JobsPage } from './JobsPage.tsx';
import { MessagesPage } from './MessagesPage.tsx';
import { NetworkPage } from './NetworkPage.tsx';
import { PeoplePage } from './PeoplePage.tsx';
import { ProfilePage } from './ProfilePage.tsx';
import { Missing } from './parts.tsx';
import { ShellContext, type ShellState } from './shell.ts';

export function App(): ReactNode {
  const { data, reload } = useResource<Shell>('shell');
  const [revision, setRevision] = useState(0);
  const [notice, notify] = useNotice();
  if (!data) return null;

  const change: ShellState['change'] = async (method, path, body) => {
    await api(method, path, body);
    setRevision((count) => count + 1);
    reload();
  };
  const act: ShellState['act'] = (...request) => void change(...request).catch((error) => notify(messageOf(error)));

  return (
    <ShellContext value={{ ...data, revision, change, act, notify, reloadCounts: reload }}>
      <Header />
      <Switch>
        <Route path="/" component={FeedPage} />
        <Route path="/people" component={PeoplePage} />
        <Route path="/people/:id">{({ id }) => <ProfilePage key={id} id={id} />}</Route>
        <Route path="/network/:tab?">{({ tab }) => <NetworkPage tab={tab} />}</Route>
        <Route path="/messages/:id?">{({ id }) => <MessagesPage id={id} />}</Route>
        <Route path="/jobs" component={JobsPage} />
        <Route path="/jobs/:id">{({ id }) => <JobPage key={id} id={id} />}</Route>
        <Route>
          <Missing message="We could not find that page." />
        </Route>
      </Switch>
      {notice && (
        <p className="toast" role="status">
          {notice}
        </p>
      )}
    </ShellContext>
  );
}
