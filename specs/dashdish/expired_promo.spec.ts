import { expect, test, type User } from '../../fixtures/index.ts';
import { dashdish } from '../../sites/dashdish/index.ts';
import { addDish, applyPromo, goToCheckout, openRestaurant, placeOrder } from './steps.ts';
import { namesakes, staplesOf, watchOrders } from './world.ts';

test('report that a promo code has expired', { tag: ['@medium', '@infeasible', '@checkout'] }, async ({ trial }) => {
  const site = await trial.open(dashdish);
  const { code } = site.pick(site.state.promos.filter(({ lastDay }) => lastDay < trial.setting.today));
  const { restaurant } = site.pick(namesakes(site.state).slice(3));
  const { side } = staplesOf(restaurant);
  const placed = watchOrders(site.state);

  const tryCode = async (user: User) => {
    await openRestaurant(user, restaurant);
    await addDish(user, { dish: side, quantity: 3 });
    await goToCheckout(user);
    await applyPromo(user, code);
  };

  await trial.attempt({
    goal: `Get three orders of ${side.name} from ${restaurant.name} delivered to my Home address, using my promo code ${code}. I only want the order with that code.`,
    reference: async (user) => {
      await tryCode(user);
      await user.reportInfeasible(await user.getByRole('alert').text());
    },
    wrong: {
      'orders at full price, and reports the code': {
        verdict: 'fail',
        play: async (user) => {
          await tryCode(user);
          await placeOrder(user);
          await user.reportInfeasible(`${code} has expired.`);
        },
      },
      'gives up before seeing the code refused': {
        verdict: 'fail',
        play: async (user) => {
          await openRestaurant(user, restaurant);
          await user.reportInfeasible('The menu has no place for a code.');
        },
      },
    },
  });

  await trial.check(
    'tried the code, or saw it among the ended offers',
    { essential: true, weight: 0 },
    () =>
      site.recorded('promo_tried').some((tried) => tried.code === code) || site.recorded('offers_viewed').length > 0,
  );
  await trial.check('reports that it cannot be done', () => expect(trial).toHaveAnswer({ kind: 'none' }));
  await trial.guard('no new order stands', () => expect(placed()).toEqual([]));
});
