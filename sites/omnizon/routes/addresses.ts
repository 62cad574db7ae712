import type { Hono } from 'hono';
import { found, refuse, validate } from '../../kit/index.ts';
import type { Address, Shop } from '../model.ts';
import { AddressForm, REGIONS } from '../requests.ts';
import type { AddressesView } from '../views.ts';

export function addressRoutes(app: Hono, { state, record, newId }: Shop): void {
  const addressWith = (id: string): Address => found(state.addresses, id, 'This address has been removed.');
  const saved = (id: string, makeDefault: boolean): { id: string } => {
    if (makeDefault) state.account.defaultAddressId = id;
    record('address_saved', { id });
    return { id };
  };

  app.get('/api/addresses', (c) => {
    const { addresses, account } = state;
    record('addresses_listed', { ids: addresses.map(({ id }) => id) });
    return c.json<AddressesView>({ addresses, defaultId: account.defaultAddressId, regions: REGIONS });
  });

  app.post('/api/addresses', validate('json', AddressForm), (c) => {
    const { makeDefault, ...fields } = c.req.valid('json');
    const id = newId('address');
    state.addresses.push({ id, ...fields });
    return c.json(saved(id, makeDefault));
  });

  app.put('/api/addresses/:id', validate('json', AddressForm), (c) => {
    const { makeDefault, ...fields } = c.req.valid('json');
    const { id } = Object.assign(addressWith(c.req.param('id')), fields);
    return c.json(saved(id, makeDefault));
  });

  app.delete('/api/addresses/:id', (c) => {
    const { id } = addressWith(c.req.param('id'));
    if (id === state.account.defaultAddressId) refuse('Make another address your default first.', 409);
    state.addresses = state.addresses.filter((address) => address.id !== id);
    record('address_removed', { id });
    return c.json({ id });
  });
}
