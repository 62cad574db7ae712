import type { z } from 'zod';
import type { InvoiceForm, Line, ListQuery, PaymentForm, Period, ProductForm, RefundForm } from './requests.ts';

export type Interval = z.infer<typeof Period>;
export type Reason = z.infer<typeof RefundForm>['reason'];
export type Method = z.infer<typeof PaymentForm>['method'];
export type Item = z.infer<typeof Line>;
export type Bill = z.infer<typeof InvoiceForm>;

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
  /** Empty where none is on file. */
  card: string;
  since: string;
  note: string;
  /** US dollars where it is absent. */
  currency?: string;
}

export interface Invoice extends Partial<Pick<Bill, 'discountPercent' | 'taxPercent' | 'memo'>> {
  /** Its number, such as INV-2041. */
  id: string;
  customerId: string;
  day: string;
  due: string;
  status: 'Open' | 'Paid' | 'Void';
  lines: Item[];
  /** The total, in the customer's currency. */
  cents: number;
}

/** An invoice that has not been sent, and so has no number. */
export interface Draft extends Bill {
  id: string;
  day: string;
}

export interface Reminder {
  id: string;
  invoiceId: string;
  day: string;
}

export interface Subscription {
  id: string;
  customerId: string;
  lines: Item[];
  interval: Interval;
  since: string;
  /** The end of the period that has been billed. */
  renews: string;
  /** One that is ending runs until `renews`. */
  status: 'Active' | 'Paused' | 'Ending' | 'Canceled';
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
  /** The card on file where it is absent. */
  method?: Method;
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
  subscriptions: Subscription[];
  drafts: Draft[];
  reminders: Reminder[];
}

export type ListName = 'products' | 'customers' | 'invoices' | 'payments' | 'subscriptions' | 'drafts';

export interface Events {
  overview_viewed: Record<string, never>;
  listed: { list: ListName; q: string; status: string; ids: string[] };
  viewed: { list: ListName; id: string };
  exported: Omit<z.infer<typeof ListQuery>, 'page'> & { list: ListName; ids: string[] };
  product_created: { id: string };
  product_edited: { id: string };
  product_deleted: { id: string };
  note_changed: { customerId: string };
  customer_created: { id: string };
  customer_edited: { id: string };
  customer_deleted: { id: string };
  draft_saved: { id: string };
  draft_deleted: { id: string };
  invoice_sent: { id: string; customerId: string };
  invoice_downloaded: { id: string };
  due_date_changed: { id: string };
  reminder_sent: { id: string; invoiceId: string };
  payment_taken: { id: string; invoiceId: string };
  subscription_started: { id: string };
  subscription_edited: { id: string };
  subscription_status_set: Pick<Subscription, 'id' | 'status'>;
  invoice_voided: { id: string };
  payment_refunded: { paymentId: string; cents: number; reason: Reason };
}

export interface Shell {
  userName: string;
  currencies: string[];
}

export type ProductRow = Product & { status: 'Active' | 'Archived' };
export type CustomerRow = Omit<Customer, 'note' | 'card'> & {
  currency: string;
  owedCents: number;
  status: 'Settled' | 'Owing';
};

/** Whose a record is, and what its amounts are in. */
export interface Party {
  customer: string;
  currency: string;
}
export type InvoiceRow = Pick<Invoice, 'id' | 'customerId' | 'day' | 'due' | 'status' | 'cents'> & Party;
export type DraftRow = Pick<Draft, 'id' | 'customerId' | 'day' | 'due'> & Party & { cents: number; status: 'Draft' };
export type SubscriptionRow = Subscription & Party & { cents: number };
export type PaymentRow = Payment &
  Party & {
    /** The card, or how else it was paid. */
    card: string;
    refundedCents: number;
    status: 'Succeeded' | 'Failed' | 'Refunded' | 'Partly refunded';
  };

export type CustomerView = Customer & {
  currency: string;
  invoices: InvoiceRow[];
  payments: PaymentRow[];
  subscriptions: SubscriptionRow[];
};
export type InvoiceView = Invoice &
  Party &
  Pick<Customer, 'email' | 'card'> & { payments: PaymentRow[]; reminders: Reminder[] };
export type PaymentView = PaymentRow & { refunds: Refund[] };

/** What the form of an invoice or a subscription offers. */
export interface Choices {
  customers: Pick<CustomerRow, 'id' | 'name' | 'currency'>[];
  products: Pick<Product, 'id' | 'name' | 'cents' | 'currency' | 'interval'>[];
}

/** The sums are of one currency. */
export interface Overview {
  currency: string;
  currencies: string[];
  months: { day: string; cents: number }[];
  owedCents: number;
  refundedCents: number;
  customers: number;
  payments: PaymentRow[];
}
