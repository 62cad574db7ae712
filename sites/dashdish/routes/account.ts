import type { Hono } from 'hono';
import { found, refuse, validate } from '../../kit/index.ts';
import { cartView } from '../cart.ts';
import { type Address, AddressForm, type Forklane } from '../model.ts';

/** The cart's view carries the addresses, so each change answers with it. */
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
}
