import type { Hono } from 'hono';
import { addDays, found, refuse, validate } from '../../kit/index.ts';
import { priced, productOf } from '../items.ts';
import { type Address, type Order, type OrderLine, Purchase, type Shop, type Speed } from '../model.ts';
import { confirmOrder } from '../paperwork.ts';
import { DELIVERY_DAYS, orderNumbers, shippingOf, totalsOf } from '../pricing.ts';
import { type CheckoutView, lineView } from '../views.ts';

const SPEEDS: Speed[] = ['standard', 'express'];

export function checkoutRoutes(app: Hono, world: Shop): void {
  const { state, record, today } = world;
  const isOffered = (lines: OrderLine[], speed: Speed): boolean =>
    speed === 'standard' || lines.every(({ productId }) => productOf(state, productId).express);

  function prepare({ item, addressId, speed }: Purchase): { lines: OrderLine[]; address: Address } {
    const lines = (item ? [item] : state.cart.filter(({ saved }) => !saved)).map((line) => priced(state, line));
    if (lines.length === 0) refuse('Your cart is empty.');
    if (!isOffered(lines, speed)) refuse('Express delivery is not offered for every item in this order.');
    const address = found(state.addresses, addressId ?? state.account.defaultAddressId, 'Choose a delivery address.');
    return { lines, address };
  }

  // The query is the purchase so far, with the fields of a "Buy now" item laid flat.
  app.get('/api/checkout', (c) => {
    const query = c.req.query();
    const item = query.productId ? { ...query, quantity: Number(query.quantity) } : undefined;
    const purchase = Purchase.safeParse({ ...query, item }).data ?? refuse('This checkout link is not valid.');
    const { lines, address } = prepare(purchase);
    const totals = totalsOf(lines, purchase.speed, address.region);
    record('checkout_viewed', { totalCents: totals.totalCents });
    return c.json<CheckoutView>({
      ...totals,
      lines: lines.map((line) => lineView(state, line)),
      addressId: address.id,
      cards: state.cards,
      speeds: SPEEDS.map((speed) => ({
        speed,
        cents: shippingOf(lines, speed),
        arrivesOn: addDays(today, DELIVERY_DAYS[speed]),
        offered: isOffered(lines, speed),
      })),
    });
  });

  app.post('/api/orders', validate('json', Purchase), (c) => {
    const purchase = c.req.valid('json');
    const { speed, giftMessage, cardId = '' } = purchase;
    const { lines, address } = prepare(purchase);
    const card = found(state.cards, cardId, 'Choose a payment method.');
    if (card.expires < today.slice(0, 7)) refuse('That card has expired. Choose another payment method.');

    const order: Order = {
      ...orderNumbers(world.random),
      placedOn: today,
      arrivesOn: addDays(today, DELIVERY_DAYS[speed]),
      status: 'Preparing',
      lines,
      address: { ...address },
      card: card.label,
      speed,
      giftMessage,
      ...totalsOf(lines, speed, address.region),
    };
    state.orders.unshift(order);
    if (!purchase.item) state.cart = state.cart.filter(({ saved }) => saved);
    record('order_placed', { id: order.id, totalCents: order.totalCents });
    confirmOrder(world, order);
    return c.json({ id: order.id });
  });
}
