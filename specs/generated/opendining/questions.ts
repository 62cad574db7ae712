import { defineQuestion, expect, say } from '../../../fixtures/index.ts';
import { required } from '../../../sites/kit/index.ts';
import type { Meal, Restaurant } from '../../../sites/opendining/model.ts';
import { menuOf } from '../../../sites/opendining/views.ts';
import { button } from '../../finders.ts';
import { restaurants, rowOf, visits } from './kinds.ts';

const COURSES = ['starter', 'main', 'dessert'];

/** Of a course, from the cheapest up. */
const pricesOf = (restaurant: Restaurant, meal: Meal, course: number): number[] =>
  required(menuOf(restaurant, meal).courses[course], 'a course')
    .dishes.map(({ cents }) => cents)
    .sort((a, b) => a - b);

export const coursePrice = defineQuestion(restaurants, {
  about: 'the price on the menu',
  // Such a restaurant opens on its lunch menu, whose prices are lower.
  fits: ({ target }) => target.servesLunch,
  values: ({ random }) => ({
    meal: random.pick<Meal>(['Lunch', 'Dinner', 'Dinner']),
    course: random.int(0, 2),
    isDearest: random.chance(0.5),
  }),
  says({ it, values: { meal, course, isDearest } }) {
    const dish = say`${isDearest ? say`most expensive` : say`cheapest`} ${COURSES[course] ?? ''}`;
    return [
      say`how much is the ${dish} on the ${meal.toLowerCase()} menu of ${it}?`,
      say`at ${it}, what does the ${dish} cost at ${meal.toLowerCase()}?`,
    ];
  },
  answer: ({ target, values: { meal, course, isDearest } }) => ({
    kind: 'money',
    value: required(pricesOf(target, meal, course).at(isDearest ? -1 : 0), 'a price') / 100,
    currency: 'USD',
  }),
  async read(user, { values: { meal, course, isDearest } }) {
    await user.click(user.getByRole('tab', { name: 'Menu' }));
    if (meal === 'Dinner') await user.click(button(user, 'See the dinner menu'));
    const prices = await user.locator('.menu ul').nth(course).locator('data').texts();
    return prices.sort((a, b) => Number(a.slice(1)) - Number(b.slice(1))).at(isDearest ? -1 : 0);
  },
  seen: ({ site, target, values }) => expect(site).toHaveEvent('menu_viewed', { id: target.id, meal: values.meal }),
});

export const confirmationNumber = defineQuestion(visits, {
  about: 'the confirmation number',
  says: ({ it }) => [
    say`what was the confirmation number for ${it}?`,
    say`under which confirmation number did I book ${it}?`,
  ],
  answer: ({ target }) => ({ kind: 'text', value: target.confirmation }),
  read: async (user, { target }) => /TN\d+/.exec(await rowOf(user, target).text())?.[0],
});

export const visitDay = defineQuestion(visits, {
  about: 'the date',
  says: ({ it }) => [say`on what date, with its year, was ${it}?`, say`what is the full date of ${it}?`],
  answer: ({ target }) => ({ kind: 'date', value: target.day }),
  read: async (user, { target }) => /\w+ \d+, \d{4}/.exec(await rowOf(user, target).text())?.[0],
});
