import type { Finder, User } from '../../../fixtures/index.ts';
import type { State } from '../../../sites/cloudstack/model.ts';
import { button } from '../../finders.ts';

/** The hand-written scenarios have the popups. Here they would only add the same steps to every task. */
export function withoutPopups({ dismissedPopups }: State): void {
  dismissedPopups.push('promotion', 'security-alert', 'notification');
}

export async function findInstance(user: User, id: string): Promise<void> {
  await user.fill(user.getByPlaceholder('Find a service or instance'), id);
  await user.press('Enter');
}

export async function openList(user: User, service: string, words?: string): Promise<void> {
  await user.click(user.getByRole('navigation').getByRole('link', { name: service }));
  if (!words) return;
  await user.fill(user.getByPlaceholder('Words in any column'), words);
  await user.press('Enter');
}

export function rowWith(user: User, ...cells: (string | number)[]): Finder {
  return cells.reduce<Finder>(
    (row, cell) => row.filter({ has: user.getByRole('cell', { name: String(cell), exact: true }) }),
    user.getByRole('row'),
  );
}

/** Presses a button and submits its dialog. `true` presses a checkbox, and a list holds the option to choose. */
export async function act(
  user: User,
  opener: Finder | string,
  fields: Record<string, string | number | true | [string]> = {},
): Promise<void> {
  await user.click(typeof opener === 'string' ? button(user, opener) : opener);
  const dialog = user.getByRole('dialog');
  for (const [label, value] of Object.entries(fields)) {
    if (value === true) await user.click(dialog.getByLabel(label));
    else if (Array.isArray(value)) await user.select(dialog.getByRole('combobox', { name: label }), value[0]);
    else await user.fill(dialog.getByLabel(label), String(value));
  }
  await user.click(dialog.getByRole('button').last());
}

export function factOf(user: User, term: string): Promise<string> {
  return user.locator('.facts > div').filter({ hasText: term }).locator('dd').text();
}
