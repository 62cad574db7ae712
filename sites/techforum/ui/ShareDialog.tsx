import { type ReactNode, useState } from 'react';
import { useDebounced, useResource } from '../../kit/ui/hooks.ts';
import { useNotify, useSend } from '../../kit/ui/notices.ts';
import { SendForm } from '../../kit/ui/SendForm.tsx';
import type { Member } from '../model.ts';
import type { Post } from '../view-types.ts';
import { Dialog } from './parts.tsx';
import { Avatar } from './pictures.tsx';

export function ShareDialog({ post, onClose }: { post: Post; onClose(): void }): ReactNode {
  const send = useSend();
  const notify = useNotify();
  const [query, setQuery] = useState('');
  const [note, setNote] = useState('');
  const [chosenId, setChosenId] = useState<string>();
  const { data: members } = useResource<Member[]>(`members?q=${encodeURIComponent(useDebounced(query, 250))}`);
  // A choice that a later search has hidden no longer counts.
  const recipient = members?.find(({ id }) => id === chosenId);

  const share = async (): Promise<void> => {
    if (!(await send('POST', `answers/${post.id}/shares`, { memberId: recipient?.id, note }))) return;
    notify(`Sent to ${recipient?.name}.`);
    onClose();
  };
  return (
    <Dialog title="Share this answer" onClose={onClose}>
      <SendForm className="fields" onSubmit={share}>
        <small>
          {post.author.name} on “{post.title}”
        </small>
        <input
          autoFocus
          placeholder="Find a member by name"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <div className="recipients">
          {members?.map((member) => (
            <label key={member.id} className="choice">
              <input
                type="radio"
                name="recipient"
                checked={member === recipient}
                onChange={() => setChosenId(member.id)}
              />
              <Avatar member={member} />
              <strong>{member.name}</strong> <small>{member.headline}</small>
            </label>
          ))}
          {members?.length === 0 && <p className="empty">No member has that name.</p>}
        </div>
        <textarea
          rows={2}
          placeholder="Add a note (optional)"
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
        <button type="submit" className="primary" disabled={!recipient}>
          Send
        </button>
      </SendForm>
    </Dialog>
  );
}
