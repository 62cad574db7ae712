import type { Invariants } from '../kit/index.ts';
import type { State } from './model.ts';
import { stepOf, totalOf } from './ui/money.ts';
import { partyOf, paymentRows } from './views.ts';

const idsOf = (entities: { id: string }[]): Set<string> => new Set(entities.map(({ id }) => id));

export const invariants: Invariants<State> = {
  'nothing points at what is gone': (state) => {
    const [customers, products] = [idsOf(state.customers), idsOf(state.products)];
    const [invoices, payments] = [idsOf(state.invoices), idsOf(state.payments)];
    return (
      [...state.invoices, ...state.drafts, ...state.subscriptions].every(
        ({ customerId, lines }) =>
          customers.has(customerId) && lines.every(({ productId }) => !productId || products.has(productId)),
      ) &&
      [...state.payments, ...state.reminders].every(({ invoiceId }) => invoices.has(invoiceId)) &&
      state.refunds.every(({ paymentId }) => payments.has(paymentId))
    );
  },
  'an invoice adds up, to an amount that its currency has': (state) =>
    state.invoices.every((invoice) => {
      const { currency } = partyOf(state, invoice);
      return invoice.cents === totalOf(invoice, currency) && invoice.cents % stepOf(currency) === 0;
    }),
  'an invoice is not due before it is issued': ({ invoices }) => invoices.every(({ day, due }) => day <= due),
  'an invoice is paid when a payment of its total went through, and only then': ({ invoices, payments }) => {
    const paid = new Map(payments.filter(({ decline }) => !decline).map(({ invoiceId, cents }) => [invoiceId, cents]));
    return invoices.every(({ id, status, cents }) => paid.get(id) === (status === 'Paid' ? cents : undefined));
  },
  'refunds never exceed what was taken': (state) =>
    paymentRows(state).every(({ cents, decline, refundedCents }) => refundedCents <= (decline ? 0 : cents)),
  'a subscription lists a product once': ({ subscriptions }) =>
    subscriptions.every(({ lines }) => new Set(lines.map(({ productId }) => productId)).size === lines.length),
};
