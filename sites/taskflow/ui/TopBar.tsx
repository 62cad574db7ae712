import { ChevronDown, SquareKanban } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDay } from '../../kit/common/dates.ts';
import type { Paged } from '../../kit/index.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useDebounced, useDismiss, useResource } from '../../kit/ui/hooks.ts';
import { useSend } from '../../kit/ui/notices.ts';
import type { Board, BoardView, Hit } from '../model.ts';
import { Avatar } from './Avatar.tsx';
import { addressOf } from './address.ts';
import { Composer } from './Composer.tsx';
import { PopoverButton } from './PopoverButton.tsx';

export function TopBar({ board }: { board: BoardView }): ReactNode {
  const [q, setQ] = useState('');
  const asked = useDebounced(q.trim(), 120);
  return (
    <header className="top-bar">
      <span className="brand">
        <SquareKanban size={22} /> Tackwise
      </span>
      <span className="workspace">Juniper &amp; Pine / Engineering</span>
      <PopoverButton
        className="bar-button"
        title="Workspace"
        label={
          <>
            Boards <ChevronDown size={16} />
          </>
        }
      >
        <Boards currentId={board.id} />
      </PopoverButton>
      <button type="button" className="bar-button" onClick={() => setQ('member:me is:open')}>
        My work
      </button>
      <div className="anchor">
        <input type="search" placeholder="Search all boards" value={q} onChange={({ target }) => setQ(target.value)} />
        {q && asked && <Hits key={asked} q={asked} onClose={() => setQ('')} />}
      </div>
      <Avatar member={board.user} />
    </header>
  );
}

function Boards({ currentId }: { currentId: string }): ReactNode {
  const { data: boards } = useResource<Board[]>('boards');
  const send = useSend();
  const create = async (name: string): Promise<Board | undefined> => {
    const made = await send<Board>('POST', 'boards', { name });
    if (made) location.assign(addressOf(made.id));
    return made;
  };
  return (
    <>
      {boards?.map(({ id, name }) => (
        <a key={id} className="hit" href={addressOf(id)} aria-current={id === currentId}>
          {name}
        </a>
      ))}
      <Composer placeholder="Name a new board" action="Create" onSubmit={create} />
    </>
  );
}

function Hits({ q, onClose }: { q: string; onClose(): void }): ReactNode {
  const [page, setPage] = useState(1);
  const { data, error } = useResource<Paged<Hit>>(`search?${new URLSearchParams({ q, page: `${page}` })}`);
  return (
    <section ref={useDismiss(onClose)} className="popover hits" aria-label="Search results">
      <Refusal error={error} />
      {data?.items.map(({ id, title, boardId, board, column, due, archived }) => (
        <div key={id}>
          <a className="hit" href={addressOf(boardId, id)}>
            {title}
          </a>
          <small>
            {[board, column, due && `due ${formatDay(due)}`, archived && 'archived'].filter(Boolean).join(' · ')}
          </small>
        </div>
      ))}
      {data && (
        <div className="item">
          <small>
            {data.total === 0
              ? 'No card matches.'
              : `${data.total} found. Narrow it with board: column: member: due: is:`}
          </small>
          {page > 1 && (
            <button type="button" onClick={() => setPage(page - 1)}>
              Previous
            </button>
          )}
          {page < data.pages && (
            <button type="button" onClick={() => setPage(page + 1)}>
              Next
            </button>
          )}
        </div>
      )}
    </section>
  );
}
