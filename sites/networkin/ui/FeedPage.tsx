import { type ReactNode, useState } from 'react';
import { Pager } from '../../kit/ui/Pager.tsx';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Feed } from '../model.ts';
import { Avatar } from './Avatar.tsx';
import { useFilters } from './filters.tsx';
import { MyCard, Suggestions } from './members.tsx';
import { PostCard } from './PostCard.tsx';
import { PostDialog } from './PostDialog.tsx';
import { useLive, useShell } from './shell.ts';

export function FeedPage(): ReactNode {
  const { me } = useShell();
  const [params] = useFilters();
  const { data } = useLive<Feed>(`posts?${params}`);
  const [isWriting, setWriting] = useState(false);
  useTitle('Feed | Guildline');

  return (
    <div className="columns three">
      <aside>
        <MyCard />
      </aside>
      <main>
        <div className="card inline">
          <Avatar look={me.look} />
          <button type="button" className="prompt" onClick={() => setWriting(true)}>
            Write a post
          </button>
        </div>
        {data?.items.map((post) => (
          <PostCard key={post.id} post={post} />
        ))}
        {data && <Pager page={data.page} pages={data.pages} buttonClass="button" />}
      </main>
      <aside>
        <Suggestions />
      </aside>
      {isWriting && <PostDialog onClose={() => setWriting(false)} />}
    </div>
  );
}
