import type { Hono } from 'hono';
import { pageOf, refuse, validate, type World } from '../kit/index.ts';
import { boardRoutes } from './board-routes.ts';
import { boardWith } from './boards.ts';
import { cardRoutes } from './card-routes.ts';
import { changesIn } from './changes.ts';
import { type Events, Filter, type State } from './model.ts';
import { search } from './search.ts';
import { boardView, cardView, menuView } from './views.ts';

const HITS_A_PAGE = 10;

export function routes(app: Hono, world: World<State, Events>): void {
  const { state, record, today } = world;
  const { cardWith, reply } = changesIn(world);

  app.get('/', (c) => {
    const board = boardWith(state, c.req.query('board'));
    record('board_viewed', { id: board.id });
    return c.html(world.page({ title: `${board.name} | Tackwise`, data: boardView(state, board, today) }));
  });
  app.get('/api/menu', (c) => c.json(menuView(state, boardWith(state, c.req.query('board')))));
  app.get('/api/boards', (c) => c.json(state.boards));

  app.get('/api/members', (c) => {
    record('members_listed', {});
    return c.json(state.members);
  });

  app.get('/api/cards/:id', (c) => {
    const card = cardWith(c.req.param('id'));
    record('card_viewed', { id: card.id });
    return c.json(cardView(state, card));
  });

  app.get('/api/search', (c) => {
    const { q = '', page } = c.req.query();
    const hits = pageOf(search(state, q, today), page, HITS_A_PAGE);
    record('searched', { q, ids: hits.items.map(({ id }) => id) });
    return c.json(hits);
  });

  app.put('/api/filter', validate('json', Filter), (c) => {
    const filter = c.req.valid('json');
    if (filter.memberId !== null && !state.members.some(({ id }) => id === filter.memberId))
      refuse('There is no such member.', 404);
    state.filter = filter;
    record('filter_changed', filter);
    return reply(c);
  });

  cardRoutes(app, world);
  boardRoutes(app, world);
}
