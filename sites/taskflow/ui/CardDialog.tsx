import { MessageSquare, TextAlignStart, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDay } from '../../kit/common/dates.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import { track } from '../../kit/ui/track.ts';
import type { BoardView, CardView } from '../model.ts';
import { CardActions } from './CardActions.tsx';
import { Checklist } from './Checklist.tsx';
import { Comment } from './Comment.tsx';
import { Composer } from './Composer.tsx';
import { type Change, ChangeContext, useChange } from './change.ts';
import { InlineEditor } from './InlineEditor.tsx';
import { Labels } from './Swatches.tsx';

export function CardDialog({ id, board, onClose }: { id: string; board: BoardView; onClose(): void }): ReactNode {
  const changeBoard = useChange();
  const { data: card, error, reload } = useResource<CardView>(`cards/${id}`);
  const [isRenaming, setRenaming] = useState(false);
  if (!card)
    return (
      error && (
        <p role="alert" className="toast">
          {error}
        </p>
      )
    );

  const change: Change = async (...request) => {
    const next = await changeBoard(...request);
    const [method, path] = request;
    const hasLeft = card.archived
      ? method === 'DELETE' && path === `cards/${id}`
      : next?.cards.every((face) => face.id !== id);
    if (hasLeft) onClose();
    else reload();
    return next;
  };
  const rename = (newTitle: string | undefined): void => {
    setRenaming(false);
    if (!newTitle) return;
    track('card_title_edit', { oldTitle: card.title, newTitle });
    void change('PATCH', `cards/${id}`, { title: newTitle });
  };

  return (
    <Modal label={card.title} className="card-dialog" onClose={onClose}>
      <ChangeContext value={change}>
        <header>
          {isRenaming ? (
            <InlineEditor label="Card title" value={card.title} onDone={rename} />
          ) : (
            <h2 onClick={() => setRenaming(true)}>{card.title}</h2>
          )}
          <button type="button" className="icon" aria-label="Close card" onClick={onClose}>
            <X size={20} />
          </button>
        </header>
        <div className="card-body">
          <div className="facts">
            <div>
              <small>Column</small>
              {card.column}
              {card.archived && ' (archived)'}
            </div>
            {card.members.length > 0 && (
              <div>
                <small>Members</small>
                {card.members.map(({ name }) => name).join(', ')}
              </div>
            )}
            {card.labels.length > 0 && (
              <div>
                <small>Labels</small>
                <Labels colours={card.labels} />
              </div>
            )}
            {card.due && (
              <div>
                <small>Due</small>
                {formatDay(card.due)}
              </div>
            )}
          </div>
          <Description card={card} />
          <Checklist card={card} />
          <h3>
            <MessageSquare size={16} /> Comments
          </h3>
          <Composer
            placeholder="Write a comment"
            action="Comment"
            onSubmit={(text) => change('POST', `cards/${id}/comments`, { text })}
          />
          {card.comments.toReversed().map((comment) => (
            <Comment key={comment.id} cardId={id} comment={comment} isMine={comment.author === board.user.name} />
          ))}
        </div>
        <CardActions card={card} board={board} />
      </ChangeContext>
    </Modal>
  );
}

/** By card. A description that was not saved is still there when its card is opened again. */
const drafts = new Map<string, string | undefined>();

function Description({ card }: { card: CardView }): ReactNode {
  const change = useChange();
  const [draft, showDraft] = useState(drafts.get(card.id));
  const setDraft = (text: string | undefined): void => {
    drafts.set(card.id, text);
    showDraft(text);
  };
  const save = async (): Promise<void> => {
    if (await change('PATCH', `cards/${card.id}`, { description: draft })) setDraft(undefined);
  };
  return (
    <>
      <h3>
        <TextAlignStart size={16} /> Description
      </h3>
      {draft === undefined ? (
        <p className="description" onClick={() => setDraft(card.description)}>
          {card.description || 'Add a description'}
        </p>
      ) : (
        <div className="composer">
          <textarea
            autoFocus
            aria-label="Description"
            rows={3}
            value={draft}
            onChange={({ target }) => setDraft(target.value)}
          />
          <button type="button" className="primary" onClick={save}>
            Save
          </button>
          <button type="button" onClick={() => setDraft(undefined)}>
            Cancel
          </button>
        </div>
      )}
    </>
  );
}
