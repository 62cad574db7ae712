import type { Finder, User } from '../../fixtures/index.ts';
import type { Story } from '../../sites/aggregator/model.ts';

export function rows(user: User): Finder {
  return user.getByRole('article');
}

async function search(user: User, query: string): Promise<void> {
  await user.fill(user.getByPlaceholder('Search stories'), query);
  await user.press('Enter');
}

export async function openDiscussion(user: User, { title, by }: Story): Promise<void> {
  await search(user, title);
  await user.click(
    rows(user)
      .filter({ hasText: `by ${by}` })
      .getByRole('link', { name: /^\d+ comments?$/ }),
  );
}

/** In an open discussion. */
export async function addComment(user: User, text: string): Promise<void> {
  await user.fill(user.getByLabel('Your comment'), text);
  await user.click(user.getByRole('button', { name: 'add comment' }));
}

/** The number before a word, as in "12 points". */
export function numberBefore(word: string, text: string): number {
  return Number(new RegExp(`(\\d+) ${word}`).exec(text)?.[1]);
}
