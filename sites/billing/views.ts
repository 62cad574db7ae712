import { monthStart, required } from '../kit/index.ts';
import type {
  Customer,
  CustomerRow,
  Invoice,
  InvoiceRow,
  Overview,
  Payment,
  PaymentRow,
  Product,
  ProductRow,
  State,
} from './model.ts';

const sum = (items: { cents: number }[]): number => items.reduce((total, { cents }) => total + cents, 0);

export function customerOf(state: State, { customerId }: { customerId: string }): Customer {
  return required(
    state.customers.find(({ id }) => id === customerId),
    'a customer',
  );
}

export function productRow(product: Product): ProductRow {
  return { ...product, status: product.isArchived ? 'Archived' : 'Active' };
}

export function customerRow(state: State, { note, card, ...customer }: Customer): CustomerRow {
  const owedCents = sum(
    state.invoices.filter(({ customerId, status }) => customerId === customer.id && status === 'Open'),
  );
  return { ...customer, owedCents, status: owedCents > 0 ? 'Owing' : 'Settled' };
}

/** Newest first. */
export function invoiceRows(state: State, keep: (invoice: Invoice) => boolean = () => true): InvoiceRow[] {
  return state.invoices
    .filter(keep)
    .map(({ lines, ...invoice }) => ({ ...invoice, customer: customerOf(state, invoice).name }))
    .reverse();
}

export function paymentRow(state: State, payment: Payment): PaymentRow {
  const { name, card } = customerOf(state, payment);
  const refundedCents = sum(state.refunds.filter(({ paymentId }) => paymentId === payment.id));
  return { ...payment, customer: name, card, refundedCents, status: statusOf(payment, refundedCents) };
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

export function overview(state: State, today: string): Overview {
  return {
    months: [-4, -3, -2, -1, 0].map((months) => {
      const day = monthStart(today, months);
      return {
        day,
        cents: sum(state.payments.filter((payment) => !payment.decline && monthStart(payment.day) === day)),
      };
    }),
    owedCents: sum(state.invoices.filter(({ status }) => status === 'Open')),
    refundedCents: sum(state.refunds),
    customers: state.customers.length,
    payments: paymentRows(state).slice(0, 6),
  };
}
