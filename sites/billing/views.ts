import { monthStart, required, sum } from '../kit/index.ts';
import type {
  Customer,
  CustomerRow,
  Draft,
  DraftRow,
  Invoice,
  InvoiceRow,
  Overview,
  Party,
  Payment,
  PaymentRow,
  Product,
  ProductRow,
  State,
  Subscription,
  SubscriptionRow,
} from './model.ts';
import { totalOf } from './ui/money.ts';

type Owned = { customerId: string };

export const centsIn = (items: { cents: number }[]): number => sum(items.map(({ cents }) => cents));
export const currencyOf = ({ currency = 'USD' }: Customer): string => currency;

/** Of one day, the last one added comes first. */
export function newestFirst<Dated extends { day: string }>(items: Dated[]): Dated[] {
  return items.toReversed().sort((a, b) => b.day.localeCompare(a.day));
}

export function customerOf(state: State, { customerId }: Owned): Customer {
  return required(
    state.customers.find(({ id }) => id === customerId),
    'a customer',
  );
}

export function partyOf(state: State, record: Owned): Party {
  const customer = customerOf(state, record);
  return { customer: customer.name, currency: currencyOf(customer) };
}

export function productRow(product: Product): ProductRow {
  return { ...product, status: product.isArchived ? 'Archived' : 'Active' };
}

export function customerRow(state: State, customer: Customer): CustomerRow {
  const { note, card, ...shown } = customer;
  const owedCents = centsIn(
    state.invoices.filter(({ customerId, status }) => customerId === customer.id && status === 'Open'),
  );
  return { ...shown, currency: currencyOf(customer), owedCents, status: owedCents > 0 ? 'Owing' : 'Settled' };
}

/** Newest first. */
export function invoiceRows(state: State, keep: (invoice: Invoice) => boolean = () => true): InvoiceRow[] {
  return newestFirst(state.invoices.filter(keep)).map(({ id, customerId, day, due, status, cents }) => ({
    id,
    customerId,
    day,
    due,
    status,
    cents,
    ...partyOf(state, { customerId }),
  }));
}

export function draftRow(state: State, draft: Draft): DraftRow {
  const { id, customerId, day, due } = draft;
  const party = partyOf(state, draft);
  return { id, customerId, day, due, ...party, cents: totalOf(draft, party.currency), status: 'Draft' };
}

export function subscriptionRow(state: State, subscription: Subscription): SubscriptionRow {
  const party = partyOf(state, subscription);
  return { ...subscription, ...party, cents: totalOf(subscription, party.currency) };
}

export function paymentRow(state: State, payment: Payment): PaymentRow {
  const card = payment.method ?? customerOf(state, payment).card;
  const refundedCents = centsIn(state.refunds.filter(({ paymentId }) => paymentId === payment.id));
  return { ...payment, ...partyOf(state, payment), card, refundedCents, status: statusOf(payment, refundedCents) };
}

function statusOf({ decline, cents }: Payment, refundedCents: number): PaymentRow['status'] {
  if (decline) return 'Failed';
  if (refundedCents === 0) return 'Succeeded';
  return refundedCents < cents ? 'Partly refunded' : 'Refunded';
}

/** Newest first. */
export function paymentRows(state: State, keep: (payment: Payment) => boolean = () => true): PaymentRow[] {
  return state.payments
    .filter(keep)
    .map((payment) => paymentRow(state, payment))
    .sort((a, b) => `${b.day} ${b.time}`.localeCompare(`${a.day} ${a.time}`));
}

export function overview(state: State, today: string, wanted = 'USD'): Overview {
  const currencies = [...new Set(['USD', ...state.customers.map(currencyOf).sort()])];
  const currency = currencies.includes(wanted) ? wanted : 'USD';
  const all = paymentRows(state);
  const taken = all.filter((payment) => payment.currency === currency && !payment.decline);
  return {
    currency,
    currencies,
    months: [-4, -3, -2, -1, 0].map((months) => {
      const day = monthStart(today, months);
      return { day, cents: centsIn(taken.filter((payment) => payment.day.startsWith(day.slice(0, 7)))) };
    }),
    owedCents: centsIn(
      invoiceRows(state, ({ status }) => status === 'Open').filter((row) => row.currency === currency),
    ),
    refundedCents: sum(taken.map(({ refundedCents }) => refundedCents)),
    customers: state.customers.length,
    payments: all.slice(0, 6),
  };
}
