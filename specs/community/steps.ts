import type { User } from '../../fixtures/index.ts';
import type { Community, Post } from '../../sites/community/model.ts';
import { button, link } from '../finders.ts';

export async function openCommunity(user: User, { name }: Community): Promise<void> {
  await user.fill(user.getByPlaceholder('Search communities'), name);
  await user.press('Enter');
  await user.click(link(user, name));
}

/** The rest are for a community's page. */
export async function join(user: User): Promise<void> {
  await user.click(button(user, 'Join'));
}

export function readCount(user: User, of: 'members' | 'online'): Promise<string> {
  return user.locator('.counts p').filter({ hasText: of }).locator('strong').text();
}

export async function readRule(user: User, title: string): Promise<string> {
  await user.click(user.getByText(title));
  return user.locator('details').filter({ hasText: title }).locator('p').text();
}

export async function publish(
  user: User,
  { title, text, flair }: Pick<Post, 'title' | 'text' | 'flair'>,
): Promise<void> {
  await user.click(user.getByRole('link', { name: 'Create post' }));
  await user.fill(user.getByLabel('Title'), title);
  await user.fill(user.getByLabel('Text'), text);
  await user.select(user.getByLabel('Flair'), flair);
  await user.click(button(user, 'Post'));
}
