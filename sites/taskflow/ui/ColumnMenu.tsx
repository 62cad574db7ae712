import { Ellipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Column } from '../model.ts';
import { Composer } from './Composer.tsx';
import { useChange } from './change.ts';
import { PopoverButton } from './PopoverButton.tsx';

const ACTIONS = {
  sort: 'Sort by due date',
  shift: 'Shift to the left',
  archive: 'Archive all its cards',
  delete: 'Delete the column',
};

export function ColumnMenu({ boardId, column }: { boardId: string; column: Column }): ReactNode {
  const change = useChange();
  // A new key closes the popover.
  const [uses, setUses] = useState(0);
  const path = `boards/${boardId}/columns`;
  return (
    <PopoverButton
      key={uses}
      className="icon"
      title="Column actions"
      label={<Ellipsis size={16} aria-label="Column actions" />}
    >
      <Composer placeholder="New name" action="Rename" onSubmit={(name) => change('PATCH', path, { column, name })} />
      {Object.entries(ACTIONS).map(([action, name]) => (
        <button
          key={action}
          type="button"
          className="member"
          onClick={() => change('POST', `${path}/${action}`, { column }).then(() => setUses(uses + 1))}
        >
          {name}
        </button>
      ))}
    </PopoverButton>
  );
}
