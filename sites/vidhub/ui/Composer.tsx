import type { ReactNode } from 'react';
import { useKept } from '../../kit/ui/kept.ts';
import { useSend } from '../../kit/ui/notices.ts';
import { SendForm } from '../../kit/ui/SendForm.tsx';
import { pageData } from '../../kit/ui/setup.ts';
import { track } from '../../kit/ui/track.ts';
import type { CommentView, PageData } from '../views.ts';
import { Avatar } from './parts.tsx';

interface Props {
  videoId: string;
  /** The comment to reply to. Without it, this writes a new comment. */
  parent?: CommentView;
  onPosted(): void;
  onCancel?(): void;
}

export function Composer({ videoId, parent, onPosted, onCancel }: Props): ReactNode {
  // Replies are listed flat, so an answer to one names whom it is for.
  const blank = parent?.threadId ? `@${parent.author} ` : '';
  const [text, setText] = useKept(`comment on ${parent?.id ?? videoId}`, blank);
  const send = useSend();

  const edit = (value: string): void => {
    setText(value);
    if (parent) track('reply_input', { value });
  };
  const cancel = (): void => {
    setText(blank);
    onCancel?.();
  };
  const post = async (): Promise<void> => {
    const isPosted = await send('POST', `videos/${videoId}/comments`, { text, answersId: parent?.id });
    if (!isPosted) return;
    if (parent) track('reply_submit', { parentCommentAuthor: parent.author, replyText: text.trim() });
    setText(blank);
    onPosted();
  };

  return (
    <SendForm className="composer" onSubmit={post}>
      <Avatar name={pageData<PageData>().userName} />
      <input
        placeholder={parent ? 'Add a reply' : 'Add a comment'}
        autoFocus={Boolean(parent)}
        value={text}
        onChange={({ target }) => edit(target.value)}
      />
      {(parent || text) && (
        <>
          <button type="button" className="quiet" onClick={cancel}>
            Cancel
          </button>
          <button type="submit" className="primary" disabled={text.trim() === blank.trim() || !text.trim()}>
            {parent ? 'Reply' : 'Comment'}
          </button>
        </>
      )}
    </SendForm>
  );
}
