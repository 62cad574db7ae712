import { MessageCircle, Share2, Star } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { formatCount } from '../../kit/common/numbers.ts';
import { useDismiss } from '../../kit/ui/hooks.ts';
import { track } from '../../kit/ui/track.ts';
import type { NoteView } from '../model.ts';
import { aboutNote, useActions } from './actions.ts';
import { Composer } from './Composer.tsx';
import { LikeNote } from './LikeNote.tsx';
import { queryString } from './place.ts';

const CLOSED = 'The author has turned off comments.';

export function NoteBar({ note, startsFocused }: { note: NoteView; startsFocused: boolean }): ReactNode {
  const { change, notify } = useActions();
  const [isSharing, setSharing] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const noteId = note.id;

  const toggleCollected = async (): Promise<void> => {
    const collected = !note.collected;
    if (await change('PATCH', `notes/${noteId}`, { collected }))
      track('note_collect_toggle', { ...aboutNote(note), collected });
  };
  const startComment = (): void => {
    track('detail_comment_focus', { noteId });
    if (note.commentsClosed) notify(CLOSED);
    field.current?.focus();
  };
  const toggleSharing = (): void => {
    track('note_share_click', { noteId });
    setSharing(!isSharing);
  };

  return (
    <footer>
      <div className="note-actions">
        <LikeNote note={note} location="detail" />
        <button
          type="button"
          className="tally collect"
          aria-label="Collect"
          aria-pressed={note.collected}
          onClick={toggleCollected}
        >
          <Star /> {formatCount(note.collects)}
        </button>
        <button type="button" className="tally" aria-label="Comment" onClick={startComment}>
          <MessageCircle /> {note.commentCount}
        </button>
        <div className="share">
          <button type="button" className="tally" aria-label="Share" onClick={toggleSharing}>
            <Share2 />
          </button>
          {isSharing && <ShareLink noteId={noteId} onDismiss={() => setSharing(false)} />}
        </div>
      </div>
      {note.commentsClosed ? (
        <p className="closed">{CLOSED}</p>
      ) : (
        <Composer
          ref={field}
          noteId={noteId}
          placeholder="Add a comment"
          autoFocus={startsFocused}
          onSent={(fields) => {
            track('quick_comment_submit', { ...aboutNote(note), ...fields });
            notify('Comment posted');
          }}
        />
      )}
    </footer>
  );
}

function ShareLink({ noteId, onDismiss }: { noteId: string; onDismiss(): void }): ReactNode {
  const { notify } = useActions();
  const link = new URL(queryString({ note: noteId }), location.href).href;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      notify('Link copied');
    } catch {
      notify('Your browser blocked copying. Select the link and copy it yourself.');
    }
  };
  return (
    <div className="popover composer" ref={useDismiss<HTMLDivElement>(onDismiss)}>
      <input readOnly aria-label="Link to this note" value={link} onFocus={({ target }) => target.select()} />
      <button type="button" className="pill primary" onClick={copy}>
        Copy
      </button>
    </div>
  );
}
