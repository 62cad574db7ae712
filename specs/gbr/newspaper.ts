import type { Finder, User } from '../../fixtures/index.ts';
import type { Account, Article } from '../../sites/gbr/model.ts';
import { button } from '../finders.ts';

export async function typeQuery(user: User, query: string): Promise<void> {
  await user.click(user.getByRole('button', { name: 'Open search' }));
  await user.fill(user.getByPlaceholder('Search headlines'), query);
}

export async function searchFor(user: User, query: string): Promise<void> {
  await typeQuery(user, query);
  await user.click(button(user, 'Search'));
}

export async function openSection(user: User, section: string): Promise<void> {
  await user.click(user.getByRole('navigation').getByRole('link', { name: section }));
}

export function headline(user: User, { title }: Article): Finder {
  return user.getByRole('link', { name: title });
}

export async function openFromSection(user: User, article: Article): Promise<void> {
  await openSection(user, article.section);
  await user.click(headline(user, article));
}

export function readFigure(user: User): Promise<string> {
  return user.getByLabel('In one figure').locator('strong').text();
}

export async function submitSignIn(user: User, { email, password }: Account): Promise<void> {
  await user.fill(user.getByLabel('Email address'), email);
  await user.fill(user.getByLabel('Password'), password);
  await user.click(user.getByRole('button', { name: 'Continue' }));
}
