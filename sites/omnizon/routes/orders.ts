import type { Hono } from 'hono';
import { found, matchesWords, pageOf, refuse, validate } from '../../kit/index.ts';
import { productOf } from '../items.ts';
import { NewReturn, type Order, RETURN_CHOICES, type Shop } from '../model.ts';
import { invoiceOf, writeToUser } from '../paperwork.ts';
import { orderView, returnDeadline } from '../views.ts';

const PAGE_SIZE = 6;

export function orderRoutes(app: Hono, world: Shop): void {
  const { state, record } = world;
  const orderWith = (id: string): Order => found(state.orders, id, 'We could not find that order.');

  app.get('/api/orders', (c) => {
    const { q = '', status, page } = c.req.query();
    const wanted = state.orders
      .map((order) => orderView(state, order))
      .filter((order) => !status || order.status === status)
      .filter(({ id, lines }) => lines.some(({ title }) => matchesWords(q, id, title)));
    const shown = pageOf(wanted, page, PAGE_SIZE);
    record('orders_listed', { ids: shown.items.map(({ id }) => id) });
    return c.json(shown);
  });

  app.get('/api/orders/:id', (c) => {
    const order = orderWith(c.req.param('id'));
    record('order_viewed', { id: order.id });
    return c.json(orderView(state, order));
  });

  app.get('/api/orders/:id/invoice', (c) => {
    const order = orderWith(c.req.param('id'));
    record('invoice_downloaded', { orderId: order.id });
    c.header('content-disposition', `attachment; filename="invoice-${order.id}.txt"`);
    return c.text(invoiceOf(world, order));
  });

  app.post('/api/orders/:id/cancel', (c) => {
    const order = orderWith(c.req.param('id'));
    if (order.status !== 'Preparing') refuse(`This order is already ${order.status.toLowerCase()}.`, 409);
    order.status = 'Cancelled';
    record('order_cancelled', { id: order.id });
    writeToUser(world, `Order ${order.id} is cancelled`, [`We cancelled order ${order.id}. You were not charged.`]);
    return c.json({ id: order.id });
  });

  app.get('/api/return-choices', (c) => c.json(RETURN_CHOICES));

  app.post('/api/orders/:id/returns', validate('json', NewReturn), (c) => {
    const order = orderWith(c.req.param('id'));
    const request = c.req.valid('json');
    const { productId } = order.lines[request.line] ?? refuse('Choose the item to return.');
    if (order.status !== 'Delivered') refuse('Only delivered items can be returned.', 409);
    if (returnDeadline(order) < world.today) refuse('The return window for this order has closed.', 409);
    if (state.returns.some(({ orderId, line }) => orderId === order.id && line === request.line)) {
      refuse('A return is already open for this item.', 409);
    }

    const opened = { id: `RT-${world.random.int(100_000, 999_999)}`, orderId: order.id, productId };
    state.returns.push({ ...opened, ...request });
    record('return_requested', opened);
    writeToUser(
      world,
      `Your return ${opened.id}`,
      [`We are expecting the ${productOf(state, productId).name} from order ${order.id}.`],
      [`Return code: ${opened.id}`, `Sending it back: ${request.method}`, `You chose: ${request.resolution}`],
    );
    return c.json({ id: opened.id });
  });

  app.delete('/api/returns/:id', (c) => {
    const { id } = found(state.returns, c.req.param('id'), 'This return has been withdrawn.');
    state.returns = state.returns.filter((other) => other.id !== id);
    record('return_withdrawn', { id });
    return c.json({ id });
  });
}
