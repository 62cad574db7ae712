import { CircleDot, CodeXml, GitPullRequest, Milestone } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { RepoView } from '../model.ts';
import { Code } from './Code.tsx';
import { IssuePage } from './IssuePage.tsx';
import { Issues } from './Issues.tsx';
import { Milestones } from './Milestones.tsx';
import { NewIssue } from './NewIssue.tsx';
import { NewPull } from './NewPull.tsx';
import { PullPage } from './PullPage.tsx';
import { Avatar, Missing, StarButton } from './parts.tsx';

const TITLES: Record<string, string> = { issues: 'Issues · ', pulls: 'Pull requests · ', milestones: 'Milestones · ' };

export function RepoPage({ id }: { id: string }): ReactNode {
  const { data: repo, error, reload } = useResource<RepoView>(`repos/${id}`);
  const [path] = useLocation();
  const tab = path.split('/')[3] ?? '';
  useTitle(`${TITLES[tab] ?? ''}${id} · Forgeyard`);
  if (!repo) return error && <Missing message={error} />;
  return (
    <>
      <div className="repo-head">
        <div className="page">
          <div className="row">
            <Avatar handle={id} size={28} />
            <h1>{id}</h1>
            <small className="grow">
              {repo.forkOf && (
                <>
                  forked from <Link href={`/${repo.forkOf}`}>{repo.forkOf}</Link>
                </>
              )}
            </small>
            <StarButton repo={repo} onChanged={reload} />
          </div>
          <nav className="tabs">
            <Link href={`/${id}`} aria-current={tab === ''}>
              <CodeXml /> Code
            </Link>
            <Link href={`/${id}/issues`} aria-current={tab === 'issues'}>
              <CircleDot /> Issues <span className="count">{repo.openIssues}</span>
            </Link>
            <Link href={`/${id}/pulls`} aria-current={tab === 'pulls'}>
              <GitPullRequest /> Pull requests <span className="count">{repo.openPulls}</span>
            </Link>
            <Link href={`/${id}/milestones`} aria-current={tab === 'milestones'}>
              <Milestone /> Milestones
            </Link>
          </nav>
        </div>
      </div>
      <main className="page">
        <Switch>
          <Route path={`/${id}`}>
            <Code repo={repo} />
          </Route>
          <Route path={`/${id}/issues`}>
            <Issues key="issues" kind="issues" repo={repo} onChanged={reload} />
          </Route>
          <Route path={`/${id}/issues/new`}>
            <NewIssue repo={repo} onChanged={reload} />
          </Route>
          <Route path="/:owner/:name/issues/:number">
            {({ number }) => <IssuePage key={number} repo={repo} number={number} onChanged={reload} />}
          </Route>
          <Route path={`/${id}/pulls`}>
            <Issues key="pulls" kind="pulls" repo={repo} onChanged={reload} />
          </Route>
          <Route path={`/${id}/pulls/new`}>
            <NewPull repo={repo} onChanged={reload} />
          </Route>
          <Route path="/:owner/:name/pulls/:number">
            {({ number }) => <PullPage key={number} repo={repo} number={number} onChanged={reload} />}
          </Route>
          <Route path={`/${id}/milestones`}>
            <Milestones repo={repo} onChanged={reload} />
          </Route>
          <Route>
            <Missing message="There is no such page." />
          </Route>
        </Switch>
      </main>
    </>
  );
}
