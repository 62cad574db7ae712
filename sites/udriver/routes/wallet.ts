import type { Hono } from 'hono';
import { found, readCard, refuse, validate, type World } from '../../kit/index.ts';
import { type Events, NewCard, type PaymentMethod, type State } from '../model.ts';
import { isUpcoming, wallet } from '../views.ts';

export function walletRoutes(app: Hono, { state, record, newId, today }: World<State, Events>): void {
  const cardWith = (id: string): PaymentMethod => found(state.paymentMethods, id, 'That card is not in your wallet.');

  app.get('/api/cards', (c) => {
    record('wallet_viewed', {});
    return c.json(wallet(state));
  });

  app.post('/api/cards', validate('json', NewCard), (c) => {
    const { securityCode, zip, nickname, profile } = c.req.valid('json');
    const { brand, last4, expiry } = readCard(c.req.valid('json'), today);
    if (
      state.paymentMethods.some((card) => card.last4 === last4 && card.expiry === expiry && card.profile === profile)
    ) {
      refuse(`That card is already in your ${profile} profile.`, 409);
    }

    const id = newId('card');
    state.paymentMethods.push({ id, profile, brand, last4, expiry, zip, nickname });
    state.defaultMethods[profile] ??= id;
    record('card_added', { id, securityCode });
    return c.json(wallet(state), 201);
  });

  app.post('/api/cards/:id/default', (c) => {
    const { id, profile } = cardWith(c.req.param('id'));
    state.defaultMethods[profile] = id;
    record('default_card_set', { id });
    return c.json(wallet(state));
  });

  app.delete('/api/cards/:id', (c) => {
    const { id, profile } = cardWith(c.req.param('id'));
    if (state.trips.some((trip) => isUpcoming(trip) && trip.payment.id === id)) {
      refuse('This card pays for an upcoming ride, so it cannot be removed yet.', 409);
    }
    state.paymentMethods = state.paymentMethods.filter((card) => card.id !== id);
    if (state.defaultMethods[profile] === id) {
      state.defaultMethods[profile] = state.paymentMethods.find((card) => card.profile === profile)?.id ?? null;
    }
    record('card_removed', { id });
    return c.json(wallet(state));
  });
}
