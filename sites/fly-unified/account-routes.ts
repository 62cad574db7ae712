import type { Hono } from 'hono';
import { found, refuse, validate, type World } from '../kit/index.ts';
import type { AccountView, Events, State } from './model.ts';
import { NewCard, Passenger } from './requests.ts';
import { checkBirthDate, checkExpiry } from './trips.ts';

export function accountRoutes(app: Hono, { state, record, newId, today }: World<State, Events>): void {
  const account = (): AccountView => ({ travelers: state.travelers, cards: state.cards });

  app.get('/api/account', (c) => {
    record('account_viewed', {});
    return c.json(account());
  });

  app.post('/api/cards', validate('json', NewCard), (c) => {
    const { label, number, expires } = c.req.valid('json');
    checkExpiry({ expires }, today);
    const id = newId('card');
    state.cards.push({ id, label, last4: number.slice(-4), expires });
    record('card_added', { id });
    return c.json(account());
  });

  app.delete('/api/cards/:id', (c) => {
    const card = found(state.cards, c.req.param('id'), 'This card has already been removed.');
    state.cards.splice(state.cards.indexOf(card), 1);
    record('card_removed', { id: card.id });
    return c.json(account());
  });

  app.post('/api/travelers', validate('json', Passenger), (c) => {
    const traveler = c.req.valid('json');
    checkBirthDate(traveler, today);
    const id = newId('traveler');
    state.travelers.push({ id, ...traveler });
    record('traveler_added', { id });
    return c.json(account());
  });

  app.delete('/api/travelers/:id', (c) => {
    const traveler = found(state.travelers, c.req.param('id'), 'This traveler has already been removed.');
    if (traveler === state.travelers[0]) refuse('The account holder cannot be removed.', 409);
    state.travelers.splice(state.travelers.indexOf(traveler), 1);
    record('traveler_removed', { id: traveler.id });
    return c.json(account());
  });
}
