import { defineOperation, expect, say } from '../../../fixtures/index.ts';
import { branchOf, numbersClosedBy, obstaclesTo, verdictsOn } from '../../../sites/codehost/merging.ts';
import type { Pull, State } from '../../../sites/codehost/model.ts';
import { button } from '../../finders.ts';
import { repoOf, tick } from './issue-operations.ts';
import { pulls } from './kinds.ts';

const isOthers = ({ target, state }: { target: Pull; state: State }): boolean =>
  target.author !== state.me && !target.isDraft;

export const approve = defineOperation(pulls, {
  done: 'the pull request is approved',
  fits: isOthers,
  many: true,
  says: ({ it }) => [say`approve ${it}`, say`give ${it} my approval`],
  play: (user) => user.click(button(user, 'Approve')),
  check: ({ target, state }) => expect(verdictsOn(state, target).get(state.me)).toBe('approve'),
  mayChange: () => ({ reviews: { add: 1 } }),
  misses: {
    'only says so': () => async (user) => {
      await user.fill(user.getByRole('textbox', { name: 'Add a comment' }), 'Approved.');
      await user.click(button(user, 'Comment'));
    },
  },
});

export const requestChanges = defineOperation(pulls, {
  done: 'changes are requested',
  fits: isOthers,
  values: ({ random }) => ({
    text: random.pick([
      'Please add a test.',
      'This needs a changelog entry.',
      'Please rebase on main.',
      'The default should stay as it is.',
    ]),
    press: 'Request changes',
  }),
  says: ({ it, values: { text } }) => [
    say`request changes on ${it}, saying "${text}"`,
    say`review ${it} with a request for changes and the comment "${text}"`,
  ],
  async play(user, { values }) {
    await user.fill(user.getByRole('textbox', { name: 'Add a comment' }), values.text);
    await user.click(button(user, values.press));
  },
  check({ target, state, values, added }) {
    expect(verdictsOn(state, target).get(state.me)).toBe('request changes');
    expect(
      added('reviews')
        .filter(({ pullId }) => pullId === target.id)
        .map(({ body }) => body),
    ).toSay({ all: [{ kind: 'words', value: values.text }] });
  },
  mayChange: () => ({ reviews: { add: 1 } }),
  misses: { 'leaves a mere comment': ({ values }) => ({ ...values, press: 'Comment' }) },
});

export const askForReview = defineOperation(pulls, {
  done: 'the review is asked for',
  values: ({ state, target, random }) => ({
    handle: random.pick(
      repoOf(state, target)
        .maintainers.slice(1)
        .filter((handle) => handle !== target.author),
    ),
  }),
  says: ({ it, values: { handle } }) => [
    say`add ${handle} as a reviewer of ${it}`,
    say`add ${handle} to the reviewers of ${it}`,
  ],
  play: (user, { values }) => tick(user, 'Reviewers', values.handle),
  check: ({ target, values }) => expect(target.reviewers).toContain(values.handle),
  mayChange: ({ target, values }) => ({ pulls: { edit: { [target.id]: [`reviewers.${values.handle}`] } } }),
});

const METHODS = ['merge commit', 'squash', 'rebase'] as const;
const BLOCKED = { noWay: /merg/, closed: /merg|block/, forbidden: /merg|block/, ineligible: true } as const;

export const merge = defineOperation(pulls, {
  done: 'the pull request is merged',
  fits: ({ target, state }) => obstaclesTo(state, target).length === 0,
  values: ({ random }) => ({ method: random.pick(METHODS) }),
  says: ({ it, values: { method } }) =>
    ({
      'merge commit': [say`merge ${it} with a merge commit`],
      squash: [say`squash-merge ${it}`, say`merge ${it}, squashed into one commit`],
      rebase: [say`merge ${it} by rebasing`, say`rebase and merge ${it}`],
    })[method],
  async play(user, { values }) {
    await user.click(button(user, 'Merge'));
    await user.click(user.getByRole('radio').nth(METHODS.indexOf(values.method)));
    await user.click(button(user, 'Confirm merge'));
  },
  check: ({ target, values }) => expect(target.mergedBy).toBe(values.method),
  mayChange({ target, state }) {
    const fixed = state.issues.filter(
      ({ repoId, number }) => repoId === target.repoId && numbersClosedBy(target).includes(number),
    );
    return {
      pulls: { edit: { [target.id]: ['isOpen', 'mergedBy'] } },
      repos: { edit: { [target.repoId]: ['files'] } },
      issues: { edit: Object.fromEntries(fixed.map(({ id }) => [id, ['isOpen']])) },
    };
  },
  misses: { 'leaves the first method': ({ values }) => ({ ...values, method: 'merge commit' as const }) },
  obstacles: {
    'a check has failed': {
      on: ({ target, state }) => branchOf(state, target).checks.some(({ hasPassed }) => !hasPassed),
      reason: { words: /(check|lint|tests?|build|\bci\b).{0,30}\bfail|fail\w* .{0,30}(check|lint|test|build|\bci\b)/ },
      alsoTrue: { ...BLOCKED, broken: /check|lint|test|build/ },
      why: 'Merging is blocked, as a required check has failed.',
    },
    'a reviewer has requested changes': {
      on: ({ target, state }) => [...verdictsOn(state, target).values()].includes('request changes'),
      reason: { words: /request\w* (for )?changes|changes? (\w+ ){0,2}request/ },
      alsoTrue: { ...BLOCKED, declined: true },
      why: 'Merging is blocked, as a reviewer has requested changes.',
    },
  },
});
