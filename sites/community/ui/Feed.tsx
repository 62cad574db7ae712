import { MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { counted } from '../../kit/common/words.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { FeedView, PostFace } from '../model.ts';
import { Actions, Badge, byline, Pager, Refusal } from './parts.tsx';

const SORTS = { hot: 'Hot', new: 'New', top: 'Top' };

export function Feed({ from }: { from: string }): ReactNode {
  const [params, setParams] = useSearchParams();
  const query = { ...Object.fromEntries(params), from };
  const { data, error, reload } = useResource<FeedView>(`posts?${new URLSearchParams(query)}`);
  return (
    <section aria-label="Posts">
      <div className="sorts">
        {Object.entries(SORTS).map(([sort, label]) => (
          <button
            key={sort}
            type="button"
            aria-pressed={sort === (params.get('sort') ?? 'hot')}
            onClick={() => setParams({ ...Object.fromEntries(params), sort, page: '1' })}
          >
            {label}
          </button>
        ))}
      </div>
      <Refusal error={error} />
      {data?.items.map((post) => (
        <PostCard key={post.id} post={post} onChange={reload} />
      ))}
      {data?.total === 0 && <p className="card faint">No posts to show.</p>}
      {data && <Pager page={data.page} pages={data.pages} param="page" />}
    </section>
  );
}

export function PostCard({ post, ...handlers }: { post: PostFace; onChange(): void; onDeleted?(): void }): ReactNode {
  const { id, communityId, title, flair, text, commentCount } = post;
  const href = `/h/${communityId}/posts/${id}`;
  return (
    <article className="card post">
      <div className="byline">
        <Link href={`/h/${communityId}`}>
          <Badge id={communityId} /> h/{communityId}
        </Link>
        {byline(post)}
        <span className="flair">{flair}</span>
      </div>
      <h3>
        <Link href={href}>{title}</Link>
      </h3>
      <p className="text">{text}</p>
      <Actions writing={post} {...handlers}>
        <Link href={href}>
          <MessageSquare size={15} /> {counted(commentCount, 'comment')}
        </Link>
      </Actions>
    </article>
  );
}
