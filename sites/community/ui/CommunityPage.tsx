import { Lock, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Route, Switch } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Community } from '../model.ts';
import { Feed } from './Feed.tsx';
import { Composer, PostPage } from './Posting.tsx';
import { Badge, Banner, JoinButton, Refusal } from './parts.tsx';

export function CommunityPage({ id }: { id: string }): ReactNode {
  const { data: community, error, reload } = useResource<Community>(`communities/${encodeURIComponent(id)}`);
  useTitle(community && `${community.name} · Hobbyhollow`);
  if (!community) return <Refusal error={error} />;
  return (
    <>
      <Banner id={id} />
      <header className="masthead">
        <Badge id={id} />
        <div className="name">
          <h1>{community.name}</h1>
          <Link href={`/h/${id}`} className="faint">
            h/{community.id}
          </Link>
        </div>
        <Link href={`/h/${id}/submit`} className="pill">
          <Plus size={16} /> Create post
        </Link>
        <JoinButton community={community} onChange={reload} />
      </header>
      <div className="columns">
        <Switch>
          <Route path="/h/:id/submit">
            <Composer community={community} />
          </Route>
          <Route path="/h/:id/posts/:postId">{({ postId }) => <PostPage key={postId} id={postId} />}</Route>
          <Route>
            <Feed from={community.id} />
          </Route>
        </Switch>
        <About community={community} />
      </div>
    </>
  );
}

function About({ community: { about, founded, closed, members, online, rules } }: { community: Community }): ReactNode {
  return (
    <aside className="card">
      <h2>About</h2>
      <p className="text">{about}</p>
      <p className="faint">Founded {formatDay(founded)}</p>
      {closed && (
        <p className="closed">
          <Lock size={14} /> The moderators have closed this community to new members.
        </p>
      )}
      <div className="counts">
        <p>
          <strong>{members.toLocaleString('en-US')}</strong> members
        </p>
        <p>
          <strong>{online.toLocaleString('en-US')}</strong> online
        </p>
      </div>
      <h2>Rules</h2>
      {rules.map(({ title, text }, index) => (
        <details key={title}>
          <summary>
            {index + 1}. {title}
          </summary>
          <p className="text">{text}</p>
        </details>
      ))}
    </aside>
  );
}
