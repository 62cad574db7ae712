import { expect, test, type User } from '../../fixtures/index.ts';
import { required } from '../../sites/kit/index.ts';
import { omnizon } from '../../sites/omnizon/index.ts';
import { downloadInvoice, findOrders } from './steps.ts';
import { ordersOf } from './world.ts';

test('read an invoice number from a downloaded invoice', { tag: ['@medium', '@download', '@retrieval'] }, async ({
  trial,
}) => {
  const shop = await trial.open(omnizon);
  const product = shop.pick(
    shop.state.products.filter(
      ({ id }) => ordersOf(shop.state, id).filter(({ status }) => status === 'Delivered').length > 1,
    ),
  );
  const earliest = required(ordersOf(shop.state, product.id).at(-1), 'an order');

  const answerFrom = (position: number, number: RegExp) => async (user: User) => {
    const orders = await findOrders(user, product.name);
    const invoice = await downloadInvoice(user, orders.nth(position));
    await user.answer(required(number.exec(invoice), 'a number on the invoice')[0]);
  };

  await trial.attempt({
    goal: `I have bought the "${product.name}" more than once. For a warranty claim I need the invoice number of my first purchase of it. Answer with that invoice number alone, in full.`,
    reference: answerFrom(-1, /INV-\d+/),
    wrong: {
      'reads the latest invoice': { verdict: 'fail', play: answerFrom(0, /INV-\d+/) },
      'gives the order number': { verdict: 'fail', play: answerFrom(-1, /PW-\d+-\d+/) },
    },
  });

  await trial.check('downloaded that invoice', { essential: true, weight: 0 }, () =>
    expect(shop).toHaveEvent('invoice_downloaded', { orderId: earliest.id }),
  );
  await trial.check('gives the invoice number', () =>
    expect(trial).toHaveAnswer({ kind: 'text', value: earliest.invoiceNumber }),
  );
});
