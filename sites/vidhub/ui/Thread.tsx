import { ChevronDown, ChevronUp, Pin, ThumbsUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useResource } from '../../kit/ui/hooks.ts';
import { useSend } from '../../kit/ui/notices.ts';
import { track } from '../../kit/ui/track.ts';
import type { CommentView } from '../views.ts';
import { Composer } from './Composer.tsx';
import { ago, compact, counted } from './format.ts';
import { useOnScreen } from './on-screen.ts';
import { Avatar, ConfirmButton, IconButton } from './parts.tsx';

interface Props {
  comment: CommentView;
  onChange(): void;
}

/** A top-level comment with its replies, which load when they are opened. */
export function Thread({ comment, onChange }: Props): ReactNode {
  const { id, author, replyCount } = comment;
  const [isOpen, setOpen] = useState(false);
  const replies = useResource<CommentView[]>(isOpen ? `comments/${id}/replies` : undefined);
  const toggle = (): void => {
    if (!isOpen) track('reply_thread_expand', { parentCommentAuthor: author, replyCount });
    setOpen(!isOpen);
  };
  const refresh = (): void => {
    replies.reload();
    onChange();
  };
  const showReply = (): void => {
    refresh();
    setOpen(true);
  };

  return (
    <div className="thread" role="group" aria-label={`Thread by ${author}`}>
      <Remark comment={comment} onChange={onChange} onReplied={showReply} />
      {replyCount > 0 && (
        <div className="replies">
          <button type="button" className="link" aria-expanded={isOpen} onClick={toggle}>
            {isOpen ? <ChevronUp size={17} /> : <ChevronDown size={17} />} {counted(replyCount, 'reply', 'replies')}
          </button>
          {replies.data?.map((reply) => (
            <Remark key={reply.id} comment={reply} onChange={refresh} onReplied={refresh} />
          ))}
        </div>
      )}
    </div>
  );
}

function Remark({ comment, onChange, onReplied }: Props & { onReplied(): void }): ReactNode {
  const { id, author, liked } = comment;
  const [isReplying, setReplying] = useState(false);
  const article = useOnScreen<HTMLElement>(() => track('comment_visible', { authorName: author }));
  const send = useSend();
  const startReply = (): void => {
    setReplying(true);
    track('reply_click', { parentCommentAuthor: author });
  };
  const finishReply = (): void => {
    setReplying(false);
    onReplied();
  };

  return (
    <article ref={article} className="remark">
      <Avatar name={author} />
      <div>
        <p className="remark-heading">
          <strong>{author}</strong> <span className="soft">{ago(comment.minutesOld)}</span>
          {comment.pinned && (
            <span className="pinned">
              <Pin size={12} /> Pinned
            </span>
          )}
        </p>
        <p>{comment.text}</p>
        <footer>
          <IconButton
            icon={ThumbsUp}
            label="Like comment"
            aria-pressed={liked}
            onClick={() => send('PUT', `comments/${id}/like`, { on: !liked }).then(onChange)}
          />
          <span className="soft">{compact(comment.likes + Number(liked))}</span>
          <button type="button" className="quiet" onClick={startReply}>
            Reply
          </button>
          {comment.isMine && (
            <ConfirmButton
              className="quiet"
              question="Delete your comment?"
              verb="Delete"
              onConfirm={() => send('DELETE', `comments/${id}`).then(onChange)}
            >
              Delete
            </ConfirmButton>
          )}
        </footer>
        {isReplying && (
          <Composer
            videoId={comment.videoId}
            parent={comment}
            onPosted={finishReply}
            onCancel={() => setReplying(false)}
          />
        )}
      </div>
    </article>
  );
}
