import { found, refuse } from '../kit/index.ts';
import type { Customer, Draft, Invoice, Item, Payment, Product, State, Subscription } from './model.ts';
import { currencyOf } from './views.ts';

export const productWith = (state: State, id: string): Product =>
  found(state.products, id, 'There is no such product.');
export const customerWith = (state: State, id: string): Customer =>
  found(state.customers, id, 'There is no such customer.');
export const invoiceWith = (state: State, id: string): Invoice =>
  found(state.invoices, id, 'There is no such invoice.');
export const draftWith = (state: State, id: string): Draft => found(state.drafts, id, 'There is no such draft.');
export const paymentWith = (state: State, id: string): Payment =>
  found(state.payments, id, 'There is no such payment.');
export const subscriptionWith = (state: State, id: string): Subscription =>
  found(state.subscriptions, id, 'There is no such subscription.');

/** Everything that has a customer and items. */
export function billsOf({ invoices, drafts, subscriptions }: State): { customerId: string; lines: Item[] }[] {
  return [...invoices, ...drafts, ...subscriptions];
}

/** A product that this customer can be billed for. */
export function productFor(state: State, customer: Customer, id: string): Product {
  const product = productWith(state, id);
  if (product.isArchived) refuse(`${product.name} is archived.`, 409);
  if (product.currency !== currencyOf(customer))
    refuse(
      `${product.name} is priced in ${product.currency}, and ${customer.name} is billed in ${currencyOf(customer)}.`,
      409,
    );
  return product;
}

/** Invoices are never deleted, so a number is never given twice. */
export function nextInvoiceNumber({ invoices }: State): string {
  return `INV-${Math.max(0, ...invoices.map(({ id }) => Number(id.slice(4)) || 0)) + 1}`;
}
