import { expect, type Finder, type User } from '../../../fixtures/index.ts';
import { button } from '../../finders.ts';
import { rowWhere } from '../rows.ts';
import type { Cms, Page } from './tables.ts';

interface Wagtail {
  state: Cms;
  url(path: string): string;
}

/** The editor saves drafts as it goes. One of another page still shows, in that page's row. */
export const DRAFTS = { wagtailcore_revision: { add: 30 } };
/** What saving, publishing and unpublishing change in a page's row. */
const PUBLISHING = [
  ...['live', 'has_unpublished_changes', 'first_published_at', 'last_published_at'],
  ...['live_revision_id', 'latest_revision_id', 'latest_revision_created_at'],
];

export function pageTitled({ state }: Wagtail, title: string): Page {
  return rowWhere(state.wagtailcore_page, { title });
}

/** Allows these pages to be saved, published or unpublished, and further columns of theirs to change. */
export function publishing(pages: { id: number }[], ...columns: string[]) {
  const edit = Object.fromEntries(pages.map(({ id }) => [id, [...PUBLISHING, ...columns]]));
  return { ...DRAFTS, wagtailcore_page: { edit } };
}

/** The body of a guard that a page's words stay as they are. Saving it changes its markup. */
export function keepsWords(row: { body: string }): () => void {
  const words = (): string => row.body.replace(/<[^>]*>/g, '');
  const before = words();
  return () => expect(words()).toBe(before);
}

export function submissionsOf({ state }: Wagtail): { id: number; name: string; email: string; branch: string }[] {
  return state.wagtailforms_formsubmission.map(({ id, form_data }) => ({ id, ...JSON.parse(form_data) }));
}

export function field(user: User, name: string): Finder {
  return user.locator(`#id_${name}`);
}

export function edit(user: User, wagtail: Wagtail, { id }: { id: number }): Promise<string> {
  return user.navigate(wagtail.url(`pages/${id}/edit/`));
}

/** Picks from the menu at the foot of the editor. */
export async function finishWith(user: User, action: string): Promise<void> {
  await user.click(button(user, 'More actions'));
  await user.click(button(user, action));
}

export async function unpublish(user: User, wagtail: Wagtail, { id }: { id: number }): Promise<void> {
  await user.navigate(wagtail.url(`pages/${id}/unpublish/`));
  await user.click(button(user, 'Yes, unpublish it'));
}
