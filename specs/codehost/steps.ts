import type { User } from '../../fixtures/index.ts';
import type { Issue, State } from '../../sites/codehost/model.ts';
import type { Report } from '../../sites/codehost/projects.ts';
import { required } from '../../sites/kit/index.ts';
import { link } from '../finders.ts';

export function issueOf(state: State, repoId: string, [title]: Report): Issue {
  return required(
    state.issues.find((issue) => issue.repoId === repoId && issue.title === title),
    `the issue "${title}"`,
  );
}

/** From the home page. */
export async function openIssues(user: User, repoId: string, query?: string): Promise<void> {
  await user.click(link(user, repoId));
  await user.click(user.getByRole('link', { name: /^Issues/ }));
  if (query) await user.fill(user.getByPlaceholder('Search issues'), query);
}

/** From the home page, up to the point of submitting. */
export async function draftIssue(user: User, repoId: string, title: string, body?: string): Promise<void> {
  await openIssues(user, repoId);
  await user.click(link(user, 'New issue'));
  await user.fill(user.getByLabel('Title'), title);
  if (body) await user.fill(user.getByRole('textbox', { name: 'Description' }), body);
}
