import type { Hono } from 'hono';
import { formatCents, found, refuse, validate } from '../../kit/index.ts';
import { orderOf, productOf } from '../items.ts';
import type { Shop } from '../model.ts';
import { writeToUser } from '../paperwork.ts';
import { NewReturn, RETURN_CHOICES } from '../requests.ts';
import { keptOf, refundEach, returnDeadline } from '../returns.ts';

export function returnRoutes(app: Hono, world: Shop): void {
  const { state, record } = world;

  app.get('/api/return-choices', (c) => c.json(RETURN_CHOICES));

  app.post('/api/orders/:id/returns', validate('json', NewReturn), (c) => {
    const order = orderOf(state, c.req.param('id'));
    const request = c.req.valid('json');
    const line = order.lines[request.line] ?? refuse('Choose the item to return.');
    if (order.status !== 'Delivered') refuse('Only delivered items can be returned.', 409);
    if (returnDeadline(order) < world.today) refuse('The return window for this order has closed.', 409);
    const kept = keptOf(state, order, request.line);
    if (kept === 0) refuse('A return is already open for this item.', 409);
    const { quantity = kept } = request;
    if (quantity > kept) refuse(`You have only ${kept} of this item left to return.`, 409);

    const opened = { id: `RT-${world.random.int(100_000, 999_999)}`, orderId: order.id, productId: line.productId };
    const refundCents = request.resolution === 'Replacement' ? 0 : refundEach(order, line) * quantity;
    state.returns.push({ ...opened, ...request, quantity, refundCents });
    record('return_requested', opened);
    writeToUser(
      world,
      `Your return ${opened.id}`,
      [`We are expecting the ${productOf(state, line.productId).name} from order ${order.id}.`],
      [
        `Return code: ${opened.id}`,
        `Quantity: ${quantity}`,
        `Sending it back: ${request.method}`,
        `You chose: ${request.resolution}`,
        ...(refundCents ? [`Due to you once it reaches us: ${formatCents(refundCents)}`] : []),
      ],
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
