import type { Finder, User } from '../../fixtures/index.ts';
import type { WatchPeriod } from '../../sites/encyclopedia/model.ts';

/** An exact title leads straight to its page. */
export async function lookUp(user: User, query: string): Promise<void> {
  await user.fill(user.getByPlaceholder('Search Lorebank'), query);
  await user.press('Enter');
}

export async function openSuggested(user: User, title: string): Promise<void> {
  await user.fill(user.getByPlaceholder('Search Lorebank'), title);
  await user.click(user.getByRole('option', { name: title }));
}

export function infoboxValue(user: User, fact: string): Finder {
  return user.locator('.infobox').getByRole('row', { name: fact }).getByRole('cell');
}

export async function watchPage(user: User, period?: WatchPeriod): Promise<void> {
  await user.click(user.getByText('☆ Watch'));
  if (period) await user.select(user.getByLabel('Watch this page'), period);
  await user.click(user.getByRole('button', { name: 'Add to watchlist' }));
}
