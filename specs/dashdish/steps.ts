import type { Finder, User } from '../../fixtures/index.ts';
import type { Address, Dish, Order, Restaurant, Slot } from '../../sites/dashdish/model.ts';
import { formatDay, formatTime } from '../../sites/kit/index.ts';
import { button, link } from '../finders.ts';

export interface Wish {
  dish: Pick<Dish, 'name'>;
  choices?: string[];
  quantity?: number;
}

export async function openRestaurant(user: User, { name }: Pick<Restaurant, 'name'>): Promise<void> {
  await user.fill(user.getByPlaceholder('Search restaurants'), name);
  await user.press('Enter');
  await user.click(user.getByRole('link', { name }).first());
}

/** Opens a dish on the menu that is showing, and ticks its options. */
export async function chooseDish(user: User, { dish, choices = [] }: Wish): Promise<void> {
  await user.click(user.getByRole('button', { name: dish.name }));
  for (const choice of choices) await user.click(user.getByRole('dialog').getByLabel(new RegExp(`^${choice}\\b`)));
}

export function addButton(user: User): Finder {
  return user.getByRole('button', { name: 'Add to cart' });
}

export async function addDish(user: User, wish: Wish): Promise<void> {
  await chooseDish(user, wish);
  for (let count = 1; count < (wish.quantity ?? 1); count++) {
    await user.click(user.getByRole('dialog').getByRole('button', { name: 'More' }));
  }
  await user.click(addButton(user));
}

export async function goToCheckout(user: User): Promise<void> {
  await user.click(user.getByRole('link', { name: /^Cart/ }));
}

export async function chooseAddress(user: User, label: string): Promise<void> {
  await user.click(user.getByRole('radio', { name: new RegExp(`^${label} `) }));
}

export async function addAddress(
  user: User,
  { label, street, unit, zip }: Omit<Address, 'id' | 'instructions'>,
): Promise<void> {
  await user.click(button(user, 'Add an address'));
  for (const [name, text] of Object.entries({ Label: label, Street: street, Apartment: unit, ZIP: zip })) {
    await user.fill(user.getByRole('dialog').getByRole('textbox', { name }), text);
  }
  await user.click(button(user, 'Save address'));
}

/** A day as the site writes it. */
function shortDay(day: string): string {
  return formatDay(day, { weekday: 'short', month: 'short', day: 'numeric' });
}

export async function schedule(user: User, slot: Slot): Promise<void> {
  await user.click(button(user, 'Schedule'));
  await chooseSlot(user, slot);
}

/** In the open dialog. */
export async function chooseSlot(user: User, { day, time }: Slot): Promise<void> {
  await user.click(button(user, shortDay(day)));
  await user.select(user.getByRole('combobox', { name: 'Time' }), formatTime(time));
  await user.click(button(user, 'Set time'));
}

export async function setOtherTip(user: User, cents: number): Promise<void> {
  await user.click(button(user, 'Other'));
  await user.fill(user.getByLabel('Amount in dollars'), (cents / 100).toFixed(2));
  await user.click(button(user, 'Set tip'));
}

export async function applyPromo(user: User, code: string): Promise<void> {
  await user.fill(user.getByPlaceholder('Promo code'), code);
  await user.click(button(user, 'Apply'));
}

/** Resolves with the order number. */
export async function placeOrder(user: User): Promise<string> {
  await user.click(button(user, 'Place order'));
  return user.getByText(/^FL-\d+$/).text();
}

/** Opens the history, and pages on until the order shows. */
export async function findOrder(user: User, { id }: Pick<Order, 'id'>): Promise<Finder> {
  await user.click(link(user, 'Orders'));
  const row = user.getByRole('article').filter({ hasText: id });
  while ((await row.count()) === 0) await user.click(button(user, 'Next'));
  return row;
}
