import type { User } from '../../fixtures/index.ts';
import { QUARTERS } from '../../sites/dataflow/ui/constants.ts';
import { required } from '../../sites/kit/index.ts';
import { button } from '../finders.ts';

export interface BarReading {
  name: string;
  revenue: number;
  target: number;
}

export async function press(user: User, ...names: string[]): Promise<void> {
  for (const name of names) await user.click(button(user, name));
}

export function openTab(user: User, name: string): Promise<string> {
  return user.click(user.getByRole('tab', { name }));
}

/** Takes no step when the option is already chosen. */
export async function choose(user: User, label: string, option: string | number): Promise<void> {
  const select = user.getByRole('combobox', { name: label, exact: true });
  if ((await select.value()) !== String(option)) await user.select(select, String(option));
}

/** A figure from the tiles of the open dialog. */
export function readFact(user: User, term: string): Promise<string> {
  return user.getByRole('dialog').locator('dl > div').filter({ hasText: term }).getByRole('definition').text();
}

export function amountsIn(text: string): number[] {
  return [...text.matchAll(/\$([\d,]+)/g)].map(([, digits = '']) => Number(digits.replaceAll(',', '')));
}

export function rankedBy<Item>(items: readonly Item[], size: (item: Item) => number, rank = 0): Item {
  return required(items.toSorted((a, b) => size(b) - size(a))[rank], `an item of rank ${rank}`);
}

/** Points at each bar of the quarterly chart, and reads its tooltip. */
export async function readBars(user: User): Promise<BarReading[]> {
  const readings: BarReading[] = [];
  for (const name of QUARTERS) {
    await user.hover(button(user, name));
    const [revenue, target] = amountsIn(await user.getByRole('tooltip').text());
    readings.push({ name, revenue: required(revenue, 'a revenue'), target: required(target, 'a target') });
  }
  return readings;
}

export async function openBestQuarter(user: User): Promise<void> {
  await press(user, rankedBy(await readBars(user), ({ revenue }) => revenue).name);
}

export async function flipSettings(user: User, labels: string[], leaveBy = 'Save changes'): Promise<void> {
  await press(user, 'Settings');
  for (const name of labels) await user.click(user.getByRole('switch', { name }));
  await press(user, leaveBy);
}
