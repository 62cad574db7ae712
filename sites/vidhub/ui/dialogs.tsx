import { type ReactNode, useRef, useState } from 'react';
import { useResource } from '../../kit/ui/hooks.ts';
import { useNotify, useSend } from '../../kit/ui/notices.ts';
import { SendForm } from '../../kit/ui/SendForm.tsx';
import type { PlaylistChoice } from '../views.ts';
import { Dialog } from './parts.tsx';

export function ShareDialog({ onClose }: { onClose(): void }): ReactNode {
  const link = useRef<HTMLInputElement>(null);
  const notify = useNotify();
  const copy = async (): Promise<void> => {
    link.current?.select();
    try {
      await navigator.clipboard.writeText(location.href);
      notify('Link copied');
    } catch {
      notify('The link is selected. Copy it with your keyboard.');
    }
  };
  return (
    <Dialog title="Share this video" onClose={onClose}>
      <footer>
        <input ref={link} aria-label="Link" readOnly value={location.href} />
        <button type="button" className="primary" onClick={copy}>
          Copy
        </button>
      </footer>
    </Dialog>
  );
}

export function SaveDialog({ videoId, onClose }: { videoId: string; onClose(): void }): ReactNode {
  const path = `videos/${videoId}/playlists`;
  const playlists = useResource<PlaylistChoice[]>(path);
  const [newName, setNewName] = useState('');
  const send = useSend();
  const notify = useNotify();

  const toggle = async ({ id, name, hasVideo }: PlaylistChoice): Promise<void> => {
    const choices = await send<PlaylistChoice[]>('PUT', `${path}/${id}`, { on: !hasVideo });
    if (!choices) return;
    playlists.set(choices);
    notify(`${hasVideo ? 'Removed from' : 'Saved to'} ${name}`);
  };
  const create = async (): Promise<void> => {
    const choices = await send<PlaylistChoice[]>('POST', 'playlists', { name: newName, videoId });
    if (!choices) return;
    playlists.set(choices);
    notify(`Saved to ${newName.trim()}`);
    setNewName('');
  };

  return (
    <Dialog title="Save to a playlist" onClose={onClose}>
      {playlists.data?.map((playlist) => (
        <label key={playlist.id}>
          <input type="checkbox" checked={playlist.hasVideo} onChange={() => toggle(playlist)} /> {playlist.name}
        </label>
      ))}
      <SendForm onSubmit={create}>
        <input placeholder="New playlist" value={newName} onChange={({ target }) => setNewName(target.value)} />
        <button type="submit">Create</button>
      </SendForm>
    </Dialog>
  );
}
