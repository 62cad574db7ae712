import type { Hono } from 'hono';
import { refuse, validate, type World } from '../../kit/index.ts';
import { billsOf, productWith } from '../ledger.ts';
import type { Events, State } from '../model.ts';
import { Archiving, ProductForm } from '../requests.ts';

export function productRoutes(app: Hono, { state, record, newId, today }: World<State, Events>): void {
  app.post('/api/products', validate('json', ProductForm), (c) => {
    const id = newId('prod');
    state.products.push({ ...c.req.valid('json'), id, day: today, isArchived: false });
    record('product_created', { id });
    return c.json({ id });
  });

  app.put('/api/products/:id', validate('json', ProductForm), (c) => {
    const { id } = Object.assign(productWith(state, c.req.param('id')), c.req.valid('json'));
    record('product_edited', { id });
    return c.json({ id });
  });

  app.patch('/api/products/:id', validate('json', Archiving), (c) => {
    const { id } = Object.assign(productWith(state, c.req.param('id')), c.req.valid('json'));
    record('product_edited', { id });
    return c.json({ id });
  });

  app.delete('/api/products/:id', (c) => {
    const { id } = productWith(state, c.req.param('id'));
    if (billsOf(state).some(({ lines }) => lines.some(({ productId }) => productId === id)))
      refuse('This product is on an invoice or a subscription, so it can only be archived.', 409);
    state.products = state.products.filter((product) => product.id !== id);
    record('product_deleted', { id });
    return c.json({ id });
  });
}
