import { Pencil, SquareCheck, Trash } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { track } from '../../kit/ui/track.ts';
import type { CardView } from '../model.ts';
import { Composer } from './Composer.tsx';
import { useChange } from './change.ts';
import { InlineEditor } from './InlineEditor.tsx';

export function Checklist({ card: { id, checklist } }: { card: CardView }): ReactNode {
  const change = useChange();
  const [isAdding, setAdding] = useState(false);
  const [renamedId, setRenamedId] = useState<string>();
  const path = `cards/${id}/checklist`;
  useEffect(() => track('checklist_section_reveal', { cardId: id }), [id]);

  const add = (text: string): Promise<unknown> => {
    track('checklist_add_submit', { itemText: text });
    return change('POST', path, { text });
  };

  const rename = (text: string | undefined): void => {
    setRenamedId(undefined);
    if (text) void change('PATCH', `${path}/${renamedId}`, { text });
  };

  return (
    <section aria-label="Checklist">
      <h3>
        <SquareCheck size={16} /> Checklist
      </h3>
      {checklist.length > 0 && <progress max={checklist.length} value={checklist.filter(({ done }) => done).length} />}
      {checklist.map((item) => (
        <div key={item.id} className="item">
          {renamedId === item.id && <InlineEditor label="Wording" value={item.text} onDone={rename} />}
          <label hidden={renamedId === item.id}>
            <input
              type="checkbox"
              defaultChecked={item.done}
              onChange={({ target: { checked } }) => {
                track('checklist_check', { itemText: item.text, checked });
                void change('PATCH', `${path}/${item.id}`, { done: checked });
              }}
            />
            <span>{item.text}</span>
          </label>
          <button type="button" className="icon" aria-label="Reword" onClick={() => setRenamedId(item.id)}>
            <Pencil size={14} />
          </button>
          <button
            type="button"
            className="icon"
            aria-label="Remove item"
            onClick={() => change('DELETE', `${path}/${item.id}`)}
          >
            <Trash size={14} />
          </button>
        </div>
      ))}
      {isAdding ? (
        <Composer placeholder="Name the item" action="Add" onSubmit={add} onCancel={() => setAdding(false)} />
      ) : (
        <button type="button" onClick={() => setAdding(true)}>
          Add an item
        </button>
      )}
    </section>
  );
}
