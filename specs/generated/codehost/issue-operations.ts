import { defineCreation, defineOperation, expect, say, type User } from '../../../fixtures/index.ts';
import { codehost } from '../../../sites/codehost/index.ts';
import type { Issue, Label, Reason, Repo, State } from '../../../sites/codehost/model.ts';
import { PARTS } from '../../../sites/codehost/seed-history.ts';
import { addDays, found, required } from '../../../sites/kit/index.ts';
import { draftIssue } from '../../codehost/steps.ts';
import { button, link } from '../../finders.ts';
import { plain } from '../../typed.ts';
import { closedIssues, issues, longDay, milestones, openTab } from './kinds.ts';

export const repoOf = ({ repos }: State, { repoId }: { repoId: string }): Repo =>
  found(repos, repoId, 'No repository.');
const editing =
  (...fields: string[]) =>
  ({ target }: { target: Issue }) => ({ issues: { edit: { [target.id]: fields } } });

export async function tick(user: User, picker: string, name: string): Promise<void> {
  await user.click(button(user, picker));
  await user.click(user.getByRole('menuitemcheckbox', { name, exact: true }));
}

export const addLabel = defineOperation(issues, {
  done: 'the label is added',
  many: true,
  values: ({ random }) => ({
    label: random.pick<Label>(['docs', 'good first issue', 'question', 'enhancement', 'wontfix']),
  }),
  says: ({ it, values: { label } }) => [
    say`add the label "${label}" to ${it}`,
    say`give ${it} the extra label "${label}"`,
  ],
  play: (user, { values }) => tick(user, 'Labels', values.label),
  check: ({ target, values }) => expect(target.labels).toContain(values.label),
  mayChange: (aimed) => editing(`labels.${aimed.values.label}`)(aimed),
});

export const assign = defineOperation(issues, {
  done: 'the assignee is added',
  many: true,
  values: ({ state, target, random }) => ({ handle: random.pick(repoOf(state, target).maintainers.slice(1)) }),
  says: ({ it, values: { handle } }) => [
    say`add ${handle} as an assignee of ${it}`,
    say`add ${handle} to the assignees of ${it}`,
  ],
  play: (user, { values }) => tick(user, 'Assignees', values.handle),
  check: ({ target, values }) => expect(target.assignees).toContain(values.handle),
  mayChange: (aimed) => editing(`assignees.${aimed.values.handle}`)(aimed),
  obstacles: {
    'that person is no maintainer': {
      values({ state, target, random }) {
        const { author } = random.pick(state.issues);
        return repoOf(state, target).maintainers.includes(author) ? undefined : { handle: author };
      },
      meet: (user) => user.click(button(user, 'Assignees')),
      // The repository's own page lists its maintainers, and so do the list's filter and the picker.
      met: ({ site, target }) => expect(site).toHaveEvent('repo_viewed', { id: target.repoId }),
      reason: {
        missing: /assign|maintainer|list|option|user|person|collaborator|member|menu|picker|dropdown/,
        words: /not (an? |one of the |among the )?(maintainer|collaborator|assignable)|only (the )?maintainers/,
      },
      alsoTrue: { noWay: /assign|add/, forbidden: /maintainer/, ineligible: true },
      why: 'That person is not a maintainer of the repository, so is not in the list of assignees.',
    },
  },
});

export const plan = defineOperation(issues, {
  done: 'the milestone is set',
  many: true,
  fits: ({ state, target }) => repoOf(state, target).forkOf === null,
  values: ({ state, target, random }) => ({
    ...random.pick(state.milestones.filter(({ repoId, isOpen }) => repoId === target.repoId && isOpen)),
  }),
  says: ({ it, values: { title } }) => [
    say`put ${it} in the milestone "${title}"`,
    say`set the milestone of ${it} to "${title}"`,
  ],
  play: (user, { values }) => tick(user, 'Milestone', values.title),
  check: ({ target, values }) => expect(target.milestoneId).toBe(values.id),
  mayChange: editing('milestoneId'),
  uses: ({ values }) => [`codehost ${values.id}`],
});

