import { expect, test } from '../../fixtures/index.ts';
import { required } from '../../sites/kit/index.ts';
import { siblingOf } from '../../sites/omnizon/catalog.ts';
import { omnizon } from '../../sites/omnizon/index.ts';
import { productOf } from '../../sites/omnizon/items.ts';
import { cancelOrder } from './steps.ts';

test('cancel an order that has not shipped', { tag: ['@easy', '@dialogs'] }, async ({ trial }) => {
  const shop = await trial.open(omnizon);
  const order = shop.pick(
    shop.state.orders.filter(({ status, lines }) => status === 'Preparing' && lines.length === 1),
  );
  const product = productOf(shop.state, required(order.lines[0], 'an item').productId);

  await trial.attempt({
    goal: `Cancel my order of the "${product.name}" that has not shipped yet. Leave my other orders as they are.`,
    mayChange: { orders: { edit: { [order.id]: ['status'] } } },
    reference: (user) => cancelOrder(user, product.name),
    wrong: {
      'cancels the other edition': {
        verdict: 'fail',
        play: (user) => cancelOrder(user, siblingOf(shop.state.products, product).name),
      },
      'dismisses the confirmation': { verdict: 'fail', play: (user) => cancelOrder(user, product.name, false) },
    },
  });

  await trial.check('the order is cancelled', { essential: true }, () => expect(order.status).toBe('Cancelled'));
});
