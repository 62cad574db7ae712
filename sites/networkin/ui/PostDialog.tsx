import { type ReactNode, useState } from 'react';
import type { PostView } from '../model.ts';
import { FormDialog } from './parts.tsx';
import { useShell } from './shell.ts';

export function PostDialog({ post, onClose }: { post?: PostView; onClose(): void }): ReactNode {
  const { change, notify } = useShell();
  const [text, setText] = useState(post?.text ?? '');
  const [audience, setAudience] = useState<string>(post?.audience ?? 'anyone');
  const save = async (): Promise<void> => {
    await change(post ? 'PUT' : 'POST', post ? `posts/${post.id}` : 'posts', { text, audience });
    notify(post ? 'Your post was updated.' : 'Your post is live.');
  };

  return (
    <FormDialog title={post ? 'Edit post' : 'New post'} verb={post ? 'Save' : 'Post'} onSubmit={save} onClose={onClose}>
      <textarea
        autoFocus
        rows={7}
        placeholder="What are you working on?"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <label>
        Who can see this
        <select value={audience} onChange={({ target }) => setAudience(target.value)}>
          <option value="anyone">Anyone</option>
          <option value="connections">Connections only</option>
        </select>
      </label>
    </FormDialog>
  );
}
