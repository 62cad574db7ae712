import { mealFrom, newOrderNumber } from '../../../sites/dashdish/history.ts';
import { menuOf } from '../../../sites/dashdish/menu.ts';
import type { Order, State } from '../../../sites/dashdish/model.ts';
import { billOf, priceLines, subtotalOf } from '../../../sites/dashdish/pricing.ts';
import { addDays } from '../../../sites/kit/index.ts';
import { chanceOf } from '../../chance.ts';
import { namesakes } from '../../dashdish/world.ts';

interface Seeded {
  setting: { seed: number; today: string };
}

/** Seven more scheduled orders, and fourteen more delivered in the last four weeks, from three pairs of near namesakes. */
export const busyAccount =
  (trial: Seeded) =>
  (state: State): void => {
    const random = chanceOf(trial, 'recent orders');
    const { today } = trial.setting;
    const places = random.sample(namesakes(state), 3).flatMap(({ restaurant, namesake }) => [restaurant, namesake]);
    for (let count = 0; count < 21; count++) {
      const restaurant = random.pick(places);
      const lines = priceLines(restaurant, mealFrom(restaurant, random.int(0, 11), random));
      const isAhead = count < 7;
      const purchase = { subtotalCents: subtotalOf(lines), mode: 'delivery', feeCents: restaurant.feeCents } as const;
      const order: Order = {
        id: newOrderNumber(random, state.orders),
        restaurantId: restaurant.id,
        status: isAhead ? 'scheduled' : 'delivered',
        placedOn: addDays(today, -(isAhead ? random.int(0, 1) : random.int(2, 28))),
        lines,
        mode: 'delivery',
        address: { ...random.pick(state.addresses.slice(0, 2)) },
        slot: isAhead
          ? { day: addDays(today, random.int(1, 4)), time: random.pick(['11:30', '13:00', '17:30', '19:00']) }
          : null,
        card: { ...random.pick(state.cards) },
        promoCode: null,
        bill: billOf(purchase, random.int(4, 10) * 50),
      };
      state.orders.push(order);
    }
    state.orders.sort((a, b) => b.placedOn.localeCompare(a.placedOn));
  };

/** A group's order that waits in the cart: the same few mains, each in several ways. */
export const fullCart =
  (trial: Seeded) =>
  (state: State): void => {
    const random = chanceOf(trial, 'cart');
    const restaurant = random.pick(state.restaurants);
    const mains = menuOf(restaurant).filter(({ section, isSoldOut }) => section === 'Mains' && !isSoldOut);
    const lines = mains.slice(0, 3).flatMap(({ id: dishId, groups }) => {
      const [sizes = [], styles = [], extras = []] = groups.map(({ choices }) => choices.map(({ name }) => name));
      const pairs = sizes.flatMap((size) => styles.map((style) => [size, style]));
      return random.sample(pairs, random.int(2, 3)).map((pair) => ({
        dishId,
        choices: [...pair, ...random.sample(extras, random.int(0, 1))],
        quantity: random.int(1, 3),
        note: '',
      }));
    });
    state.cart.restaurantId = restaurant.id;
    state.cart.lines = random.shuffle(lines).map((line, index) => ({ id: `line-${index + 1}`, ...line }));
  };
