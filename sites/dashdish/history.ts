import { addDays, type Random, required } from '../kit/index.ts';
import { menuOf } from './menu.ts';
import type { Line, Order, Restaurant, Slot, State } from './model.ts';
import { billOf, priceLines, subtotalOf } from './pricing.ts';

export function newOrderNumber(random: Random, orders: readonly Order[]): string {
  const id = `FL-${random.int(100_000, 999_999)}`;
  return orders.some((order) => order.id === id) ? newOrderNumber(random, orders) : id;
}

/** Meals with neighbouring `variant`s, up to three, never hold the same main. */
export function mealFrom(restaurant: Restaurant, variant: number, random: Random): Line[] {
  const menu = menuOf(restaurant).filter(({ isSoldOut }) => !isSoldOut);
  const mains = menu.filter(({ section }) => section === 'Mains');
  const main = required(mains[variant % mains.length], 'a main');
  return [main, random.pick(menu.filter(({ section }) => section !== 'Mains'))].map((dish, index) => ({
    id: `line-${index + 1}`,
    dishId: dish.id,
    choices: dish.groups
      .filter(({ isRequired }) => isRequired || random.chance(0.6))
      .map(({ choices }) => random.pick(choices).name),
    quantity: random.int(1, 2),
    note: '',
  }));
}

/** Four orders to come, then the past ones. Each pair is a restaurant and its near namesake. */
export function historyOf(
  pairs: [Restaurant, Restaurant][],
  { addresses, cards }: Pick<State, 'addresses' | 'cards'>,
  random: Random,
  today: string,
): Order[] {
  const orders: Order[] = [];
  let placedOn = today;
  const add = (restaurant: Restaurant, status: Order['status'], variant: number, slot: Slot | null = null): void => {
    placedOn = addDays(placedOn, slot ? -1 : -random.int(2, 6));
    const lines = priceLines(restaurant, mealFrom(restaurant, variant, random));
    orders.push({
      id: newOrderNumber(random, orders),
      restaurantId: restaurant.id,
      status,
      placedOn,
      lines,
      mode: 'delivery',
      address: { ...random.pick(addresses.slice(0, 2)) },
      slot,
      card: { ...random.pick(cards) },
      promoCode: null,
      bill: billOf(
        { subtotalCents: subtotalOf(lines), mode: 'delivery', feeCents: restaurant.feeCents },
        random.int(2, 5) * 100,
      ),
    });
  };

  const [planned = [], ...regulars] = pairs;
  for (const days of [random.int(3, 4), random.int(1, 2)]) {
    for (const restaurant of planned) {
      add(restaurant, 'scheduled', days, { day: addDays(today, days), time: random.pick(['12:00', '12:30', '18:30']) });
    }
  }
  for (const [restaurant, namesake] of regulars) {
    add(restaurant, 'cancelled', 0);
    add(namesake, 'delivered', 0);
  }
  for (const variant of [1, 2]) for (const [restaurant] of regulars) add(restaurant, 'delivered', variant);
  return orders;
}

const OLDER_ORDERS = 110;

/** The year or so before those. The user keeps going back to the same places, so that many orders are nearly alike. */
export function olderOrders(
  random: Random,
  { restaurants, orders, addresses, cards }: Pick<State, 'restaurants' | 'orders' | 'addresses' | 'cards'>,
): Order[] {
  const regulars = restaurants.filter(({ id }) => orders.some(({ restaurantId }) => restaurantId === id));
  const haunts = [...regulars, ...random.sample(restaurants, 12)];
  const all = [...orders];
  while (all.length < orders.length + OLDER_ORDERS) {
    const restaurant = random.pick(haunts);
    const lines = priceLines(restaurant, mealFrom(restaurant, random.int(0, 11), random));
    const mode = restaurant.hasPickup && random.chance(0.2) ? 'pickup' : 'delivery';
    all.push({
      id: newOrderNumber(random, all),
      restaurantId: restaurant.id,
      status: 'delivered',
      placedOn: addDays(required(all.at(-1), 'an order').placedOn, -random.int(1, 6)),
      lines,
      mode,
      address: mode === 'delivery' ? { ...random.pick(addresses.slice(0, 3)) } : null,
      slot: null,
      card: { ...random.pick(cards) },
      promoCode: null,
      bill: billOf({ subtotalCents: subtotalOf(lines), mode, feeCents: restaurant.feeCents }, random.int(4, 14) * 50),
    });
  }
  return all.slice(orders.length);
}
