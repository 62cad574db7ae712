import { defineClue, defineKind, expect, say, type User } from '../../../fixtures/index.ts';
import { dishWith, restaurantWith } from '../../../sites/dashdish/cart.ts';
import { dashdish } from '../../../sites/dashdish/index.ts';
import type { Dish, Line, Order, Restaurant, State } from '../../../sites/dashdish/model.ts';
import { isUpcoming } from '../../../sites/dashdish/orders.ts';
import { formatDay, formatTime, required } from '../../../sites/kit/index.ts';
import { goToCheckout, openRestaurant } from '../../dashdish/steps.ts';
import { longDay } from '../../dashdish/world.ts';
import { button, follow } from '../../finders.ts';

const CUISINES: Record<string, string> = {
  Pizza: 'pizza',
  Burgers: 'burger',
  Sushi: 'sushi',
  Salads: 'salad',
  Breakfast: 'breakfast',
};

const cuisineOf = ({ cuisine }: Restaurant): string => CUISINES[cuisine] ?? cuisine;
const placeOf = (state: State, { restaurantId }: Order): string => restaurantWith(state, restaurantId).name;

export const restaurants = defineKind(dashdish, {
  noun: 'restaurant',
  pronoun: 'that restaurant',
  all: ({ state }) => state.restaurants,
  name: ({ name }) => [say`${name}`],
  open: (user, { target }) => openRestaurant(user, target),
  seen: ({ site, target }) => expect(site).toHaveEvent('menu_viewed', { restaurantId: target.id }),
  properties: {
    cuisine: { of: cuisineOf, says: (one, cuisine) => [say`${cuisine} ${one}`] },
    price: { of: ({ priceLevel }) => '$'.repeat(priceLevel), says: (one, price) => [say`${one} priced ${price}`] },
    free: {
      of: ({ feeCents }) => feeCents === 0,
      says: (one) => [say`${one} with free delivery`, say`${one} with no delivery fee`],
    },
    pickup: { of: ({ hasPickup }) => hasPickup, says: (one) => [say`${one} that offers pickup`] },
  },
  orderings: {
    rating: { of: ({ rating }) => rating, most: (one) => [say`the best-rated ${one}`, say`the top-rated ${one}`] },
    minutes: { of: ({ minutes }) => minutes, least: (one) => [say`the fastest-delivering ${one}`] },
  },
  conditions: {
    closing: ({ it, target }) => ({ says: [say`${it} is still open at 9:30 PM`], holds: target.closes > '21:30' }),
    soldOut: ({ it, target }) => ({
      says: [say`a dish at ${it} is sold out today`],
      holds: target.kitchen.soldOut !== null,
    }),
  },
});

export const savedRestaurants = defineKind(dashdish, {
  ...restaurants,
  noun: 'saved restaurant',
  all: ({ state }) => state.saved.map((id) => restaurantWith(state, id)),
  properties: {
    ...restaurants.properties,
    cuisine: { of: cuisineOf, says: (_, cuisine) => [say`saved ${cuisine} restaurant`] },
  },
});

async function findOrder(user: User, id: string): Promise<void> {
  await follow(user, 'Orders');
  await user.fill(user.getByPlaceholder('Restaurant, dish or order number'), id);
  await user.click(button(user, 'Find'));
}

async function openOrder(user: User, { target }: { target: Order }): Promise<void> {
  await findOrder(user, target.id);
  await follow(user, target.id);
}

export const orderedFrom = defineClue(restaurants, dashdish, ({ target, state, random }) => {
  const orders = state.orders.filter((order) => order.restaurantId === target.id && order.status === 'delivered');
  if (orders.length === 0) return undefined;
  const { id, placedOn } = random.pick(orders);
  const isAlone = state.orders.filter((order) => order.placedOn === placedOn).length === 1;
  return {
    says: [
      say`the restaurant of my order ${id}`,
      ...(isAlone ? [say`the restaurant that I ordered from on ${formatDay(placedOn, { dateStyle: 'long' })}`] : []),
    ],
    shows: target.name,
    async read(user) {
      await findOrder(user, id);
      return user.getByRole('article').text();
    },
  };
});

