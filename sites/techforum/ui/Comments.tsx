import { ChevronRight, Lock } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useResource } from '../../kit/ui/hooks.ts';
import { useSend } from '../../kit/ui/notices.ts';
import { track } from '../../kit/ui/track.ts';
import type { CommentList, Post } from '../view-types.ts';
import { Composer } from './Composer.tsx';
import type { Discussion } from './discussion.ts';
import { Dialog, Sorter } from './parts.tsx';
import { counted } from './site.ts';
import { Thread } from './Thread.tsx';

const ORDERS = ['Top', 'Newest'] as const;

/** A preview under the post, and a dialog with every comment. */
export function Comments({ post, onChange }: { post: Post; onChange(post: Post): void }): ReactNode {
  const send = useSend();
  const [revision, setRevision] = useState(0);
  const [showsAll, setShowsAll] = useState(false);
  const [order, setOrder] = useState<(typeof ORDERS)[number]>('Top');
  const { questionId } = post;
  const discussion: Discussion = {
    post,
    revision,
    async change(...request) {
      const changed = await send<Post>(...request);
      if (!changed) return false;
      onChange(changed);
      setRevision((last) => last + 1);
      return true;
    },
  };
  const openAll = (): void => {
    track('view_all_comments_click', { questionId });
    track('comment_section_expand', { questionId, source: 'view_all' });
    setShowsAll(true);
  };
  const closeAll = (): void => {
    track('comment_section_collapse', { questionId, source: 'dialog' });
    setShowsAll(false);
  };

  return (
    <section className="comments" aria-label="Top comments">
      <Threads discussion={discussion} show="preview" />
      <button type="button" className="view-all-comments-btn" onClick={openAll}>
        View all comments <ChevronRight size={15} />
      </button>
      {showsAll && (
        <Dialog title="All comments" onClose={closeAll}>
          <div className="toolbar">
            <small>
              {counted(post.commentCount, 'comment')} on the answer by {post.author.name}
            </small>
            <Sorter orders={ORDERS} order={order} onChange={setOrder} />
          </div>
          <Threads discussion={discussion} show={order.toLowerCase()} />
        </Dialog>
      )}
    </section>
  );
}

function Threads({ discussion, show }: { discussion: Discussion; show: string }): ReactNode {
  const { post, revision } = discussion;
  const { data, error } = useResource<CommentList>(`answers/${post.id}/comments?show=${show}&revision=${revision}`);
  if (!data) return <p className="empty">{error ?? 'Loading comments…'}</p>;
  return (
    <>
      {data.locked ? (
        <p className="locked">
          <Lock size={15} /> A moderator has locked these comments. No new ones can be posted.
        </p>
      ) : (
        <Composer discussion={discussion} />
      )}
      <ul className="threads">
        {data.comments.map((comment) => (
          <Thread key={comment.id} comment={comment} discussion={discussion} locked={data.locked} />
        ))}
      </ul>
    </>
  );
}
