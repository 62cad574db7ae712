import { type ReactNode, useState } from 'react';
import { Form } from '../../kit/ui/Form.tsx';
import { useSend } from '../../kit/ui/notices.ts';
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
  const [text, setText] = useState(parent?.threadId ? `@${parent.author} ` : '');
  const [isPosting, setPosting] = useState(false);
  const send = useSend();

  const edit = (value: string): void => {
    setText(value);
    if (parent) track('reply_input', { value });
  };
  const cancel = (): void => {
    setText('');
    onCancel?.();
  };
  const post = async (): Promise<void> => {
    setPosting(true);
    const isPosted = await send('POST', `videos/${videoId}/comments`, { text, answersId: parent?.id });
    setPosting(false);
    if (!isPosted) return;
    if (parent) track('reply_submit', { parentCommentAuthor: parent.author, replyText: text.trim() });
    setText('');
    onPosted();
  };

  return (
    <Form className="composer" onSubmit={post}>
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
          <button type="submit" className="primary" disabled={isPosting || !text.trim()}>
            {parent ? 'Reply' : 'Comment'}
          </button>
        </>
      )}
    </Form>
  );
}
