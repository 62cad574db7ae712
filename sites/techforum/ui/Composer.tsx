import type { ReactNode } from 'react';
import { classes } from '../../kit/ui/classes.ts';
import { useKept } from '../../kit/ui/kept.ts';
import { SendForm } from '../../kit/ui/SendForm.tsx';
import { track } from '../../kit/ui/track.ts';
import type { CommentView } from '../view-types.ts';
import type { Discussion } from './discussion.ts';

interface Props {
  discussion: Discussion;
  replyTo?: CommentView;
  onSent?(): void;
}

export function Composer({ discussion: { post, change }, replyTo, onSent }: Props): ReactNode {
  const [text, setText] = useKept(`comment on ${replyTo?.id ?? post.id}`, '');
  const submit = async (): Promise<void> => {
    if (!(await change('POST', `answers/${post.id}/comments`, { text, replyToId: replyTo?.id }))) return;
    const { questionId } = post;
    if (replyTo) track('comment_reply_submit', { questionId, replyLength: text.length });
    else track('comment_submit_direct', { questionId, commentLength: text.length });
    setText('');
    onSent?.();
  };
  return (
    <SendForm className="composer" onSubmit={submit}>
      <input
        className="comment-input-field"
        autoFocus={replyTo !== undefined}
        placeholder={replyTo ? `Reply to ${replyTo.author.name}` : 'Add a comment'}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <button type="submit" className={classes('primary', replyTo && 'reply-submit')} disabled={!text.trim()}>
        {replyTo ? 'Reply' : 'Post'}
      </button>
    </SendForm>
  );
}
