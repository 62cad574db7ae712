import type { Context } from 'hono';
import { found, type World } from '../kit/index.ts';
import { allCards, boardWith } from './boards.ts';
import type { Card, Events, State } from './model.ts';
import { boardView } from './views.ts';

export interface Changes {
  cardWith(id: string): Card;
  /** Adds to the activity. */
  note(deed: string): void;
  /** Every change answers with the board as it now is: the one that `?board=` names, or the home board. */
  reply(c: Context): Response;
}

export function changesIn({ state, user, today }: World<State, Events>): Changes {
  return {
    cardWith: (id) => found(allCards(state), id, 'This card has been deleted.'),
    note: (deed) => void state.activity.unshift(`${user.name} ${deed}`),
    reply: (c) =>
      c.json(boardView(state, state.boards.find(({ id }) => id === c.req.query('board')) ?? boardWith(state), today)),
  };
}
