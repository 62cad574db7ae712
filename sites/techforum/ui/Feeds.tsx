import { type ReactNode, useState } from 'react';
import { useSend } from '../../kit/ui/notices.ts';
import type { ContentOf, FeedBatch } from '../view-types.ts';
import { QuestionRows } from './Directories.tsx';
import { PostCard } from './PostCard.tsx';
import { PageHeading } from './parts.tsx';

const SUMMARIES = {
  'For you': 'Answers picked from the topics you read.',
  Following: 'Answers to the questions you follow.',
  Hot: 'The most viewed questions right now.',
};

export function FeedPage({ feed, batch, unanswered }: ContentOf<'feed'>): ReactNode {
  const send = useSend();
  const [{ posts, hasMore }, setLoaded] = useState(batch);
  const loadMore = async (): Promise<void> => {
    const next = await send<FeedBatch>('GET', `feed?feed=${encodeURIComponent(feed)}&from=${posts.length}`);
    if (next) setLoaded({ ...next, posts: [...posts, ...next.posts] });
  };
  return (
    <>
      <PostsPage heading={feed} summary={SUMMARIES[feed]} posts={posts} unanswered={unanswered} />
      {hasMore ? (
        <button type="button" className="outline" onClick={loadMore}>
          Show more posts
        </button>
      ) : (
        <p className="empty">You are all caught up.</p>
      )}
    </>
  );
}

export function PostsPage({ heading, summary, posts, unanswered = [] }: Omit<ContentOf<'posts'>, 'kind'>): ReactNode {
  return (
    <>
      <PageHeading title={heading} summary={summary} />
      {unanswered.length > 0 && <QuestionRows questions={unanswered} />}
      {posts.map((post) => (
        <PostCard key={post.id} initial={post} withQuestion />
      ))}
    </>
  );
}
