import type { Hono } from 'hono';
import { found, readCard, refuse, validate } from '../../kit/index.ts';
import { cartView, restaurantWith } from '../cart.ts';
import type { Address, Forklane } from '../model.ts';
import { isUpcoming } from '../orders.ts';
import { AddressForm, NewCard, SavedEdit } from '../requests.ts';

/** The cart's view carries the addresses, the cards and the saved restaurants, so each change answers with it. */
export function accountRoutes(app: Hono, world: Forklane): void {
  const { state, record } = world;
  const addressWith = (id: string): Address => found(state.addresses, id, 'That address has been deleted.');

  function checkLabel({ id, label }: Address): void {
    const taken = state.addresses.some((other) => other.id !== id && other.label.toLowerCase() === label.toLowerCase());
    if (taken) refuse(`You already have an address labeled "${label}".`, 409);
  }

  app.post('/api/addresses', validate('json', AddressForm), (c) => {
    const address = { id: world.newId('address'), ...c.req.valid('json') };
    checkLabel(address);
    state.addresses.push(address);
    state.cart.addressId = address.id;
    record('address_saved', { id: address.id });
    return c.json(cartView(world));
  });

  app.put('/api/addresses/:id', validate('json', AddressForm), (c) => {
    const address = addressWith(c.req.param('id'));
    checkLabel({ ...address, ...c.req.valid('json') });
    Object.assign(address, c.req.valid('json'));
    record('address_saved', { id: address.id });
    return c.json(cartView(world));
  });

  app.delete('/api/addresses/:id', (c) => {
    const { id } = addressWith(c.req.param('id'));
    state.addresses = state.addresses.filter((address) => address.id !== id);
    if (state.cart.addressId === id) state.cart.addressId = state.addresses[0]?.id ?? null;
    record('address_deleted', { id });
    return c.json(cartView(world));
  });

  app.post('/api/cards', validate('json', NewCard), (c) => {
    const { label, securityCode, zip } = c.req.valid('json');
    const { brand, last4, expiry } = readCard(c.req.valid('json'), world.today);
    if (state.cards.some((card) => card.last4 === last4 && card.expiry === expiry)) {
      refuse('That card is already in your wallet.', 409);
    }
    const id = world.newId('card');
    state.cards.push({ id, label: label || `${brand} card`, last4, expiry });
    state.cart.cardId = id;
    record('card_added', { id, securityCode, zip });
    return c.json(cartView(world));
  });

  app.delete('/api/cards/:id', (c) => {
    const { id } = found(state.cards, c.req.param('id'), 'That card is not on your account.');
    if (state.orders.some((order) => isUpcoming(order) && order.card.id === id)) {
      refuse('This card pays for an upcoming order, so it cannot be removed yet.', 409);
    }
    const others = state.cards.filter((card) => card.id !== id);
    const next = others[0] ?? refuse('Add another card before you remove this one.', 409);
    state.cards = others;
    if (state.cart.cardId === id) state.cart.cardId = next.id;
    record('card_removed', { id });
    return c.json(cartView(world));
  });

  app.put('/api/restaurants/:id/saved', validate('json', SavedEdit), (c) => {
    const { id } = restaurantWith(state, c.req.param('id'));
    const { isSaved } = c.req.valid('json');
    state.saved = isSaved ? [...new Set([...state.saved, id])] : state.saved.filter((other) => other !== id);
    record('saved_changed', { id, isSaved });
    return c.json(cartView(world));
  });
}
