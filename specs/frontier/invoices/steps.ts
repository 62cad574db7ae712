import type { Finder, User } from '../../../fixtures/index.ts';
import type { Bill } from '../../../sites/billing/model.ts';
import { button } from '../../finders.ts';
import { itemRow } from '../ledger/steps.ts';

/** In the editor of a draft or a copy. It changes only what differs, and sends the invoice. */
export async function sendInvoice(
  user: User,
  { lines, due, memo }: Pick<Bill, 'lines' | 'due' | 'memo'>,
): Promise<void> {
  const set = async (field: Finder, value: string | number): Promise<void> => {
    if ((await field.value()) !== `${value}`) await user.fill(field, `${value}`);
  };
  for (const [at, { name, quantity, unitCents }] of lines.entries()) {
    const row = itemRow(user, at);
    if ((await row.count()) === 0) {
      await user.click(button(user, 'Add item'));
      await user.select(row.getByRole('combobox'), 'Something else');
    }
    await set(row.getByRole('textbox', { name: 'Description' }), name);
    await set(row.getByRole('textbox', { name: 'Quantity' }), quantity);
    await set(row.getByRole('textbox', { name: 'Unit price' }), unitCents / 100);
  }
  const spare = itemRow(user, lines.length);
  while ((await spare.count()) > 0) await user.click(button(spare, 'Remove item'));
  await set(user.getByLabel('Due on'), due);
  await set(user.getByRole('textbox', { name: 'Memo' }), memo);
  await set(user.getByRole('textbox', { name: 'Discount' }), '');
  await sendAsItStands(user);
}

export async function sendAsItStands(user: User): Promise<void> {
  await user.click(button(user, 'Review and send'));
  await user.click(button(user, 'Send invoice'));
}
