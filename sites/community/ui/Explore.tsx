import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import type { Paged } from '../../kit/index.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { CommunityFace } from '../model.ts';
import { Feed } from './Feed.tsx';
import { Banner, JoinButton, Pager } from './parts.tsx';

export function FrontPage({ title, from }: { title: string; from: string }): ReactNode {
  useTitle(`${title} · Hobbyhollow`);
  return (
    <div className="columns">
      <div>
        <h1>{title}</h1>
        <Feed from={from} />
      </div>
      <aside className="card">
        <h2>Find your people</h2>
        <p>Home gathers posts from the communities that you have joined. Popular draws on all of them.</p>
        <Link href="/explore" className="pill solid">
          Browse communities
        </Link>
      </aside>
    </div>
  );
}

/** Every community, largest first; or those that match a search, with the posts that do. */
export function Explore(): ReactNode {
  const [params] = useSearchParams();
  const q = params.get('q') ?? '';
  const query = new URLSearchParams({ q, page: params.get('list') ?? '1' });
  const { data, reload } = useResource<Paged<CommunityFace>>(`communities?${query}`);
  useTitle(`${q || 'Explore'} · Hobbyhollow`);
  return (
    <>
      <h1>{q ? `Results for “${q}”` : 'Explore communities'}</h1>
      <ul className="tiles">
        {data?.items.map((community) => (
          <li key={community.id} className="card">
            <Banner id={community.id} />
            <h3>
              <Link href={`/h/${community.id}`}>{community.name}</Link>
            </h3>
            <small className="faint">
              h/{community.id}
              <br />
              {community.size} members
            </small>
            <p className="text">{community.about}</p>
            <JoinButton community={community} onChange={reload} />
          </li>
        ))}
      </ul>
      {data?.total === 0 && <p className="card faint">No communities match.</p>}
      {data && <Pager page={data.page} pages={data.pages} param="list" />}
      {q && <Feed from="all" />}
    </>
  );
}
