import { Archive, ArrowRight, Clock, Copy, Tag, Trash, User } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { track } from '../../kit/ui/track.ts';
import type { BoardView, CardEdit, CardView, Colour } from '../model.ts';
import { Composer } from './Composer.tsx';
import { toggled, useChange } from './change.ts';
import { MemberList } from './MemberList.tsx';
import { Placing } from './Placing.tsx';
import { PopoverButton } from './PopoverButton.tsx';
import { Swatches } from './Swatches.tsx';

export function CardActions({ card, board }: { card: CardView; board: BoardView }): ReactNode {
  const change = useChange();
  const [due, setDue] = useState(card.due ?? '');
  // A new key closes the popovers whose job is done.
  const [jobs, setJobs] = useState(0);
  const finish = async (...request: Parameters<typeof change>): Promise<unknown> => {
    const next = await change(...request);
    if (next) setJobs(jobs + 1);
    return next;
  };
  const path = `cards/${card.id}`;
  const edit = (fields: CardEdit): void => void change('PATCH', path, fields);
  const toggleLabel = (color: Colour): void => {
    track(card.labels.includes(color) ? 'label_remove' : 'label_assign', { color });
    edit({ labels: toggled(card.labels, color) });
  };

  return (
    <aside className="card-actions">
      <small>Add to card</small>
      <PopoverButton
        title="Members"
        label={
          <>
            <User size={15} /> Members
          </>
        }
      >
        <MemberList chosen={card.memberIds} onToggle={(id) => edit({ memberIds: toggled(card.memberIds, id) })} />
      </PopoverButton>
      <PopoverButton
        title="Labels"
        label={
          <>
            <Tag size={15} /> Labels
          </>
        }
        onOpen={() => track('label_picker_open')}
      >
        <Swatches chosen={card.labels} onToggle={toggleLabel} />
      </PopoverButton>
      <PopoverButton
        key={`due ${jobs}`}
        onOpen={() => setDue(card.due ?? '')}
        title="Due date"
        label={
          <>
            <Clock size={15} /> Due date
          </>
        }
      >
        <div className="composer">
          <input type="date" aria-label="Date" value={due} onChange={({ target }) => setDue(target.value)} />
          <button type="button" className="primary" onClick={() => finish('PATCH', path, { due })}>
            Save
          </button>
          {card.due && (
            <button type="button" onClick={() => finish('PATCH', path, { due: null })}>
              Remove
            </button>
          )}
        </div>
      </PopoverButton>
      <small>Actions</small>
      <PopoverButton
        key={card.column}
        title="Move to"
        label={
          <>
            <ArrowRight size={15} /> Move
          </>
        }
      >
        {board.columns
          .filter((column) => column !== card.column)
          .map((column) => (
            <button
              key={column}
              type="button"
              className="member"
              onClick={() => change('POST', `${path}/move`, { column, position: 0 })}
            >
              {column}
            </button>
          ))}
        <Placing card={card} boardId={board.id} />
      </PopoverButton>
      <PopoverButton
        key={`copy ${jobs}`}
        title="Copy this card"
        label={
          <>
            <Copy size={15} /> Copy
          </>
        }
      >
        <Composer
          placeholder="Name the copy"
          action="Create"
          initial={card.title}
          onSubmit={(title) => finish('POST', `${path}/copy`, { title })}
        />
        <small>It gets everything but the comments, with its checklist unchecked.</small>
      </PopoverButton>
      <button type="button" onClick={() => edit({ archived: !card.archived })}>
        <Archive size={15} /> {card.archived ? 'Send back to the board' : 'Archive'}
      </button>
      <PopoverButton
        title="Delete this card?"
        label={
          <>
            <Trash size={15} /> Delete
          </>
        }
      >
        <p>Its checklist and comments go with it. This cannot be undone.</p>
        <button type="button" className="danger" onClick={() => change('DELETE', path)}>
          Delete for good
        </button>
      </PopoverButton>
    </aside>
  );
}
