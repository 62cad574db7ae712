import type { User } from '../../fixtures/index.ts';
import { namesakeOf } from '../../sites/finviz/companies.ts';
import { FILTERS, optionOf } from '../../sites/finviz/filters.ts';
import type { Company, Screen, View } from '../../sites/finviz/model.ts';
import { required } from '../../sites/kit/index.ts';
import { button } from '../finders.ts';

/** Ranges of market cap as a goal words them, with the option that gives each and a band that covers only part. */
export const CAP_RANGES = [
  { words: 'above $10 billion', option: 'largeover', band: 'large', holds: (cap: number) => cap > 10e9 },
  { words: 'above $2 billion', option: 'midover', band: 'mid', holds: (cap: number) => cap > 2e9 },
  { words: 'below $10 billion', option: 'midunder', band: 'mid', holds: (cap: number) => cap < 10e9 },
];

export function twinOf(company: Company): Company {
  return required(namesakeOf(company), `a namesake of ${company.company}`);
}

export async function setFilters(user: User, filters: Screen['filters']): Promise<void> {
  for (const [id, value] of Object.entries(filters)) {
    const name = required(FILTERS.find((filter) => filter.id === id)?.label, `the filter ${id}`);
    const option = required(optionOf(id, value), `the option ${value}`);
    await user.select(user.getByRole('combobox', { name, exact: true }), option.label);
  }
}

export async function sortBy(user: User, view: View, heading: string, order: 'lowest' | 'highest'): Promise<void> {
  await user.click(user.getByRole('tab', { name: view }));
  await user.click(button(user, heading));
  if (order === 'highest') await user.click(button(user, heading));
}

export function tickersShown(user: User): Promise<string[]> {
  return user.getByRole('table').getByRole('link').texts();
}

/** Searches by the first word of the name, which also brings up a namesake. */
export async function openQuote(user: User, { company }: Company): Promise<void> {
  await user.fill(user.getByPlaceholder('Search ticker or company'), company.replace(/ .*/, ''));
  await user.click(user.getByRole('banner').getByRole('link', { name: company }));
}

export function statistic(user: User, label: string): Promise<string> {
  return user.locator('.statistics div').filter({ hasText: label }).getByRole('definition').text();
}

/** On a quote page the ticker is filled in already. */
export async function createAlert(
  user: User,
  condition: 'Rises above' | 'Falls below',
  price: string,
  ticker?: string,
): Promise<void> {
  await user.click(button(user, 'New alert'));
  if (ticker) await user.fill(user.getByRole('textbox', { name: 'Ticker', exact: true }), ticker);
  await user.select(user.getByRole('combobox', { name: 'Condition' }), condition);
  await user.fill(user.getByLabel('Price in dollars'), price);
  await user.click(button(user, 'Create alert'));
}
