import { addDays, found, matchesWords, people, Random, required, sum } from '../kit/index.ts';
import { restaurantWith } from './cart.ts';
import type { Forklane, Order, PricedLine, State } from './model.ts';
import type { OrderRow, OrderView } from './views.ts';

/** For how long after an order its tip can be changed, and a problem reported. */
export const AFTERCARE_DAYS = 30;

export const isUpcoming = ({ status }: Order): boolean => status === 'placed' || status === 'scheduled';

export const isRecent = ({ placedOn }: Order, today: string): boolean => addDays(placedOn, AFTERCARE_DAYS) >= today;

export const orderWith = ({ orders }: State, id: string): Order => found(orders, id, 'We could not find that order.');

/** How many portions of a line have not been refunded. */
export function unclaimed({ claims }: State, order: Order, line: PricedLine): number {
  const own = claims.filter(({ orderId, lineId }) => orderId === order.id && lineId === line.id);
  return line.quantity - sum(own.map(({ quantity }) => quantity));
}

/** What one portion cost, with its tax and less its share of a promo code. Fees and the tip are not refunded. */
export function refundEach({ bill }: Order, { unitCents }: PricedLine): number {
  return Math.floor((unitCents * (bill.subtotalCents - bill.discountCents + bill.taxCents)) / bill.subtotalCents);
}

export function courierOf(seed: number, { id, status, mode }: Order): string | null {
  if (status !== 'delivered' || mode !== 'delivery') return null;
  return required(people(new Random(seed, `dashdish courier ${id}`), 1)[0], 'a courier').firstName;
}

export function mentions(state: State, query: string, { id, restaurantId, lines }: Order): boolean {
  return matchesWords(query, id, restaurantWith(state, restaurantId).name, ...lines.map(({ name }) => name));
}

function restaurantOf(state: State, order: Order): OrderView['restaurant'] {
  const { id, name, street, art, minutes } = restaurantWith(state, order.restaurantId);
  return { id, name, street, art, minutes };
}

export function orderView({ state, seed, today }: Forklane, order: Order): OrderView {
  const isOpen = order.status !== 'cancelled' && isRecent(order, today);
  return {
    ...order,
    restaurant: restaurantOf(state, order),
    courier: courierOf(seed, order),
    claims: state.claims.filter(({ orderId }) => orderId === order.id),
    mayTip: isOpen && order.mode === 'delivery',
    claimable: order.lines
      .map((line) => ({ id: line.id, name: line.name, choices: line.choices, left: unclaimed(state, order, line) }))
      .filter(({ left }) => left > 0 && isOpen && order.status === 'delivered'),
  };
}

export function rowOf(state: State, order: Order): OrderRow {
  const { id, status, placedOn, mode, slot, lines, bill } = order;
  const summary = lines.map(({ quantity, name }) => `${quantity} × ${name}`).join(', ');
  const restaurant = restaurantOf(state, order);
  return { id, restaurant, status, placedOn, mode, slot, summary, totalCents: bill.totalCents };
}
