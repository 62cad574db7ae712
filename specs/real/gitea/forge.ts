import { expect, type Finder, type User } from '../../../fixtures/index.ts';
import { required } from '../../../sites/kit/index.ts';
import { button } from '../../finders.ts';
import { addedTo } from '../rows.ts';
import { ORG } from './history.ts';
import type { Forge, Issue } from './tables.ts';

interface Gitea {
  state: Forge;
  url(path: string): string;
}

/** Gitea notes each change to an issue in the table of comments. `remarksIn` tells what a person wrote there. */
export const EVENTS = { comment: { add: 30 } };
const REMARK = 0;

export function named<Row extends { name: string }>(rows: Row[], name: string): Row {
  return required(
    rows.find((row) => row.name === name),
    name,
  );
}

export function inRepo<Row extends { repo_id: number }>({ state }: Gitea, rows: Row[], repo = 'booking'): Row[] {
  return rows.filter(({ repo_id }) => repo_id === named(state.repository, repo).id);
}

export function openIssues(gitea: Gitea): Issue[] {
  return inRepo(gitea, gitea.state.issue).filter(({ is_closed, is_pull }) => !is_closed && !is_pull);
}

export function remarksIn(comments: Forge['comment']): Forge['comment'] {
  return comments.filter(({ type }) => type === REMARK);
}

/** The body of a guard that nobody has written a comment since. */
export function staysSilent({ state }: Gitea): () => void {
  const added = addedTo(state.comment);
  return () => expect(remarksIn(added())).toEqual([]);
}

export function labelsOf({ state }: Gitea, { id }: Issue): string[] {
  const ids = state.issue_label.filter(({ issue_id }) => issue_id === id).map(({ label_id }) => label_id);
  return state.label.filter((label) => ids.includes(label.id)).map(({ name }) => name);
}

export function assigneesOf({ state }: Gitea, { id }: Issue): string[] {
  const ids = state.issue_assignees.filter(({ issue_id }) => issue_id === id).map(({ assignee_id }) => assignee_id);
  return state.user.filter((user) => ids.includes(user.id)).map(({ name }) => name);
}

export function visit(user: User, gitea: Gitea, path: string, repo = 'booking'): Promise<string> {
  return user.navigate(gitea.url(`${ORG}/${repo}/${path}`));
}

export function openIssue(user: User, gitea: Gitea, { repo_id, index, is_pull }: Issue): Promise<string> {
  const repo = gitea.state.repository.find(({ id }) => id === repo_id)?.name;
  return visit(user, gitea, `${is_pull ? 'pulls' : 'issues'}/${index}`, repo);
}

/** Ticks or unticks entries in a menu beside an issue. Gitea saves them when a click elsewhere closes it. */
export async function choose(user: User, menu: 'Labels' | 'Milestone' | 'Assignees', entries: string[]): Promise<void> {
  const box = user.locator('.issue-sidebar-combo > .dropdown').filter({ has: user.getByText(menu, { exact: true }) });
  await user.click(box);
  for (const entry of entries) await user.click(box.locator('a.item').filter({ hasText: entry }));
  if (menu !== 'Milestone') await user.click(commentBox(user));
}

export function commentBox(user: User): Finder {
  return user.getByPlaceholder('Leave a comment');
}

export function closeIssue(user: User): Promise<string> {
  return user.click(button(user, /Close Issue/));
}
