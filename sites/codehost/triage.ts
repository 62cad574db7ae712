import { found, refuse, type World } from '../kit/index.ts';
import type { Events, Issue, IssueEdit, State } from './model.ts';
import { isPull, postsOn } from './views.ts';

type Forge = World<State, Events>;

export function nextNumber({ issues, pulls, retiredNumbers }: State, repoId: string): number {
  const taken = [...issues, ...pulls].filter((issue) => issue.repoId === repoId).map(({ number }) => number);
  return Math.max(retiredNumbers[repoId] ?? 0, ...taken) + 1;
}

export function checkTriage(state: State, repoId: string, { assignees = [], milestoneId }: IssueEdit): void {
  const { maintainers } = found(state.repos, repoId, 'There is no such repository.');
  if (assignees.some((handle) => !maintainers.includes(handle))) refuse('Only maintainers can be assigned.');
  if (milestoneId && !state.milestones.some((one) => one.id === milestoneId && one.repoId === repoId))
    refuse('This repository has no such milestone.', 404);
}

/** Adds a line to the timeline. */
export function noteOn({ state, today }: Forge, issue: Issue, text: string): void {
  state.timeline.push({ issueId: issue.id, actor: state.me, day: today, text, place: postsOn(state, issue).length });
}

/** Changes what an issue and a pull request have in common, and notes each change. */
export function applyEdit(world: Forge, issue: Issue, edit: IssueEdit): void {
  const { state } = world;
  const { reason = 'completed', milestoneId, ...plain } = edit;
  if ((edit.title ?? edit.body) !== undefined && issue.author !== state.me)
    refuse(`Only its author can reword ${isPull(issue) ? 'a pull request' : 'an issue'}.`, 403);
  checkTriage(state, issue.repoId, edit);

  const note = (text: string): void => noteOn(world, issue, text);
  const noteEach = (had: string[], has: string[] | undefined, gained: string, lost: string): void => {
    for (const item of has ?? []) if (!had.includes(item)) note(`${gained} ${item}`);
    for (const item of had) if (has && !has.includes(item)) note(`${lost} ${item}`);
  };
  if (edit.title !== undefined && edit.title !== issue.title) note(`changed the title from “${issue.title}”`);
  noteEach(issue.labels, edit.labels, 'added the label', 'removed the label');
  noteEach(issue.assignees, edit.assignees, 'assigned', 'unassigned');

  if (milestoneId !== undefined && milestoneId !== (issue.milestoneId ?? null)) {
    const { title } = found(state.milestones, milestoneId || (issue.milestoneId ?? ''), 'There is no such milestone.');
    note(`${milestoneId ? 'added this to' : 'removed this from'} the milestone ${title}`);
    if (milestoneId) issue.milestoneId = milestoneId;
    else delete issue.milestoneId;
  }

  if (edit.isOpen && !issue.isOpen) note('reopened this');
  if (edit.isOpen === false && (issue.isOpen || reason !== (issue.closedAs ?? 'completed'))) {
    note(isPull(issue) ? 'closed this' : `closed this as ${reason}`);
    if (reason === 'completed') delete issue.closedAs;
    else issue.closedAs = reason;
  }
  Object.assign(issue, plain);
}
