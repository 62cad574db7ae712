import type { Finder, User } from '../../fixtures/index.ts';
import type { Address, Variant } from '../../sites/omnizon/model.ts';
import { button } from '../finders.ts';

/** A title goes on after the name with a comma, which tells a model from its Pro edition. */
const titled = (name: string): string => `${name},`;

export async function search(user: User, words: string): Promise<void> {
  await user.fill(user.getByPlaceholder('Search Parcelwood'), words);
  await user.click(button(user, 'Go'));
}

export const sponsoredResults = (user: User): Finder => user.getByRole('article').filter({ hasText: 'Sponsored' });

export const organicResults = (user: User): Finder => user.getByRole('article').filter({ hasNotText: 'Sponsored' });

export const priceIn = (result: Finder): Promise<string> => result.locator('.price').text();

export async function openProduct(user: User, name: string): Promise<void> {
  await search(user, name);
  await user.click(user.getByRole('link', { name: titled(name) }).first());
}

export async function chooseVariant(user: User, { color, size }: Variant): Promise<void> {
  await user.click(button(user, color));
  if (size) await user.click(button(user, size));
}

/** From a product's page to the checkout, leaving the cart as it is. */
export async function buyNow(user: User, quantity = 1): Promise<void> {
  if (quantity > 1) await user.select(user.getByRole('combobox', { name: 'Quantity' }), String(quantity));
  await user.click(button(user, 'Buy now'));
}

export async function addAddress(user: User, address: Omit<Address, 'id' | 'unit'>): Promise<void> {
  await user.click(button(user, 'Add a new address'));
  await user.fill(user.getByLabel('Full name'), address.name);
  await user.fill(user.getByLabel('Street address'), address.street);
  await user.fill(user.getByRole('textbox', { name: 'City' }), address.city);
  await user.select(user.getByRole('combobox', { name: 'State' }), address.region);
  await user.fill(user.getByLabel('ZIP code'), address.zip);
  await user.click(button(user, 'Save address'));
}

export async function placeOrder(user: User): Promise<{ number: string; total: string }> {
  await user.click(button(user, 'Place order'));
  return {
    number: await user.getByRole('link', { name: /^PW-/ }).text(),
    total: await user.getByRole('row', { name: 'Order total' }).getByRole('cell').text(),
  };
}

/** The orders that hold a product, newest first. */
export async function findOrders(user: User, name: string): Promise<Finder> {
  await user.click(user.getByRole('link', { name: 'Returns and Orders' }));
  await user.fill(user.getByPlaceholder('Product or order number'), name);
  await user.click(button(user, 'Search orders'));
  return user.getByRole('article').filter({ hasText: titled(name) });
}

/** Resolves with the file's name and text. */
export const downloadInvoice = (user: User, order: Finder): Promise<string> =>
  user.download(order.getByRole('link', { name: 'Download invoice' }));

export async function cancelOrder(user: User, name: string, accept = true): Promise<void> {
  const orders = await findOrders(user, name);
  await user.click(orders.getByRole('button', { name: 'Cancel order' }));
  await user.dialog({ accept });
}

export interface ReturnRequest {
  name: string;
  reason: string;
  resolution: string;
  method: string;
}

/** Resolves with the return code. */
export async function returnItem(user: User, { name, reason, resolution, method }: ReturnRequest): Promise<string> {
  const orders = await findOrders(user, name);
  await user.click(orders.getByRole('link', { name: 'Return items' }));
  await user.click(user.getByRole('radio', { name: titled(name) }));
  await user.select(user.getByRole('combobox', { name: 'Reason for the return' }), reason);
  for (const choice of [resolution, method]) await user.click(user.getByRole('radio', { name: choice }));
  await user.click(button(user, 'Start return'));
  return user.locator('.return-code').text();
}
