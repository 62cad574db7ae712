import { Ellipsis, Plus, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, messageOf } from '../../kit/ui/api.ts';
import { useNotice } from '../../kit/ui/hooks.ts';
import { NoticeContext } from '../../kit/ui/notices.ts';
import { pageData } from '../../kit/ui/setup.ts';
import { track } from '../../kit/ui/track.ts';
import type { BoardView, CardFace } from '../model.ts';
import { addressOf, onBoard } from './address.ts';
import { BoardMenu } from './BoardMenu.tsx';
import { CardDialog } from './CardDialog.tsx';
import { Composer } from './Composer.tsx';
import { type Change, ChangeContext } from './change.ts';
import { Lane } from './Lane.tsx';
import { MemberList } from './MemberList.tsx';
import { PopoverButton } from './PopoverButton.tsx';
import { TopBar } from './TopBar.tsx';

export function Board(): ReactNode {
  const [board, setBoard] = useState(pageData<BoardView>);
  const [openId, setOpenId] = useState(() => new URLSearchParams(location.search).get('card') ?? undefined);
  const [dragged, setDragged] = useState<CardFace>();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [notice, notify] = useNotice();

  const change: Change = async (method, path, body) => {
    try {
      const next = await api<BoardView>(method, onBoard(path, board.id), body);
      setBoard(next);
      return next;
    } catch (error) {
      notify(messageOf(error));
    }
  };
  const showMenu = (open: boolean): void => {
    setMenuOpen(open);
    track(open ? 'board_menu_open' : 'board_menu_close');
    track('board_layout_shift');
  };
  const showCard = (id?: string): void => {
    setOpenId(id);
    history.replaceState(null, '', addressOf(board.id, id));
  };
  const openCard = ({ id, title }: Pick<CardFace, 'id' | 'title'>): void => {
    showCard(id);
    track('card_modal_open', { cardTitle: title });
  };
  const closeCard = (): void => {
    showCard();
    track('card_modal_close');
  };
  const matching = board.cards.filter(({ dimmed }) => !dimmed).length;

  return (
    <ChangeContext value={change}>
      <NoticeContext value={notify}>
        <TopBar board={board} />
      </NoticeContext>
      <div className="stage">
        <main>
          <div className="board-bar">
            <h1>{board.name}</h1>
            {matching < board.cards.length && (
              <span className="filter-count">
                {matching} of {board.cards.length} cards match the filter
              </span>
            )}
            <PopoverButton
              key={board.columns.length}
              className="bar-button"
              title="New column"
              label={
                <>
                  <Plus size={16} /> New column
                </>
              }
            >
              <Composer
                placeholder="Name the column"
                action="Create"
                onSubmit={(name) => change('POST', `boards/${board.id}/columns`, { name })}
              />
            </PopoverButton>
            <PopoverButton
              className="bar-button"
              title="Board members"
              label={
                <>
                  <Users size={16} /> {board.memberCount} members
                </>
              }
            >
              <MemberList />
            </PopoverButton>
            <button type="button" className="bar-button" aria-label="Board menu" onClick={() => showMenu(!isMenuOpen)}>
              <Ellipsis size={18} />
            </button>
          </div>
          <div className="lanes">
            {board.columns.map((column) => (
              <Lane
                key={column}
                boardId={board.id}
                column={column}
                cards={board.cards.filter((card) => card.column === column)}
                dragged={dragged}
                onDrag={setDragged}
                onOpen={openCard}
              />
            ))}
          </div>
        </main>
        {isMenuOpen && <BoardMenu board={board} onOpen={openCard} onClose={() => showMenu(false)} />}
      </div>
      {openId && <CardDialog id={openId} board={board} onClose={closeCard} />}
      {notice && (
        <p role="alert" className="toast">
          {notice}
        </p>
      )}
    </ChangeContext>
  );
}
