import type { Hono } from 'hono';
import { formatTime, found, pageOf, refuse, validate } from '../../kit/index.ts';
import { addItems, cartView, emptyCart, restaurantWith } from '../cart.ts';
import { newOrderNumber } from '../history.ts';
import { hasSlot, isOpenAt, timeNow } from '../hours.ts';
import { receiptOf, sendReceipt } from '../letters.ts';
import type { Address, Forklane, Order } from '../model.ts';
import { isUpcoming, mentions, orderView, orderWith, rowOf } from '../orders.ts';
import { PROBLEMS, Replacing } from '../requests.ts';
import { DEFAULT_TIP_CENTS } from '../seed.ts';
import type { OrdersView } from '../views.ts';

export function orderRoutes(app: Hono, world: Forklane): void {
  const { state, record } = world;

  function deliveryAddress(): Address {
    const address =
      state.addresses.find(({ id }) => id === state.cart.addressId) ?? refuse('Choose a delivery address.');
    if (!address.zip.startsWith(state.city.zipPrefix)) refuse(`ZIP code ${address.zip} is outside our delivery area.`);
    return { ...address };
  }

  app.get('/api/orders', (c) => {
    const { show, q = '', month = '', page } = c.req.query();
    const orders = state.orders
      .filter((order) => !show || isUpcoming(order) === (show === 'upcoming'))
      .filter((order) => order.placedOn.startsWith(month) && mentions(state, q, order));
    const shown = pageOf(orders, page, 10);
    record('orders_listed', { ids: shown.items.map(({ id }) => id) });
    const months = [...new Set(state.orders.map(({ placedOn }) => placedOn.slice(0, 7)))];
    return c.json({ ...shown, items: shown.items.map((order) => rowOf(state, order)), months } satisfies OrdersView);
  });

  app.get('/api/orders/:id', (c) => {
    const order = orderWith(state, c.req.param('id'));
    record('order_viewed', { id: order.id });
    return c.json(orderView(world, order));
  });

  app.get('/api/orders/:id/receipt', (c) => {
    const order = orderWith(state, c.req.param('id'));
    record('receipt_downloaded', { id: order.id });
    c.header('content-disposition', `attachment; filename="receipt-${order.id}.txt"`);
    return c.text(receiptOf(world, order, restaurantWith(state, order.restaurantId)));
  });

  app.get('/api/problems', (c) => c.json(PROBLEMS));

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

  app.post('/api/orders/:id/reorder', validate('json', Replacing), (c) => {
    const order = orderWith(state, c.req.param('id'));
    addItems(world, restaurantWith(state, order.restaurantId), order.lines, c.req.valid('json').replace);
    record('reordered', { id: order.id });
    return c.json(cartView(world));
  });
}
