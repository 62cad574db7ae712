import { type ReactNode, useState } from 'react';
import { formatDay } from '../../kit/common/dates.ts';
import type { Card } from '../model.ts';
import { Avatar } from './Avatar.tsx';
import { Composer } from './Composer.tsx';
import { useChange } from './change.ts';

interface Props {
  cardId: string;
  comment: Card['comments'][number];
  isMine: boolean;
}

export function Comment({ cardId, comment: { id, author, day, text }, isMine }: Props): ReactNode {
  const change = useChange();
  const [isEditing, setEditing] = useState(false);
  const path = `cards/${cardId}/comments/${id}`;
  const save = async (next: string): Promise<unknown> => {
    const board = await change('PATCH', path, { text: next });
    setEditing(!board);
    return board;
  };
  return (
    <article className="comment">
      <Avatar member={{ name: author }} />
      <div>
        <b>{author}</b> <small>{formatDay(day)}</small>
        {isMine && !isEditing && (
          <>
            <button type="button" className="quiet" onClick={() => setEditing(true)}>
              Edit
            </button>
            <button type="button" className="quiet" onClick={() => change('DELETE', path)}>
              Erase
            </button>
          </>
        )}
        {isEditing ? (
          <Composer
            placeholder="New wording"
            action="Update"
            initial={text}
            onSubmit={save}
            onCancel={() => setEditing(false)}
          />
        ) : (
          <p>{text}</p>
        )}
      </div>
    </article>
  );
}
