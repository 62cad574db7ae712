import type { Hono } from 'hono';
import { found, refuse, validate } from '../../kit/index.ts';
import { restaurantWith } from '../cart.ts';
import { hasSlot, slotsOf } from '../hours.ts';
import { sendCancellation, sendNewTime, sendRefund } from '../letters.ts';
import type { Forklane, Order } from '../model.ts';
import { AFTERCARE_DAYS, isRecent, isUpcoming, orderView, orderWith, refundEach, unclaimed } from '../orders.ts';
import { NewClaim, Slot, TipEdit } from '../requests.ts';

/** What can be done to an order once it is placed. */
export function orderChangeRoutes(app: Hono, world: Forklane): void {
  const { state, record, today } = world;

  function scheduledWith(id: string): Order {
    const order = orderWith(state, id);
    return order.status === 'scheduled' ? order : refuse('Only a scheduled order can be moved.', 409);
  }

  app.post('/api/orders/:id/cancel', (c) => {
    const order = orderWith(state, c.req.param('id'));
    if (!isUpcoming(order)) refuse(`This order has already been ${order.status}.`, 409);
    order.status = 'cancelled';
    record('order_cancelled', { id: order.id });
    sendCancellation(world, order, restaurantWith(state, order.restaurantId));
    return c.json(orderView(world, order));
  });

  app.get('/api/orders/:id/slots', (c) => {
    const { restaurantId } = scheduledWith(c.req.param('id'));
    record('slots_viewed', { restaurantId });
    return c.json(slotsOf(world, restaurantWith(state, restaurantId)));
  });

  app.put('/api/orders/:id/slot', validate('json', Slot), (c) => {
    const order = scheduledWith(c.req.param('id'));
    const restaurant = restaurantWith(state, order.restaurantId);
    const slot = c.req.valid('json');
    if (!hasSlot(world, restaurant, slot)) refuse('That time is not available.');
    if (slot.day !== order.slot?.day || slot.time !== order.slot.time) {
      order.slot = slot;
      record('order_rescheduled', { id: order.id, ...slot });
      sendNewTime(world, order, restaurant);
    }
    return c.json(orderView(world, order));
  });

  app.put('/api/orders/:id/tip', validate('json', TipEdit), (c) => {
    const order = orderWith(state, c.req.param('id'));
    if (order.status === 'cancelled' || order.mode === 'pickup') refuse('This order has no courier to tip.', 409);
    if (!isRecent(order, today)) refuse(`A tip can be changed for ${AFTERCARE_DAYS} days.`, 409);
    const { tipCents } = c.req.valid('json');
    const { bill } = order;
    Object.assign(bill, { tipCents, totalCents: bill.totalCents - bill.tipCents + tipCents });
    record('tip_changed', { id: order.id, tipCents });
    return c.json(orderView(world, order));
  });

  app.post('/api/orders/:id/claims', validate('json', NewClaim), (c) => {
    const order = orderWith(state, c.req.param('id'));
    const request = c.req.valid('json');
    if (order.status !== 'delivered') refuse('A problem can be reported once the order has arrived.', 409);
    if (!isRecent(order, today)) refuse(`A problem can be reported for ${AFTERCARE_DAYS} days.`, 409);
    const line = found(order.lines, request.lineId, 'Choose the item.');
    const left = unclaimed(state, order, line);
    if (left === 0) refuse('That item has already been refunded.', 409);
    if (request.quantity > left) refuse(`You can report at most ${left} of that item.`, 409);
    const cents = refundEach(order, line) * request.quantity;
    const claim = { id: world.newId('claim'), orderId: order.id, ...request, cents };
    state.claims.push(claim);
    record('problem_reported', { id: claim.id, orderId: order.id });
    sendRefund(world, order, claim);
    return c.json(orderView(world, order));
  });
}
