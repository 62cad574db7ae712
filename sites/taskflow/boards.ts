import { found, refuse } from '../kit/index.ts';
import type { Board, Card, Column, State } from './model.ts';
import { HOME_BOARD } from './ui/constants.ts';

export const allCards = ({ cards, otherCards }: State): Card[] => [...cards, ...otherCards];

export function boardWith(state: State, id = HOME_BOARD): Board {
  return found(state.boards, id, 'There is no such board.');
}

export function cardsOn(state: State, boardId = HOME_BOARD): Card[] {
  return boardId === HOME_BOARD ? state.cards : state.otherCards.filter((card) => card.boardId === boardId);
}

/** From the top, without what is archived. */
export function cardsIn(state: State, column: Column, boardId?: string): Card[] {
  return cardsOn(state, boardId)
    .filter((card) => card.column === column && !card.archived)
    .sort((a, b) => a.rank - b.rank);
}

export function checkColumn({ columns }: Board, column: Column): void {
  if (!columns.includes(column)) refuse('This board has no such column.', 404);
}

export function putOn(state: State, { id }: Board, card: Card): void {
  if (id === HOME_BOARD) delete card.boardId;
  else card.boardId = id;
  (id === HOME_BOARD ? state.cards : state.otherCards).push(card);
}

export function takeOff(state: State, card: Card): void {
  const key = card.boardId ? 'otherCards' : 'cards';
  state[key] = state[key].filter((other) => other !== card);
}

/** A rank that no card has, not even an archived one, which may come back. */
export function rankAt(state: State, { id }: Board, column: Column, position: number, moving?: Card): number {
  const peers = cardsOn(state, id).filter((card) => card.column === column && card !== moving);
  const ranks = peers.map(({ rank }) => rank).sort((a, b) => a - b);
  const shown = cardsIn(state, column, id).filter((card) => card !== moving);
  const above = shown[Math.min(position, shown.length) - 1]?.rank ?? Math.min(0, (ranks[0] ?? 2) - 2);
  return (above + (ranks.find((rank) => rank > above) ?? above + 2)) / 2;
}