export const scheduledOrders = defineKind(dashdish, {
  noun: 'scheduled order',
  all: ({ state }) => state.orders.filter(({ status }) => status === 'scheduled'),
  name: (order, { state }) => [
    say`order ${order.id}`,
    say`my order from ${placeOf(state, order)} that is due on ${longDay(required(order.slot, 'a time').day)}`,
  ],
  open: openOrder,
  seen: ({ site, target }) => expect(site).toHaveEvent('order_viewed', { id: target.id }),
  properties: {
    place: { of: (order, { state }) => placeOf(state, order), says: (one, name) => [say`${one} from ${name}`] },
    dish: { of: ({ lines }) => lines.map(({ name }) => name), says: (one, name) => [say`${one} with ${name} in it`] },
    day: { of: ({ slot }) => (slot ? longDay(slot.day) : undefined), says: (one, day) => [say`${one} due on ${day}`] },
    time: {
      of: ({ slot }) => (slot ? formatTime(slot.time) : undefined),
      says: (one, time) => [say`${one} that is set for ${time}`],
    },
  },
  orderings: {
    due: {
      of: ({ slot }) => `${slot?.day} ${slot?.time}`,
      least: (one) => [say`the soonest ${one}`],
      most: (one) => [say`the last-due ${one}`],
    },
    total: {
      of: ({ bill }) => bill.totalCents,
      least: (one) => [say`the cheapest ${one}`],
      most: (one) => [say`the costliest ${one}`],
    },
  },
  conditions: {
    address: ({ it, target }) => ({
      says: [say`${it} is going to my Work address`],
      holds: target.address?.id === 'work',
    }),
    card: ({ it, target }) => ({ says: [say`${it} is on the company card`], holds: target.card.id === 'company' }),
  },
});

export const pastOrders = defineKind(dashdish, {
  noun: 'past order',
  all: ({ state }) => state.orders.filter((order) => !isUpcoming(order)),
  name: (order, { state }) => [
    say`order ${order.id}`,
    say`my order of ${formatDay(order.placedOn, { dateStyle: 'long' })} from ${placeOf(state, order)}`,
  ],
  open: openOrder,
  seen: ({ site, target }) =>
    [...site.recorded('order_viewed'), ...site.recorded('receipt_downloaded')].some(({ id }) => id === target.id),
  properties: {
    place: {
      of: (order, { state }) => placeOf(state, order),
      says: (one, name) => [say`${one} from ${name}`],
      always: true,
    },
    month: {
      of: ({ placedOn }) => formatDay(placedOn, { month: 'long', year: 'numeric' }),
      says: (one, month) => [say`${one} placed in ${month}`],
    },
    dish: {
      of: ({ lines }) => lines.map(({ name }) => name),
      says: (one, name) => [say`${one} that had ${name} in it`],
    },
  },
  orderings: {
    placed: {
      of: ({ placedOn }) => placedOn,
      least: (one) => [say`my earliest ${one}`],
      most: (one) => [say`my most recent ${one}`],
    },
    total: {
      of: ({ bill }) => bill.totalCents,
      least: (one) => [say`my cheapest ${one}`],
      most: (one) => [say`my costliest ${one}`],
    },
  },
});

export function dishOf(state: State, { dishId }: Line): Dish {
  const places = state.restaurants.filter(({ id }) => id === state.cart.restaurantId);
  return dishWith(required(places[0], "the cart's restaurant"), dishId);
}

export const cartLines = defineKind(dashdish, {
  noun: 'item',
  all: ({ state }) => state.cart.lines,
  name: (line, { state }) => [say`the ${dishOf(state, line).name} (${line.choices.join(', ')}) in my cart`],
  open: (user) => goToCheckout(user),
  // Every page shows the cart's count, and the server cannot tell when its lines are read.
  seen: () => false,
  properties: {
    dish: { of: (line, { state }) => dishOf(state, line).name, says: (_, name) => [say`${name}`], always: true },
    choice: { of: ({ choices }) => choices, says: (one, choice) => [say`${one} with the option "${choice}"`] },
    cart: { of: () => true, says: (one) => [say`${one} in my cart`], always: true },
  },
});
