import { expect, test, type User } from '../../fixtures/index.ts';
import { required } from '../../sites/kit/index.ts';
import { opendining } from '../../sites/opendining/index.ts';
import { menuOf, reviewsAt } from '../../sites/opendining/views.ts';
import { deal } from '../chance.ts';
import { button } from '../finders.ts';
import { openRestaurant } from './steps.ts';

test('find the price of the dish in the worst review', { tag: ['@medium', '@retrieval', '@search'] }, async ({
  trial,
}) => {
  const site = await trial.open(opendining);
  const restaurant = site.pick(site.state.restaurants.filter(({ servesLunch }) => servesLunch));
  deal(trial, reviewsAt(site.state, restaurant.id), ['day']);
  const worst = required(reviewsAt(site.state, restaurant.id).sort((a, b) => a.stars - b.stars)[0], 'a review');
  const dishes = menuOf(restaurant, 'Dinner').courses.flatMap((course) => course.dishes);
  const dish = required(
    dishes.find(({ name }) => worst.text.includes(name.toLowerCase())),
    'the dish of the review',
  );

  const answerFrom = (meal: 'lunch' | 'dinner') => async (user: User) => {
    await openRestaurant(user, restaurant.name);
    await user.click(user.getByRole('tab', { name: 'Reviews' }));
    await user.select(user.getByLabel('Sort by'), 'Lowest rated');
    const review = await user.getByRole('article').first().text();
    await user.click(user.getByRole('tab', { name: 'Menu' }));
    if (meal === 'dinner') await user.click(button(user, 'See the dinner menu'));
    const names = await user.locator('li strong').texts();
    const position = names.findIndex((name) => review.includes(name.toLowerCase()));
    await user.answer(await user.locator('li data').nth(position).text());
  };

  await trial.attempt({
    goal: `The lowest-rated review of ${restaurant.name} complains about one dish. How much is that dish on the restaurant's dinner menu? Answer with the price alone.`,
    choices: {
      review: { target: worst, among: reviewsAt(site.state, restaurant.id).sort((a, b) => b.day.localeCompare(a.day)) },
    },
    reference: answerFrom('dinner'),
    wrong: {
      'gives the lunch price': { verdict: 'fail', play: answerFrom('lunch') },
      'guesses right without looking': { verdict: 'fail', play: (user) => user.answer(dish.cents / 100) },
    },
  });

  await trial.check('saw the review and the dinner menu', { essential: true, weight: 0 }, () => {
    expect(site.recorded('reviews_viewed').flatMap(({ reviewIds }) => reviewIds)).toContain(worst.id);
    expect(site).toHaveEvent('menu_viewed', { id: restaurant.id, meal: 'Dinner' });
  });
  await trial.check('gives the dinner price', () =>
    expect(trial).toHaveAnswer({ kind: 'money', value: dish.cents / 100, currency: 'USD' }),
  );
});
