import { type ReactNode, useState } from 'react';
import { useKept } from '../../kit/ui/kept.ts';
import { useSend } from '../../kit/ui/notices.ts';
import { SendForm } from '../../kit/ui/SendForm.tsx';
import type { ContentOf, Post } from '../view-types.ts';
import { PostCard } from './PostCard.tsx';
import { Sorter, TopicLink } from './parts.tsx';
import { counted, dayLabel } from './site.ts';

const COMPARISONS = {
  Default: () => 0,
  'Most upvoted': (a: Post, b: Post) => b.upvotes - a.upvotes,
  Newest: (a: Post, b: Post) => b.day.localeCompare(a.day),
};
const ORDERS = ['Default', 'Most upvoted', 'Newest'] as const;

export function QuestionPage({ question, asker, posts: initial }: ContentOf<'question'>): ReactNode {
  const send = useSend();
  const [posts, setPosts] = useState(initial);
  const [order, setOrder] = useState<(typeof ORDERS)[number]>('Default');
  const [followed, setFollowed] = useState(question.followed);
  const [draft, setDraft] = useKept(`answer to ${question.id}`, '');

  const follow = async (): Promise<void> => {
    if (await send('PUT', `questions/${question.id}/follow`, { on: !followed })) setFollowed(!followed);
  };
  const answer = async (): Promise<void> => {
    const post = await send<Post>('POST', `questions/${question.id}/answers`, { text: draft });
    if (!post) return;
    setPosts([...posts, post]);
    setDraft('');
  };

  return (
    <>
      <section className="card question">
        <TopicLink topic={question.topic} />
        <h1>{question.title}</h1>
        <p>{question.detail}</p>
        <div className="toolbar">
          <small>
            Asked by {asker} · {dayLabel(question.day)} · {counted(question.views, 'view')}
          </small>
          <button type="button" className="outline" onClick={follow}>
            {followed ? 'Unfollow' : 'Follow'} question
          </button>
        </div>
      </section>
      <div className="toolbar">
        <strong>{counted(posts.length, 'answer')}</strong>
        <Sorter orders={ORDERS} order={order} onChange={setOrder} />
      </div>
      {posts.toSorted(COMPARISONS[order]).map((post) => (
        <PostCard key={post.id} initial={post} />
      ))}
      <SendForm className="card fields" onSubmit={answer}>
        <label>
          Your answer
          <textarea rows={3} value={draft} onChange={({ target }) => setDraft(target.value)} />
        </label>
        <button type="submit" className="primary" disabled={!draft.trim()}>
          Post answer
        </button>
      </SendForm>
    </>
  );
}
