import { ArrowBigDown, ArrowBigUp, BadgeCheck, Bookmark, MessageCircle, Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSend } from '../../kit/ui/notices.ts';
import { track } from '../../kit/ui/track.ts';
import type { Post } from '../view-types.ts';
import { CollectDialog } from './CollectDialog.tsx';
import { Comments } from './Comments.tsx';
import { QuestionLink, TopicLink } from './parts.tsx';
import { Avatar, Cover } from './pictures.tsx';
import { ShareDialog } from './ShareDialog.tsx';
import { counted, dayLabel } from './site.ts';

export function PostCard({ initial, withQuestion }: { initial: Post; withQuestion?: boolean }): ReactNode {
  const send = useSend();
  const [post, setPost] = useState(initial);
  const [showsComments, setShowsComments] = useState(false);
  const [dialog, setDialog] = useState<'share' | 'collect'>();
  const { questionId, title, author } = post;
  const trackAction = (action: string): void => track('answer_action', { questionId, action, questionTitle: title });

  const vote = async (direction: 'up' | 'down'): Promise<void> => {
    const isCast = post.vote !== direction;
    trackAction(`${direction}vote`);
    if (direction === 'down') track('downvote_click', { questionId });
    const voted = await send<Post>('PUT', `answers/${post.id}/vote`, { vote: isCast ? direction : null });
    if (!voted) return;
    setPost(voted);
    if (direction === 'up') track('upvote_toggle', { questionId, voted: isCast });
    else track('downvote_toggle', { questionId, downvoted: isCast });
  };
  const toggleComments = (): void => {
    trackAction('comment');
    track('comment_button_click', { questionId });
    track(`comment_section_${showsComments ? 'collapse' : 'expand'}`, { questionId, source: 'comment_button' });
    setShowsComments(!showsComments);
  };
  const open = (action: 'share' | 'collect'): void => {
    trackAction(action);
    track(`${action}_click`, { questionId });
    setDialog(action);
  };
  const close = (): void => setDialog(undefined);
  const setCollected = (collected: boolean): void => {
    if (collected !== post.collected) track('collect_toggle', { questionId, collected });
    setPost({ ...post, collected });
  };

  return (
    <article className="card post">
      {withQuestion && (
        <header>
          <h2>
            <QuestionLink id={questionId} title={title} />
          </h2>
          <TopicLink topic={post.topic} />
        </header>
      )}
      <div className="byline">
        <Avatar member={author} />
        <strong>{author.name}</strong>
        <small>
          {author.headline} · {dayLabel(post.day)}
          {withQuestion && post.answerCount > 1 && ` · 1 of ${post.answerCount} answers`}
        </small>
        {post.accepted && (
          <span className="accepted">
            <BadgeCheck size={15} /> Accepted
          </span>
        )}
      </div>
      <div className="post-body">
        <p>{post.text}</p>
        {withQuestion && title.length % 2 === 0 && <Cover subject={title} />}
      </div>
      <div className="actions">
        <button type="button" className="vote" aria-pressed={post.vote === 'up'} onClick={() => vote('up')}>
          <ArrowBigUp size={18} /> Upvote {post.upvotes}
        </button>
        <button
          type="button"
          className="vote"
          aria-label="Downvote"
          aria-pressed={post.vote === 'down'}
          onClick={() => vote('down')}
        >
          <ArrowBigDown size={18} />
        </button>
        <button type="button" className="comment-toggle" aria-expanded={showsComments} onClick={toggleComments}>
          <MessageCircle size={16} /> {counted(post.commentCount, 'comment')}
        </button>
        <button type="button" onClick={() => open('share')}>
          <Share2 size={16} /> Share
        </button>
        <button type="button" className={post.collected ? 'collected' : undefined} onClick={() => open('collect')}>
          <Bookmark size={16} /> {post.collected ? 'Collected' : 'Collect'}
        </button>
      </div>
      {showsComments && <Comments post={post} onChange={setPost} />}
      {dialog === 'share' && <ShareDialog post={post} onClose={close} />}
      {dialog === 'collect' && <CollectDialog answerId={post.id} onChange={setCollected} onClose={close} />}
    </article>
  );
}
