import { Clock, MessageSquare, Pencil, SquareCheck, TextAlignStart } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDay } from '../../kit/common/dates.ts';
import { classes } from '../../kit/ui/classes.ts';
import { setup } from '../../kit/ui/setup.ts';
import { track } from '../../kit/ui/track.ts';
import type { CardFace } from '../model.ts';
import { Avatar } from './Avatar.tsx';
import { useChange } from './change.ts';
import { InlineEditor } from './InlineEditor.tsx';
import { Labels } from './Swatches.tsx';

interface Props {
  card: CardFace;
  isLifted: boolean;
  isBelowDrop: boolean;
  onDrag(card: CardFace | undefined): void;
  onOpen(card: CardFace): void;
}

export function CardTile({ card, isLifted, isBelowDrop, onDrag, onOpen }: Props): ReactNode {
  const change = useChange();
  const [isEditing, setEditing] = useState(false);
  const { title, due, checklist, commentCount } = card;

  const rename = (newTitle: string | undefined): void => {
    setEditing(false);
    if (!newTitle) return;
    track('card_quick_edit_save', { newTitle });
    void change('PATCH', `cards/${card.id}`, { title: newTitle });
  };

  return (
    <li
      className={classes('card', card.dimmed && 'dimmed', isLifted && 'lifted', isBelowDrop && 'below-drop')}
      draggable={!isEditing}
      onDragStart={({ dataTransfer }) => {
        dataTransfer.setData('text/plain', title);
        track('card_drag_start', { cardTitle: title, fromColumn: card.column });
        onDrag(card);
      }}
      onDragEnd={() => onDrag(undefined)}
      onMouseEnter={() => track('card_hover_edit_reveal', { cardTitle: title })}
      onClick={() => onOpen(card)}
    >
      <Labels colours={card.labels} />
      {isEditing ? <InlineEditor label="Card title" value={title} onDone={rename} /> : <h3>{title}</h3>}
      <div className="badges">
        {due && (
          <span className={classes(due < setup.today && 'overdue')}>
            <Clock size={13} /> {formatDay(due, { month: 'short', day: 'numeric' })}
          </span>
        )}
        {card.hasDescription && <TextAlignStart size={13} />}
        {commentCount > 0 && (
          <span>
            <MessageSquare size={13} role="img" aria-label="Comments" /> {commentCount}
          </span>
        )}
        {checklist.total > 0 && (
          <span>
            <SquareCheck size={13} role="img" aria-label="Checklist items done" /> {checklist.done}/{checklist.total}
          </span>
        )}
        <span className="owners">
          {card.members.map((member) => (
            <Avatar key={member.id} member={member} />
          ))}
        </span>
      </div>
      {!isEditing && (
        <button
          type="button"
          className="icon pencil"
          onClick={(event) => {
            event.stopPropagation();
            setEditing(true);
            track('card_quick_edit_open', { cardTitle: title });
          }}
        >
          <Pencil size={14} />
        </button>
      )}
    </li>
  );
}
