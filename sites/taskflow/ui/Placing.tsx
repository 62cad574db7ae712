import type { ReactNode } from 'react';
import { useState } from 'react';
import { Form } from '../../kit/ui/Form.tsx';
import { useResource } from '../../kit/ui/hooks.ts';
import type { Board, CardView } from '../model.ts';
import { useChange } from './change.ts';

/** Moves a card to any board, column and place. */
export function Placing({ card, boardId: startId }: { card: CardView; boardId: string }): ReactNode {
  const change = useChange();
  const { data: boards = [] } = useResource<Board[]>('boards');
  const [boardId, setBoardId] = useState(startId);
  const board = boards.find(({ id }) => id === boardId);
  const place = (fields: FormData): void =>
    void change('POST', `cards/${card.id}/move`, {
      boardId,
      column: fields.get('column'),
      position: Number(fields.get('place')) - 1,
    });
  return (
    board && (
      <Form className="placing" onSubmit={place}>
        <label>
          Board
          <select value={boardId} onChange={({ target }) => setBoardId(target.value)}>
            {boards.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label>
          Column
          <select key={boardId} name="column" defaultValue={card.column}>
            {board.columns.map((column) => (
              <option key={column} value={column}>
                {column}
              </option>
            ))}
          </select>
        </label>
        <label>
          Place from the top
          <input type="number" name="place" min={1} defaultValue={1} required />
        </label>
        <button type="submit">Put it there</button>
      </Form>
    )
  );
}
