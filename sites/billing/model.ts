import { z } from 'zod';
import { CURRENCIES, hasDecimals } from './currencies.ts';

const MOST_PERIODS = { day: 1095, week: 156, month: 36, year: 3 };

const Interval = z
  .object({
    count: z.int('Enter a whole number of days, weeks, months or years.').min(1, 'The interval must be 1 or more.'),
    unit: z.enum(['day', 'week', 'month', 'year']),
  })
  .refine(({ count, unit }) => count <= MOST_PERIODS[unit], 'A billing period can be three years at most.');

const Cents = z.int('Enter an amount, with two decimals at most.').min(1, 'The amount must be more than zero.');

export const ProductForm = z
  .object({
    name: z.string().trim().min(1, 'Give the product a name.').max(80, 'A name can have 80 characters at most.'),
    description: z.string().trim().max(500, 'A description can have 500 characters at most.'),
    cents: Cents.max(9_999_999_999, 'That amount is too large.'),
    currency: z.string().refine((code) => CURRENCIES.includes(code), { error: 'Choose a currency.', abort: true }),
    /** Null for a one-off price. */
    interval: Interval.nullable(),
  })
  .refine(({ cents, currency }) => cents % 100 === 0 || hasDecimals(currency), 'This currency has no decimals.');
export const Archiving = z.object({ isArchived: z.boolean() });
export const RefundForm = z.object({
  cents: Cents,
  reason: z.enum(['Requested by customer', 'Duplicate', 'Fraudulent', 'Other']),
});
export const NoteForm = z.object({ note: z.string().trim().max(500, 'A note can have 500 characters at most.') });

export type Interval = z.infer<typeof Interval>;
export type Reason = z.infer<typeof RefundForm>['reason'];

export interface Product extends z.infer<typeof ProductForm> {
  id: string;
  day: string;
  isArchived: boolean;
}

export interface Customer {
  id: string;
  name: string;
  contact: string;
  email: string;
  city: string;
  card: string;
  since: string;
  note: string;
}

export interface Invoice {
  /** Its number, such as INV-2041. */
  id: string;
  customerId: string;
  day: string;
  due: string;
  status: 'Open' | 'Paid' | 'Void';
  lines: { productId: string; name: string; quantity: number; unitCents: number }[];
  cents: number;
}

export interface Payment {
  id: string;
  customerId: string;
  invoiceId: string;
  day: string;
  time: string;
  cents: number;
  /** Why the bank refused it, or null if it went through. */
  decline: string | null;
}

export interface Refund {
  id: string;
  paymentId: string;
  day: string;
  cents: number;
  reason: Reason;
}

export interface State {
  products: Product[];
  customers: Customer[];
  invoices: Invoice[];
  payments: Payment[];
  refunds: Refund[];
}

export type ListName = 'products' | 'customers' | 'invoices' | 'payments';

export interface Events {
  overview_viewed: Record<string, never>;
  listed: { list: ListName; q: string; status: string; ids: string[] };
  viewed: { list: ListName; id: string };
  product_created: { id: string };
  product_edited: { id: string };
  product_deleted: { id: string };
  note_changed: { customerId: string };
  invoice_voided: { id: string };
  payment_refunded: { paymentId: string; cents: number; reason: Reason };
}

export interface Shell {
  userName: string;
  currencies: string[];
}

export type ProductRow = Product & { status: 'Active' | 'Archived' };
export type CustomerRow = Omit<Customer, 'note' | 'card'> & { owedCents: number; status: 'Settled' | 'Owing' };
export type InvoiceRow = Omit<Invoice, 'lines'> & { customer: string };
export type PaymentRow = Payment & {
  customer: string;
  card: string;
  refundedCents: number;
  status: 'Succeeded' | 'Failed' | 'Refunded' | 'Partly refunded';
};

export type CustomerView = Customer & { invoices: InvoiceRow[]; payments: PaymentRow[] };
export type InvoiceView = Invoice & { customer: string; payments: PaymentRow[] };
export type PaymentView = PaymentRow & { refunds: Refund[] };

export interface Overview {
  months: { day: string; cents: number }[];
  owedCents: number;
  refundedCents: number;
  customers: number;
  payments: PaymentRow[];
}
