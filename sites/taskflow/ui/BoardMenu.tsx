import { X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useResource } from '../../kit/ui/hooks.ts';
import { track } from '../../kit/ui/track.ts';
import type { BoardView, Filter, MenuView } from '../model.ts';
import { addressOf, onBoard } from './address.ts';
import { Composer } from './Composer.tsx';
import { toggled, useChange } from './change.ts';
import { HOME_BOARD } from './constants.ts';
import { MemberList } from './MemberList.tsx';
import { Swatches } from './Swatches.tsx';

interface Props {
  board: BoardView;
  onOpen(card: MenuView['archived'][number]): void;
  onClose(): void;
}

const DUE = [
  ['overdue', 'Overdue'],
  ['week', 'In the next 7 days'],
  ['none', 'No date'],
] as const;

export function BoardMenu({ board, onOpen, onClose }: Props): ReactNode {
  const change = useChange();
  const { data: menu, reload } = useResource<MenuView>(onBoard('menu', board.id));
  const { filter } = board;
  // Any change to the board adds to the activity.
  useEffect(reload, [board]);

  const apply = async (part: Partial<Filter>, fields: { filterType: string; color?: string }): Promise<unknown> => {
    track('board_filter_apply', fields);
    const next = await change('PUT', 'filter', { ...filter, ...part });
    if (next) track('board_filter_active', { matchingCards: next.cards.filter(({ dimmed }) => !dimmed).length });
    return next;
  };

  return (
    <aside className="board-menu" aria-label="Menu">
      <header>
        <h2>Menu</h2>
        <button type="button" className="icon" aria-label="Close menu" onClick={onClose}>
          <X size={18} />
        </button>
      </header>
      <h3>Filter by label</h3>
      <Swatches
        chosen={filter.labels}
        onToggle={(color) => apply({ labels: toggled(filter.labels, color) }, { filterType: 'label', color })}
      />
      <h3>Filter by keyword{filter.text && `: “${filter.text}”`}</h3>
      <Composer
        placeholder="Words in the title"
        action="Apply"
        onSubmit={(text) => apply({ text }, { filterType: 'keyword' })}
      />
      <h3>Filter by member</h3>
      <MemberList
        chosen={filter.memberId ? [filter.memberId] : []}
        onToggle={(id) => apply({ memberId: id === filter.memberId ? null : id }, { filterType: 'member' })}
      />
      <h3>Filter by when it is due</h3>
      <div className="choices">
        {DUE.map(([due, name]) => (
          <button
            key={due}
            type="button"
            aria-pressed={filter.due === due}
            onClick={() => apply({ due: filter.due === due ? undefined : due }, { filterType: 'due' })}
          >
            {name}
          </button>
        ))}
      </div>
      {(filter.labels.length > 0 || filter.memberId || filter.text || filter.due) && (
        <button
          type="button"
          onClick={() => apply({ labels: [], memberId: null, text: '', due: undefined }, { filterType: 'clear' })}
        >
          Clear filters
        </button>
      )}
      <h3>Archived cards</h3>
      {menu?.archived.length === 0 && <p>Nothing is archived.</p>}
      {menu?.archived.map(({ id, title }) => (
        <div key={id} className="item">
          <span className="openable" onClick={() => onOpen({ id, title })}>
            {title}
          </span>
          <button type="button" onClick={() => change('PATCH', `cards/${id}`, { archived: false })}>
            Restore
          </button>
        </div>
      ))}
      <h3>This board</h3>
      <Composer
        placeholder="New name for the board"
        action="Rename"
        onSubmit={(name) => change('PATCH', `boards/${board.id}`, { name })}
      />
      {board.id !== HOME_BOARD && (
        <button
          type="button"
          className="danger"
          onClick={() =>
            change('DELETE', `boards/${board.id}`).then((next) => next && location.assign(addressOf(next.id)))
          }
        >
          Delete the board
        </button>
      )}
      <h3>Activity</h3>
      <p className="activity">{menu?.activity.join('\n')}</p>
    </aside>
  );
}
