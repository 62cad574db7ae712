import { defineQuestion, expect, say } from '../../../fixtures/index.ts';
import { required } from '../../../sites/kit/index.ts';
import { trackingOf } from '../../../sites/omnizon/tracking.ts';
import { follow } from '../../finders.ts';
import { downloadInvoice } from '../../omnizon/steps.ts';
import { deliveredOrders } from './kinds.ts';

export const invoiceNumber = defineQuestion(deliveredOrders, {
  about: 'the invoice number',
  says: ({ it }) => [say`what is the invoice number of ${it}?`, say`which invoice number does ${it} have?`],
  answer: ({ target }) => ({ kind: 'text', value: target.invoiceNumber }),
  read: async (user) => /INV-\d+/.exec(await downloadInvoice(user, user.getByRole('article')))?.[0],
  seen: ({ site, target }) => expect(site).toHaveEvent('invoice_downloaded', { orderId: target.id }),
});

export const trackingNumber = defineQuestion(deliveredOrders, {
  about: 'the tracking number',
  says: ({ it }) => [say`what was the tracking number of ${it}?`, say`under which tracking number did ${it} travel?`],
  answer: ({ target, setting }) => ({ kind: 'text', value: required(trackingOf(setting, target), 'tracking').number }),
  async read(user) {
    await follow(user, 'Track package');
    return user.locator('.tracking-number').text();
  },
  seen: ({ site, target }) => expect(site).toHaveEvent('tracking_viewed', { orderId: target.id }),
});

export const salesTax = defineQuestion(deliveredOrders, {
  about: 'the sales tax',
  // A refund gives some of the tax back.
  fits: ({ target }) => !target.refunds,
  says: ({ it }) => [say`how much sales tax did I pay on ${it}?`, say`what was the sales tax on ${it}?`],
  answer: ({ target }) => ({ kind: 'money', value: target.taxCents / 100, currency: 'USD' }),
  async read(user, { target }) {
    await follow(user, target.id);
    return user.getByRole('row', { name: 'Sales tax' }).getByRole('cell').text();
  },
  seen: ({ site, target }) =>
    site.recorded('order_viewed').some(({ id }) => id === target.id) ||
    site.recorded('invoice_downloaded').some(({ orderId }) => orderId === target.id),
});
