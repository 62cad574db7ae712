import type { Hono } from 'hono';
import { found, refuse, validate } from '../../kit/index.ts';
import { priced } from '../items.ts';
import type { CartLine, Shop } from '../model.ts';
import { subtotalOf } from '../pricing.ts';
import { LineEdit, MAX_QUANTITY, NewItem } from '../requests.ts';
import { type CartView, lineView } from '../views.ts';

export function cartRoutes(app: Hono, { state, record, newId }: Shop): void {
  const lineWith = (id: string): CartLine => found(state.cart, id, 'This item is no longer in your cart.');
  const changed = ({ productId, quantity, saved }: CartLine): CartView => {
    record('cart_changed', { productId, quantity, saved });
    return view();
  };
  const view = (): CartView => ({
    lines: state.cart.map((line) => ({ ...lineView(state, priced(state, line)), id: line.id, saved: line.saved })),
    subtotalCents: subtotalOf(state.cart.filter(({ saved }) => !saved).map((line) => priced(state, line))),
  });

  app.get('/api/cart', (c) => {
    record('cart_viewed', { productIds: state.cart.map(({ productId }) => productId) });
    return c.json(view());
  });

  app.post('/api/cart', validate('json', NewItem), (c) => {
    const item = c.req.valid('json');
    const { productId, color, size } = priced(state, item);
    const same = state.cart.find((line) => line.productId === productId && line.color === color && line.size === size);
    const line = same ?? { ...item, id: newId('line'), quantity: 0, saved: false };
    // A line that was saved for later comes back with the new quantity, so that a variant never has two lines.
    const quantity = item.quantity + (line.saved ? 0 : line.quantity);
    if (quantity > MAX_QUANTITY) refuse(`You can order at most ${MAX_QUANTITY} of an item.`);
    Object.assign(line, { quantity, saved: false });
    if (!same) state.cart.push(line);
    return c.json(changed(line));
  });

  app.patch('/api/cart/:id', validate('json', LineEdit), (c) =>
    c.json(changed(Object.assign(lineWith(c.req.param('id')), c.req.valid('json')))),
  );

  app.delete('/api/cart/:id', (c) => {
    const line = lineWith(c.req.param('id'));
    state.cart = state.cart.filter((other) => other !== line);
    return c.json(changed({ ...line, quantity: 0 }));
  });
}
