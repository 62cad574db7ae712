import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount } from '../../kit/common/numbers.ts';
import { track } from '../../kit/ui/track.ts';
import type { NoteCard } from '../model.ts';
import { aboutNote, useActions } from './actions.ts';

export function LikeNote({ note, location }: { note: NoteCard; location: 'card' | 'detail' }): ReactNode {
  const { change } = useActions();
  const toggle = async (): Promise<void> => {
    const liked = !note.liked;
    if (await change('PATCH', `notes/${note.id}`, { liked }))
      track('note_like_toggle', { ...aboutNote(note), liked, location });
  };
  return (
    <button type="button" className="tally like" aria-label="Like" aria-pressed={note.liked} onClick={toggle}>
      <Heart /> {formatCount(note.likes)}
    </button>
  );
}
