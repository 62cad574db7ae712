import { setup } from '../../kit/ui/setup.ts';
import { HOME_BOARD } from './constants.ts';

/** The address of a board, or of a card that is open on it. */
export function addressOf(board: string, card?: string): string {
  const query = `${new URLSearchParams({ ...(board !== HOME_BOARD && { board }), ...(card && { card }) })}`;
  return query ? `${setup.base}?${query}` : setup.base;
}

/** A path of the API, for the board that is shown. */
export function onBoard(path: string, board: string): string {
  return board === HOME_BOARD ? path : `${path}?${new URLSearchParams({ board })}`;
}
