import type { Hono } from 'hono';
import { refuse, validate, type World } from '../kit/index.ts';
import { boardWith, cardsIn, cardsOn, checkColumn } from './boards.ts';
import { changesIn } from './changes.ts';
import { type Board, type Column, type Events, InColumn, Naming, Renaming, type State } from './model.ts';
import { COLUMNS, HOME_BOARD } from './ui/constants.ts';

const MOST_COLUMNS = 12;

export function boardRoutes(app: Hono, world: World<State, Events>): void {
  const { state, record, newId } = world;
  const { note, reply } = changesIn(world);
  const changed = ({ id }: Board, deed: string): void => {
    note(deed);
    record('board_changed', { id });
  };
  const boardHaving = (id: string, column: Column): Board => {
    const board = boardWith(state, id);
    checkColumn(board, column);
    return board;
  };
  const checkFree = (name: string, taken: string[], what: string): void => {
    if (taken.some((other) => other.toLowerCase() === name.toLowerCase()))
      refuse(`There is already a ${what} with that name.`, 409);
  };
  const boardNames = (except?: Board): string[] =>
    state.boards.filter((board) => board !== except).map(({ name }) => name);

  app.post('/api/boards', validate('json', Naming), (c) => {
    const { name } = c.req.valid('json');
    checkFree(name, boardNames(), 'board');
    const board = { id: newId('board'), name, columns: [...COLUMNS] };
    state.boards.push(board);
    changed(board, `made the board ${name}`);
    return c.json(board);
  });

  app.patch('/api/boards/:id', validate('json', Naming), (c) => {
    const board = boardWith(state, c.req.param('id'));
    const { name } = c.req.valid('json');
    checkFree(name, boardNames(board), 'board');
    board.name = name;
    changed(board, `renamed a board to ${name}`);
    return reply(c);
  });

  app.delete('/api/boards/:id', (c) => {
    const board = boardWith(state, c.req.param('id'));
    if (board.id === HOME_BOARD) refuse('The workspace’s home board cannot be deleted.', 409);
    if (cardsOn(state, board.id).length > 0)
      refuse('Move or delete this board’s cards first, the archived ones too.', 409);
    state.boards = state.boards.filter((other) => other !== board);
    changed(board, `deleted the board ${board.name}`);
    return reply(c);
  });

  app.post('/api/boards/:id/columns', validate('json', Naming), (c) => {
    const board = boardWith(state, c.req.param('id'));
    const { name } = c.req.valid('json');
    checkFree(name, board.columns, 'column');
    if (board.columns.length >= MOST_COLUMNS) refuse(`A board can have ${MOST_COLUMNS} columns at most.`, 409);
    board.columns.push(name);
    changed(board, `added the column ${name}`);
    return reply(c);
  });

  app.patch('/api/boards/:id/columns', validate('json', Renaming), (c) => {
    const { column, name } = c.req.valid('json');
    const board = boardHaving(c.req.param('id'), column);
    checkFree(
      name,
      board.columns.filter((other) => other !== column),
      'column',
    );
    board.columns = board.columns.map((other) => (other === column ? name : other));
    for (const card of cardsOn(state, board.id)) if (card.column === column) card.column = name;
    changed(board, `renamed the column ${column} to ${name}`);
    return reply(c);
  });

  app.post('/api/boards/:id/columns/delete', validate('json', InColumn), (c) => {
    const { column } = c.req.valid('json');
    const board = boardHaving(c.req.param('id'), column);
    if (cardsOn(state, board.id).some((card) => card.column === column))
      refuse('Move or delete this column’s cards first, the archived ones too.', 409);
    board.columns = board.columns.filter((other) => other !== column);
    changed(board, `deleted the column ${column}`);
    return reply(c);
  });

  app.post('/api/boards/:id/columns/shift', validate('json', InColumn), (c) => {
    const { column } = c.req.valid('json');
    const board = boardHaving(c.req.param('id'), column);
    const place = Math.max(0, board.columns.indexOf(column) - 1);
    board.columns = board.columns.filter((other) => other !== column).toSpliced(place, 0, column);
    changed(board, `shifted the column ${column} to the left`);
    return reply(c);
  });

  app.post('/api/boards/:id/columns/sort', validate('json', InColumn), (c) => {
    const { column } = c.req.valid('json');
    const board = boardHaving(c.req.param('id'), column);
    const cards = cardsIn(state, column, board.id);
    const ranks = cards.map(({ rank }) => rank);
    // Cards with no date go last.
    cards.sort((a, b) => (a.due ?? 'never').localeCompare(b.due ?? 'never'));
    for (const [at, card] of cards.entries()) card.rank = ranks[at] ?? card.rank;
    changed(board, `sorted ${column} by due date`);
    return reply(c);
  });

  app.post('/api/boards/:id/columns/archive', validate('json', InColumn), (c) => {
    const { column } = c.req.valid('json');
    const board = boardHaving(c.req.param('id'), column);
    for (const card of cardsIn(state, column, board.id)) {
      card.archived = true;
      record('card_edited', { id: card.id, fields: ['archived'] });
    }
    changed(board, `archived every card in ${column}`);
    return reply(c);
  });
}