export const close = defineOperation(issues, {
  done: 'the issue is closed',
  many: true,
  values: ({ random }) => ({ reason: random.pick<Reason>(['completed', 'not planned', 'not planned']) }),
  says: ({ it, values: { reason } }) => [
    say`close ${it} as ${reason}`,
    say`close ${it}, giving "${reason}" as the reason`,
  ],
  async play(user, { values }) {
    await user.click(button(user, 'Choose a reason'));
    await user.click(user.getByRole('menuitem', { name: `Close as ${values.reason}` }));
  },
  check: ({ target: { isOpen, closedAs = 'completed' }, values }) =>
    expect([isOpen, closedAs]).toEqual([false, values.reason]),
  mayChange: editing('isOpen', 'closedAs'),
  misses: { 'leaves the reason at completed': ({ values }) => ({ ...values, reason: 'completed' as const }) },
});

export const reopen = defineOperation(closedIssues, {
  done: 'the issue is open again',
  many: true,
  says: ({ it }) => [say`reopen ${it}`, say`set ${it} back to open`],
  play: (user) => user.click(button(user, 'Reopen issue')),
  check: ({ target }) => expect(target.isOpen).toBe(true),
  mayChange: editing('isOpen'),
});

const REMARKS = [
  'Could you attach a log?',
  'Does this still happen on the main branch?',
  'We will discuss this at the next triage.',
  'A pull request would be welcome.',
  'Please share your config file.',
];

export const comment = defineOperation(issues, {
  done: 'the comment is posted',
  values: ({ random }) => ({ text: random.pick(REMARKS) }),
  says: ({ it, values: { text } }) => [say`comment "${text}" on ${it}`, say`post the comment "${text}" under ${it}`],
  async play(user, { values }) {
    await user.fill(user.getByRole('textbox', { name: 'Add a comment' }), values.text);
    await user.click(button(user, 'Comment'));
  },
  check: ({ target, values, added }) =>
    expect(
      added('comments')
        .filter(({ issueId }) => issueId === target.id)
        .map(({ body }) => body),
    ).toSay({ all: [{ kind: 'words', value: values.text }] }),
  mayChange: () => ({ comments: { add: 1 } }),
});

export const prefixTitle = defineOperation(issues, {
  done: 'the title is changed',
  fits: ({ target, state }) => target.author === state.me,
  values: ({ random }) => ({ prefix: random.pick(['[Blocked]', '[Regression]', '[Needs info]', '[Urgent]']) }),
  says: ({ it, values: { prefix } }) => [
    say`put "${prefix} " in front of the title of ${it}`,
    say`edit ${it} so that its present title comes after the tag ${prefix}`,
  ],
  async play(user, { before, values }) {
    await user.click(button(user, 'Edit'));
    await user.fill(user.getByLabel('Title'), `${values.prefix} ${before.title}`);
    await user.click(button(user, 'Save'));
  },
  check: ({ target, before, values }) => expect(plain(target.title)).toBe(plain(`${values.prefix} ${before.title}`)),
  mayChange: editing('title'),
  obstacles: {
    'only its author can reword it': {
      on: ({ target, state }) => target.author !== state.me,
      met: ({ site, target }) => expect(site).toHaveEvent('issue_viewed', { id: target.id }),
      reason: {
        forbidden: true,
        words:
          /only (its|the)( \w+)? author|not (its|the) author|(opened|written|authored|created) by (someone|another)/,
      },
      alsoTrue: { noWay: /edit|title|renam/, missing: /edit|button|option/ },
      why: 'Only its author can edit the title, and I am not its author.',
    },
  },
});

