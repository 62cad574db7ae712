import type { Hono } from 'hono';
import { found, readCard, refuse, validate, type World } from '../kit/index.ts';
import { type Events, ListName, type ListView, NewCard, Saving, type State, type StayList } from './model.ts';
import { listingOf } from './search.ts';
import { faceOf } from './views.ts';

/** The user's named lists and cards. */
export function accountRoutes(app: Hono, { state, record, newId, today }: World<State, Events>): void {
  const listWith = (id: string): StayList => found(state.lists, id, 'This list has been deleted.');
  const checkName = (name: string, own?: StayList): void => {
    if (state.lists.some((list) => list !== own && list.name.toLowerCase() === name.toLowerCase()))
      refuse('You already have a list of that name.', 409);
  };

  app.get('/api/lists', (c) => c.json(state.lists));

  app.get('/api/lists/:id', (c) => {
    const { id, name, listingIds } = listWith(c.req.param('id'));
    record('list_viewed', { id });
    return c.json<ListView>({ id, name, stays: listingIds.map((one) => faceOf(state, listingOf(state, one))) });
  });

  app.post('/api/lists', validate('json', ListName), (c) => {
    const { name } = c.req.valid('json');
    checkName(name);
    const id = newId('list');
    state.lists.push({ id, name, listingIds: [] });
    record('list_changed', { id });
    return c.json(state.lists);
  });

  app.put('/api/lists/:id', validate('json', ListName), (c) => {
    const [list, { name }] = [listWith(c.req.param('id')), c.req.valid('json')];
    checkName(name, list);
    list.name = name;
    record('list_changed', { id: list.id });
    return c.json(state.lists);
  });

  app.put('/api/lists/:id/stays/:listingId', validate('json', Saving), (c) => {
    const list = listWith(c.req.param('id'));
    const { id } = listingOf(state, c.req.param('listingId'));
    list.listingIds = [...list.listingIds.filter((other) => other !== id), ...(c.req.valid('json').saved ? [id] : [])];
    record('list_changed', { id: list.id });
    return c.json(state.lists);
  });

  app.delete('/api/lists/:id', (c) => {
    const list = listWith(c.req.param('id'));
    state.lists.splice(state.lists.indexOf(list), 1);
    record('list_changed', { id: list.id });
    return c.json(state.lists);
  });

  app.get('/api/cards', (c) => c.json(state.cards));

  app.post('/api/cards', validate('json', NewCard), (c) => {
    const fields = c.req.valid('json');
    const label = `${fields.nickname.replace(/ card$/i, '')} card ending in ${readCard(fields, today).last4}`;
    if (state.cards.some((card) => card.label === label)) refuse('This card is already saved.', 409);
    const id = newId('card');
    state.cards.push({ id, label });
    record('card_added', { id });
    return c.json(state.cards);
  });

  app.delete('/api/cards/:id', (c) => {
    const card = found(state.cards, c.req.param('id'), 'This card has already been removed.');
    if (state.bookings.some(({ cardId, status }) => cardId === card.id && status !== 'cancelled'))
      refuse('An upcoming stay is booked on this card, so it cannot be removed yet.', 409);
    state.cards.splice(state.cards.indexOf(card), 1);
    record('card_removed', { id: card.id });
    return c.json(state.cards);
  });
}
