import { defineQuestion, expect, say } from '../../../fixtures/index.ts';
import { menuOf, unitCents } from '../../../sites/dashdish/menu.ts';
import type { Dish, Restaurant } from '../../../sites/dashdish/model.ts';
import { courierOf } from '../../../sites/dashdish/orders.ts';
import { required } from '../../../sites/kit/index.ts';
import { addButton, chooseDish } from '../../dashdish/steps.ts';
import { pastOrders, restaurants } from './kinds.ts';
import { optionsOf } from './ordering.ts';

/** The dish and its options go by their places, so that they suit any menu. */
function wishAt(restaurant: Restaurant, [main = 0, ...places]: number[]): { dish: Dish; choices: string[] } {
  const dish = required(menuOf(restaurant)[main], 'a main');
  return {
    dish,
    choices: dish.groups.map(({ choices }, index) => required(choices[places[index] ?? 0], 'a choice').name),
  };
}

export const dishPrice = defineQuestion(restaurants, {
  about: 'the price with the options',
  values: ({ random }) => [random.int(0, 1), random.int(0, 2), random.int(0, 2), random.int(0, 3)],
  says({ it, target, values }) {
    const { dish, choices } = wishAt(target, values);
    const food = say`one order of ${dish.name} (${optionsOf(dish, choices)})`;
    return [
      say`before fees and tax, what does ${food} cost at ${it}?`,
      say`at ${it}, how much is ${food}, before fees and tax?`,
    ];
  },
  answer({ target, values }) {
    const { dish, choices } = wishAt(target, values);
    return { kind: 'money', value: unitCents(dish, choices) / 100, currency: 'USD' };
  },
  async read(user, { target, values }) {
    await chooseDish(user, wishAt(target, values));
    return /\$[\d.]+/.exec(await addButton(user).text())?.[0];
  },
  seen: ({ site, target }) => expect(site).toHaveEvent('dish_viewed', { restaurantId: target.id }),
});

export const courier = defineQuestion(pastOrders, {
  about: 'the courier',
  fits: ({ target }) => target.status === 'delivered' && target.mode === 'delivery',
  says: ({ it }) => [say`which courier brought ${it}?`, say`what is the name of the courier who delivered ${it}?`],
  answer: ({ target, setting }) => ({ kind: 'text', value: required(courierOf(setting.seed, target), 'a courier') }),
  read: (user) => user.locator('dt:text-is("Courier") + dd').text(),
  seen: ({ site, target }) => expect(site).toHaveEvent('order_viewed', { id: target.id }),
});

const CHARGES = { tipCents: 'Courier tip', serviceCents: 'Service fee', taxCents: 'Tax' };

export const charge = defineQuestion(pastOrders, {
  about: 'the amount on the receipt',
  fits: ({ target }) => target.status === 'delivered' && target.mode === 'delivery',
  values: ({ random }) => random.pick(Object.keys(CHARGES) as (keyof typeof CHARGES)[]),
  says: ({ it, values }) => [
    say`how much was the ${CHARGES[values].toLowerCase()} on ${it}?`,
    say`what ${CHARGES[values].toLowerCase()} did I pay for ${it}?`,
  ],
  answer: ({ target, values }) => ({ kind: 'money', value: target.bill[values] / 100, currency: 'USD' }),
  read: (user, { values }) => user.getByRole('row', { name: CHARGES[values] }).getByRole('cell').last().text(),
});
