import { Plus } from 'lucide-react';
import { type DragEvent, type ReactNode, useState } from 'react';
import { track } from '../../kit/ui/track.ts';
import type { CardFace, Column } from '../model.ts';
import { CardTile } from './CardTile.tsx';
import { ColumnMenu } from './ColumnMenu.tsx';
import { Composer } from './Composer.tsx';
import { useChange } from './change.ts';
import { HOME_BOARD } from './constants.ts';

interface Props {
  boardId: string;
  column: Column;
  cards: CardFace[];
  dragged: CardFace | undefined;
  onDrag(card: CardFace | undefined): void;
  onOpen(card: CardFace): void;
}

export function Lane({ boardId, column, cards, dragged, onDrag, onOpen }: Props): ReactNode {
  const change = useChange();
  const [isAdding, setAdding] = useState(false);
  const [dropAt, setDropAt] = useState<number>();
  const staying = cards.filter(({ id }) => id !== dragged?.id);

  const positionOf = ({ currentTarget, clientY }: DragEvent): number =>
    [...currentTarget.querySelectorAll('.card:not(.lifted)')].filter((tile) => {
      const { top, height } = tile.getBoundingClientRect();
      return top + height / 2 < clientY;
    }).length;

  const drop = (event: DragEvent): void => {
    event.preventDefault();
    setDropAt(undefined);
    if (!dragged) return;
    const position = positionOf(event);
    track('card_drop', { cardTitle: dragged.title, toColumn: column, position });
    void change('POST', `cards/${dragged.id}/move`, { column, position });
    onDrag(undefined);
  };
  const add = async (title: string): Promise<unknown> => {
    track('card_create_submit', { cardTitle: title, column });
    const board = await change('POST', 'cards', { title, column, ...(boardId !== HOME_BOARD && { boardId }) });
    setAdding(!board);
    return board;
  };

  return (
    <section
      className={dragged && dropAt !== undefined ? 'lane target' : 'lane'}
      aria-label={column}
      onDragOver={(event) => {
        event.preventDefault();
        setDropAt(positionOf(event));
      }}
      onDragLeave={() => setDropAt(undefined)}
      onDrop={drop}
    >
      <header>
        <h2>{column}</h2>
        <span>{cards.length}</span>
        <ColumnMenu boardId={boardId} column={column} />
      </header>
      <ul>
        {cards.map((card) => (
          <CardTile
            key={card.id}
            card={card}
            isLifted={card.id === dragged?.id}
            isBelowDrop={dragged !== undefined && staying[dropAt ?? -1] === card}
            onDrag={onDrag}
            onOpen={onOpen}
          />
        ))}
      </ul>
      {isAdding ? (
        <Composer
          placeholder="Title for this card"
          action="Add card"
          onSubmit={add}
          onCancel={() => setAdding(false)}
        />
      ) : (
        <button
          type="button"
          className="add-card"
          onClick={() => {
            setAdding(true);
            track('add_card_click', { column });
          }}
        >
          <Plus size={16} /> Add a card
        </button>
      )}
    </section>
  );
}