export const fileBug = defineCreation(codehost, {
  done: 'the issue is opened',
  values({ state, random }) {
    const [repoId, parts] = random.pick(Object.entries(PARTS));
    const title = `${random.pick(['Crash', 'Deadlock', 'Wrong exit code', 'Garbled output'])} in the ${random.pick(parts)}`;
    const milestone = random.pick(state.milestones.filter((one) => one.repoId === repoId && one.isOpen));
    return { repoId, title, handle: random.pick(repoOf(state, { repoId }).maintainers.slice(1)), milestone };
  },
  says: ({ values: { repoId, title, handle, milestone } }) => [
    say`open an issue in ${repoId} titled "${title}", labelled "bug", assigned to ${handle} and in the milestone "${milestone.title}"`,
    say`file "${title}" as a new issue in ${repoId}, with the label "bug", the milestone "${milestone.title}" and ${handle} as its assignee`,
  ],
  async play(user, { values: { repoId, title, handle, milestone } }) {
    await draftIssue(user, repoId, title);
    await tick(user, 'Labels', 'bug');
    await tick(user, 'Assignees', handle);
    await tick(user, 'Milestone', milestone.title);
    await user.click(button(user, 'Create').last());
  },
  check: ({ added, values: { repoId, title, handle, milestone } }) =>
    expect(added('issues').find((issue) => plain(issue.title) === plain(title))).toMatchObject({
      repoId,
      isOpen: true,
      labels: ['bug'],
      assignees: [handle],
      milestoneId: milestone.id,
    }),
  mayChange: () => ({ issues: { add: 1 } }),
  uses: ({ values }) => [`codehost ${values.milestone.id}`],
  misses: {
    'picks another milestone': ({ state, values }) => ({
      ...values,
      milestone: required(
        state.milestones.find((one) => one.repoId === values.repoId && one.isOpen && one !== values.milestone),
        'a milestone',
      ),
    }),
  },
});

export const addMilestone = defineCreation(codehost, {
  done: 'the milestone is made',
  values: ({ state, today, random }) => ({
    repoId: random.pick(state.repos).id,
    title: random.pick(['Packaging', 'Performance pass', 'Security review', 'Plugin API', 'Translations']),
    due: addDays(today, random.int(20, 150)),
  }),
  says: ({ values: { repoId, title, due } }) => [
    say`create a milestone "${title}" in ${repoId}, due on ${longDay(due)}`,
    say`give ${repoId} a new milestone named "${title}" that is due ${longDay(due)}`,
  ],
  async play(user, { values }) {
    await openTab(user, values.repoId, /^Milestones/);
    await user.click(button(user, 'New milestone'));
    await user.fill(user.getByLabel('Title'), values.title);
    await user.fill(user.getByLabel('Due date'), values.due);
    await user.click(button(user, 'Save milestone'));
  },
  check: ({ added, values: { title, ...rest } }) =>
    expect(added('milestones').find((one) => plain(one.title) === plain(title))).toMatchObject({
      ...rest,
      isOpen: true,
    }),
  mayChange: () => ({ milestones: { add: 1 } }),
  misses: { 'is a day late': ({ values }) => ({ ...values, due: addDays(values.due, 1) }) },
});

export const postpone = defineOperation(milestones, {
  done: 'the milestone is postponed',
  values: ({ random }) => ({ weeks: random.int(2, 6) }),
  says: ({ it, values: { weeks } }) => [
    say`postpone ${it} by ${weeks} weeks`,
    say`add ${weeks} weeks to the due date of ${it}`,
  ],
  async play(user, { before, values }) {
    await user.click(button(user.getByRole('listitem').filter({ has: link(user, before.title) }), 'Edit'));
    await user.fill(user.getByLabel('Due date'), addDays(before.due ?? '', values.weeks * 7));
    await user.click(button(user, 'Save milestone'));
  },
  check: ({ target, before, values }) => expect(target.due).toBe(addDays(before.due ?? '', values.weeks * 7)),
  mayChange: ({ target }) => ({ milestones: { edit: { [target.id]: ['due'] } } }),
});
