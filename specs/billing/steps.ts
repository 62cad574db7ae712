import type { User } from '../../fixtures/index.ts';
import type { Interval, Payment, Reason, State } from '../../sites/billing/model.ts';
import { button, link } from '../finders.ts';

/** The charges for an invoice that went through, oldest first. */
export function chargesFor(state: State, invoiceId: string): Payment[] {
  return state.payments
    .filter((payment) => payment.invoiceId === invoiceId && !payment.decline)
    .sort((a, b) => a.day.localeCompare(b.day));
}

export async function search(
  user: User,
  section: 'Payments' | 'Invoices' | 'Customers' | 'Subscriptions',
  query: string,
): Promise<void> {
  await user.click(link(user, section));
  await user.fill(user.getByRole('searchbox'), query);
}

/** From a page that lists the payment. */
export async function refund(user: User, paymentId: string, reason?: Reason): Promise<void> {
  await user.click(link(user, paymentId));
  await user.click(button(user, 'Refund'));
  if (reason) await user.select(user.getByRole('combobox', { name: 'Reason' }), reason);
  await user.click(button(user, 'Send refund'));
}

export interface ProductDraft {
  name: string;
  amount: number;
  currency?: string;
  interval?: Interval;
}

/** Fills the form without saving. A currency or an interval that is left out keeps its default. */
export async function draftProduct(user: User, { name, amount, currency, interval }: ProductDraft): Promise<void> {
  await user.click(link(user, 'Products'));
  await user.click(link(user, 'Add product'));
  await user.fill(user.getByRole('textbox', { name: 'Name' }), name);
  await user.fill(user.getByLabel('Amount'), `${amount}`);
  if (currency) {
    await user.fill(user.getByRole('combobox', { name: 'Currency' }), currency);
    await user.click(user.getByRole('option', { name: `${currency} - ` }));
  }
  if (interval) {
    await user.select(user.getByRole('combobox', { name: 'Billing period' }), 'Custom');
    await user.fill(user.getByLabel('Bill every'), `${interval.count}`);
    await user.select(user.getByRole('combobox', { name: 'Unit' }), `${interval.unit}s`);
  }
}
