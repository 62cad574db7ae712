import type { Finder, User } from '../../fixtures/index.ts';
import { button } from '../finders.ts';

export interface Writing {
  to?: readonly string[];
  subject?: string;
  body?: string;
  /** Names of the user's files. */
  attach?: readonly string[];
}

export const reader = (user: User): Finder => user.getByRole('region', { name: 'Reading pane' });
export const selection = (user: User): Finder => user.getByRole('toolbar', { name: 'Selected conversations' });
const recipientField = (user: User): Finder => user.getByRole('combobox', { name: 'To', exact: true });

export async function search(user: User, query: string): Promise<void> {
  await user.fill(user.getByRole('textbox', { name: 'Search mail' }), query);
  await user.press('Enter');
}

/** Opens the newest listed conversation whose row shows this text. */
export async function openThread(user: User, text: string): Promise<void> {
  const rows = user.getByRole('region', { name: 'Conversations' }).getByRole('link');
  await user.click(rows.filter({ hasText: text }).first());
}

/** Searches, and opens the newest result, or the newest that shows `text`. */
export async function findThread(user: User, query: string, text = ''): Promise<void> {
  await search(user, query);
  await openThread(user, text);
}

/** The text of the last mail of the open conversation. */
export function readMail(user: User): Promise<string> {
  return reader(user).locator('article > .prose').last().text();
}

/** Resolves with the file's name and text. */
export function downloadAttachment(user: User, name: string | RegExp): Promise<string> {
  return user.download(reader(user).getByRole('link', { name }));
}

export async function selectPage(user: User): Promise<void> {
  await user.click(user.getByRole('checkbox', { name: 'Select all on this page' }));
}

/** Fills in the open compose window. */
async function write(user: User, { to = [], subject, body, attach }: Writing): Promise<void> {
  if (to.length > 0) await user.type(`${to.join(',')},`, recipientField(user));
  if (subject) await user.fill(user.getByRole('textbox', { name: 'Subject', exact: true }), subject);
  if (body) await user.fill(user.getByRole('textbox', { name: 'Message body' }), body);
  if (attach) await user.upload(button(user, 'Attach files'), [...attach]);
}

/** Starts a new message, and leaves it open. */
export async function compose(user: User, writing: Writing): Promise<void> {
  await user.click(button(user, 'Compose'));
  await write(user, writing);
}

/** Starts a response to the last mail of the open conversation, and leaves it open. */
export async function respond(
  user: User,
  how: 'Reply' | 'Reply all' | 'Forward',
  writing: Writing = {},
): Promise<void> {
  await user.click(button(reader(user), how).last());
  await write(user, writing);
}

/** Adds a contact to the To field through its suggestions. */
export async function pickContact(user: User, name: string): Promise<void> {
  await user.fill(recipientField(user), name.split(' ')[0] ?? name);
  await user.click(user.getByRole('option', { name }));
}

export async function send(user: User): Promise<void> {
  await user.click(button(user, 'Send'));
}

export async function saveDraft(user: User): Promise<void> {
  await user.click(button(user, 'Save and close'));
}

/** Opens the newest conversation that the search finds, or that shows `text`, and resolves with its last mail. */
export async function readNewest(user: User, query: string, text = ''): Promise<string> {
  await findThread(user, query, text);
  return readMail(user);
}
