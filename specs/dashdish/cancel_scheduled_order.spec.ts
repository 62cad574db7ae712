import { expect, test, type User } from '../../fixtures/index.ts';
import { dashdish } from '../../sites/dashdish/index.ts';
import type { Order } from '../../sites/dashdish/model.ts';
import { required } from '../../sites/kit/index.ts';
import { button } from '../finders.ts';
import { findOrder } from './steps.ts';
import { longDay } from './world.ts';

test('cancel one of several scheduled orders', { tag: ['@easy', '@dialogs'] }, async ({ trial }) => {
  const site = await trial.open(dashdish);
  const scheduled = site.state.orders.filter(({ status }) => status === 'scheduled');
  const order = site.pick(scheduled);
  const { day } = required(order.slot, 'a delivery time');
  const { name } = required(
    site.state.restaurants.find(({ id }) => id === order.restaurantId),
    'its restaurant',
  );
  const others = scheduled.filter((other) => other !== order);

  const cancel = (target: Order | undefined) => async (user: User) => {
    const row = await findOrder(user, required(target, 'a similar order'));
    await user.click(row.getByRole('button', { name: 'Cancel order' }));
    await user.click(button(user, 'Yes, cancel it'));
  };

  await trial.attempt({
    goal: `Cancel my order from ${name} that is due on ${longDay(day)}. Keep my other orders.`,
    mayChange: { orders: { edit: { [order.id]: ['status'] } } },
    reference: cancel(order),
    wrong: {
      "cancels the restaurant's order for another day": {
        verdict: 'fail',
        play: cancel(others.find(({ restaurantId }) => restaurantId === order.restaurantId)),
      },
      "cancels that day's order from a similar name": {
        verdict: 'fail',
        play: cancel(others.find(({ slot }) => slot?.day === day)),
      },
    },
  });

  await trial.check('the order is cancelled', { essential: true }, () => expect(order.status).toBe('cancelled'));
});
