import type { Finder, User } from '../../fixtures/index.ts';
import type { Shelf } from '../../sites/citations/model.ts';

export async function searchCitegrove(user: User, query: string): Promise<void> {
  await user.fill(user.getByPlaceholder('Search papers and authors'), query);
  await user.press('Enter');
}

export function citedByLink(user: User, paperId: string): Finder {
  return user.getByRole('article').filter({ hasText: paperId }).getByRole('link', { name: 'Cited by' });
}

export async function numberIn(element: Finder): Promise<number> {
  return Number((await element.text()).replace(/\D/g, ''));
}

export async function save(user: User, card: Finder, shelf: Shelf): Promise<void> {
  await user.click(card.getByText('☆ Save'));
  await user.select(card.getByLabel('Shelf'), shelf);
  await user.click(card.getByRole('button', { name: 'Add to library' }));
}
