import { expect, type Finder, type User } from '../../../fixtures/index.ts';
import type { Item } from '../../../sites/billing/model.ts';
import { button } from '../../finders.ts';

/** A page that a person would have to open, and the fact that it shows. */
export interface Source {
  url: string;
  shows: string;
}

export async function consult(user: User, { url, shows }: Source): Promise<void> {
  await user.navigate(url);
  expect(await user.locator('body').text()).toContain(shows);
}

export const itemRow = (user: User, at: number): Finder =>
  user.getByRole('group', { name: `Item ${at + 1}`, exact: true });

/** On a subscription's page. A product that it has already stays in its row, and so keeps its price. */
export async function changeItems(user: User, from: Item[], to: Item[]): Promise<void> {
  const among = (items: Item[], { productId }: Item) => items.find((item) => item.productId === productId);
  const fresh = to.filter((item) => !among(from, item));
  const rows = from.map((had) => among(to, had) ?? fresh.shift()).concat(fresh);
  await user.click(button(user, 'Change items'));
  for (const [at, item] of rows.entries()) {
    if (!item) continue;
    const [had, row] = [from[at], itemRow(user, at)];
    if (!had) await user.click(button(user, 'Add item'));
    if (had?.productId !== item.productId) await user.select(row.getByRole('combobox'), item.name);
    if ((had?.quantity ?? 1) !== item.quantity) await user.fill(row.getByRole('textbox'), `${item.quantity}`);
  }
  for (const [at, item] of [...rows.entries()].reverse())
    if (!item) await user.click(button(itemRow(user, at), 'Remove item'));
  await user.click(button(user, 'Save items'));
}

/** Items as a check compares them: in any order. */
export const pricedItems = (items: Item[]): string[] =>
  items.map(({ quantity, name, unitCents }) => `${quantity} × ${name} at ${unitCents / 100}`).sort();
