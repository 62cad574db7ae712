import { defineClue, defineKind, expect, say, type User } from '../../../fixtures/index.ts';
import { codehost } from '../../../sites/codehost/index.ts';
import { numbersClosedBy } from '../../../sites/codehost/merging.ts';
import type { Issue, Pull, State } from '../../../sites/codehost/model.ts';
import { commentsOn } from '../../../sites/codehost/views.ts';
import { addDays, formatDay, Random } from '../../../sites/kit/index.ts';
import { openIssues } from '../../codehost/steps.ts';
import { follow } from '../../finders.ts';
import { mailed } from '../mailed.ts';

export const longDay = (day: string): string => formatDay(day, { dateStyle: 'long' });

/** A tracker in which the user has opened some of the issues. */
export function withOwnIssues(trial: { setting: { seed: number } }): (state: State) => void {
  return ({ issues, me }) => {
    for (const issue of new Random(trial.setting.seed, 'own issues').sample(
      issues.filter(({ isOpen }) => isOpen),
      24,
    ))
      issue.author = me;
  };
}

export async function openTab(user: User, repoId: string, tab: RegExp): Promise<void> {
  await follow(user, repoId);
  await user.click(user.getByRole('link', { name: tab }));
}

async function openPull(user: User, { repoId, title }: Pull): Promise<void> {
  await openTab(user, repoId, /^Pull requests/);
  await user.fill(user.getByRole('searchbox'), `"${title}"`);
  await follow(user, title);
}

export const issues = defineKind(codehost, {
  noun: 'open issue',
  pronoun: 'that issue',
  all: ({ state }) => state.issues.filter(({ isOpen }) => isOpen),
  name: ({ number, title, repoId }) => [say`issue #${number} in ${repoId}`, say`the issue "${title}" in ${repoId}`],
  async open(user, { before }) {
    await openIssues(user, before.repoId, `${before.isOpen ? '' : 'is:closed '}"${before.title}"`);
    await follow(user, before.title);
  },
  seen({ site, target }) {
    if (!site.recorded('issues_listed').some(({ ids }) => ids.includes(target.id)))
      expect(site).toHaveEvent('issue_viewed', { id: target.id });
  },
  properties: {
    unassigned: { of: ({ assignees }) => assignees.length === 0, says: (one) => [say`unassigned ${one}`] },
    repo: { of: ({ repoId }) => repoId, says: (one, id) => [say`${one} in ${id}`], always: true },
    label: {
      of: ({ labels }) => labels,
      says: (one, label) => [say`${one} labelled "${label}"`, say`${one} with the "${label}" label`],
    },
    milestone: {
      of: ({ milestoneId }, { state }) => state.milestones.find(({ id }) => id === milestoneId)?.title,
      says: (one, title) => [say`${one} under the milestone "${title}"`],
    },
    assignee: { of: ({ assignees }) => assignees, says: (one, handle) => [say`${one} assigned to ${handle}`] },
    author: {
      of: ({ author }) => author,
      says: (one, handle) => [say`${one} that ${handle} opened`, say`${one} that was filed by ${handle}`],
    },
  },
  orderings: {
    age: {
      of: ({ day }) => day,
      least: (one) => [say`the oldest ${one}`],
      most: (one) => [say`the newest ${one}`],
    },
    talk: { of: ({ id }, { state }) => commentsOn(state, id).length, most: (one) => [say`the most commented ${one}`] },
  },
  conditions: {
    talk({ it, target, state, random }) {
      const least = random.int(2, 3);
      return { says: [say`${it} has ${least} or more comments`], holds: commentsOn(state, target.id).length >= least };
    },
    age({ it, target, today, random }) {
      const day = addDays(target.day, random.pick([-40, -9, 6, 25]));
      return day < today
        ? { says: [say`${it} was opened before ${longDay(day)}`], holds: target.day < day }
        : undefined;
    },
  },
});

export const closedIssues = defineKind(codehost, {
  ...issues,
  noun: 'closed issue',
  all: ({ state }) => state.issues.filter(({ isOpen }) => !isOpen),
  orderings: {
    age: {
      of: ({ day }: Issue) => day,
      least: (one) => [say`the earliest-opened ${one}`],
      most: (one) => [say`the most recently opened ${one}`],
    },
  },
});

export const pulls = defineKind(codehost, {
  noun: 'open pull request',
  all: ({ state }) => state.pulls.filter(({ isOpen }) => isOpen),
  name: ({ number, title, repoId }) => [
    say`pull request #${number} in ${repoId}`,
    say`the pull request "${title}" in ${repoId}`,
  ],
  open: (user, { target }) => openPull(user, target),
  seen: ({ site, target }) => expect(site).toHaveEvent('pull_viewed', { id: target.id }),
  properties: {
    repo: { of: ({ repoId }) => repoId, says: (one, id) => [say`${one} in ${id}`], always: true },
    author: { of: ({ author }) => author, says: (one, handle) => [say`${one} by ${handle}`] },
    mine: {
      of: ({ reviewers }, { state }) => reviewers.includes(state.me),
      says: (one) => [say`${one} that I am asked to review`],
    },
  },
  orderings: {
    age: { of: ({ day }) => day, least: (one) => [say`the oldest ${one}`], most: (one) => [say`the newest ${one}`] },
  },
  conditions: {
    files({ it, target, state }) {
      const changes = state.branches.find(({ id }) => id === target.branchId)?.changes ?? [];
      return {
        says: [say`${it} changes README.md`],
        holds: changes.some(({ path }) => path === 'README.md'),
      };
    },
  },
});

export const milestones = defineKind(codehost, {
  noun: 'open milestone',
  all: ({ state }) => state.milestones.filter(({ isOpen }) => isOpen),
  name: ({ title, repoId }) => [say`the milestone "${title}" in ${repoId}`],
  open: (user, { target }) => openTab(user, target.repoId, /^Milestones/),
  seen: ({ site, target }) => expect(site).toHaveEvent('milestones_listed', { repoId: target.repoId }),
  properties: { repo: { of: ({ repoId }) => repoId, says: (one, id) => [say`${one} in ${id}`], always: true } },
  orderings: {
    due: {
      of: ({ due }) => due ?? undefined,
      least: (one) => [say`the ${one} that is due first`],
      most: (one) => [say`the ${one} that is due last`],
    },
  },
});

export const fixedByPull = defineClue(issues, codehost, ({ target, state }) => {
  const pull = state.pulls.find(
    (one) => one.isOpen && one.repoId === target.repoId && numbersClosedBy(one).includes(target.number),
  );
  return (
    pull && {
      says: [say`the issue that pull request #${pull.number} in ${pull.repoId} would fix`],
      shows: `#${target.number}`,
      async read(user) {
        await openPull(user, pull);
        return user.getByRole('article').first().text();
      },
    }
  );
});

export const mailedIssue = mailed(issues, {
  subject: 'The one from stand-up',
  tells: (name) => `The one that I brought up this morning is ${name}, on Forgeyard.`,
  says: (sender) => [
    say`the issue that ${sender} emailed me about`,
    say`the issue that ${sender} pointed me to by email`,
  ],
});
