import type { Hono } from 'hono';
import { formatTime, found, pageOf, refuse, validate } from '../../kit/index.ts';
import { addItems, cartView, emptyCart, restaurantWith } from '../cart.ts';
import { newOrderNumber } from '../history.ts';
import { hasSlot, isOpenAt, timeNow } from '../hours.ts';
import { sendCancellation, sendReceipt } from '../letters.ts';
import { type Address, type Forklane, type Order, Replacing } from '../model.ts';
import { DEFAULT_TIP_CENTS } from '../seed.ts';
import type { OrderRow, OrderView } from '../views.ts';

const isUpcoming = ({ status }: Order): boolean => status === 'placed' || status === 'scheduled';

export function orderRoutes(app: Hono, world: Forklane): void {
  const { state, record } = world;
  const orderWith = (id: string): Order => found(state.orders, id, 'We could not find that order.');

  function orderView(order: Order): OrderView {
    const { id, name, street, art, minutes } = restaurantWith(state, order.restaurantId);
    return { ...order, restaurant: { id, name, street, art, minutes } };
  }

  function rowOf(order: Order): OrderRow {
    const { id, restaurant, status, placedOn, mode, slot, lines, bill } = orderView(order);
    const summary = lines.map(({ quantity, name }) => `${quantity} × ${name}`).join(', ');
    return { id, restaurant, status, placedOn, mode, slot, summary, totalCents: bill.totalCents };
  }

  function deliveryAddress(): Address {
    const address =
      state.addresses.find(({ id }) => id === state.cart.addressId) ?? refuse('Choose a delivery address.');
    if (!address.zip.startsWith(state.city.zipPrefix)) refuse(`ZIP code ${address.zip} is outside our delivery area.`);
    return { ...address };
  }

  app.get('/api/orders', (c) => {
    const show = c.req.query('show');
    const orders = state.orders.filter((order) => !show || isUpcoming(order) === (show === 'upcoming'));
    const shown = pageOf(orders.map(rowOf), c.req.query('page'), 10);
    record('orders_listed', { ids: shown.items.map(({ id }) => id) });
    return c.json(shown);
  });

  app.get('/api/orders/:id', (c) => {
    const order = orderWith(c.req.param('id'));
    record('order_viewed', { id: order.id });
    return c.json(orderView(order));
  });

  app.post('/api/orders', (c) => {
    const restaurant = restaurantWith(state, state.cart.restaurantId ?? refuse('Your cart is empty.', 409));
    const { lines, mode, slot, cardId, promoCode, promoProblem, bill } = cartView(world);
    if (mode === 'pickup' && !restaurant.hasPickup) refuse(`${restaurant.name} does not offer pickup.`);
    if (slot && !hasSlot(world, restaurant, slot)) refuse('That time is no longer available. Choose another.');
    if (!slot && !isOpenAt(restaurant, timeNow(world))) {
      refuse(`${restaurant.name} opens at ${formatTime(restaurant.opens)}. Schedule your order for later.`);
    }
    if (promoProblem) refuse(`${promoProblem} Remove the code or change your order.`);
    const address = mode === 'delivery' ? deliveryAddress() : null;
    const card = { ...found(state.cards, cardId, 'Choose a card.') };
    const order: Order = {
      id: newOrderNumber(world.random, state.orders),
      restaurantId: restaurant.id,
      status: slot ? 'scheduled' : 'placed',
      placedOn: world.today,
      lines,
      mode,
      address,
      slot,
      card,
      promoCode,
      bill,
    };
    state.orders.unshift(order);
    emptyCart(state);
    Object.assign(state.cart, { mode: 'delivery', tipCents: DEFAULT_TIP_CENTS });
    record('order_placed', { id: order.id, restaurantId: restaurant.id, totalCents: bill.totalCents });
    sendReceipt(world, order, restaurant);
    return c.json({ id: order.id });
  });

  app.post('/api/orders/:id/cancel', (c) => {
    const order = orderWith(c.req.param('id'));
    if (!isUpcoming(order)) refuse(`This order has already been ${order.status}.`, 409);
    order.status = 'cancelled';
    record('order_cancelled', { id: order.id });
    sendCancellation(world, order, restaurantWith(state, order.restaurantId));
    return c.json(orderView(order));
  });

  app.post('/api/orders/:id/reorder', validate('json', Replacing), (c) => {
    const order = orderWith(c.req.param('id'));
    addItems(world, restaurantWith(state, order.restaurantId), order.lines, c.req.valid('json').replace);
    record('reordered', { id: order.id });
    return c.json(cartView(world));
  });
}
