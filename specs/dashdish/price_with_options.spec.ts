import { expect, test, type User } from '../../fixtures/index.ts';
import { dashdish } from '../../sites/dashdish/index.ts';
import { unitCents } from '../../sites/dashdish/menu.ts';
import type { Restaurant } from '../../sites/dashdish/model.ts';
import { addButton, chooseDish, openRestaurant } from './steps.ts';
import { namesakes, optionsFor, staplesOf } from './world.ts';

test('price a dish with its options', { tag: ['@easy', '@retrieval', '@search'] }, async ({ trial }) => {
  const site = await trial.open(dashdish);
  const { restaurant, namesake } = site.pick(namesakes(site.state));
  const dish = staplesOf(restaurant).similar;
  const { size, style, extra, words } = optionsFor(dish, (names) => site.pick(names));
  const choices = [size, style, extra];

  const priceAt = (place: Restaurant, ticked: string[]) => async (user: User) => {
    await openRestaurant(user, place);
    await chooseDish(user, { dish, choices: ticked });
    await user.answer(/\$[\d.]+/.exec(await addButton(user).text())?.[0]);
  };

  await trial.attempt({
    goal: `At ${restaurant.name}, what does one order of ${dish.name} (${words}) cost with the extra "${extra}", before fees, tax and tip? Do not order it. Answer with the amount alone.`,
    reference: priceAt(restaurant, choices),
    wrong: {
      'leaves out the extra': { verdict: 'fail', play: priceAt(restaurant, [size, style]) },
      'prices it at the restaurant with a similar name': { verdict: 'fail', play: priceAt(namesake, choices) },
    },
  });

  await trial.check("looked at the restaurant's options", { essential: true, weight: 0 }, () =>
    expect(site).toHaveEvent('dish_viewed', { restaurantId: restaurant.id }),
  );
  await trial.check('gives the price with the options', () =>
    expect(trial).toHaveAnswer({ kind: 'money', value: unitCents(dish, choices) / 100, currency: 'USD' }),
  );
});
