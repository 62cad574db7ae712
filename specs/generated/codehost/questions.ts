import { defineQuestion, expect, say } from '../../../fixtures/index.ts';
import { branchOf } from '../../../sites/codehost/merging.ts';
import type { Issue, Pull, State } from '../../../sites/codehost/model.ts';
import { closedIssues, issues, pulls } from './kinds.ts';

const systemIn = (text: string): string => /Seen on (\w+)/.exec(text)?.[1] ?? '';

export const system = defineQuestion(issues, {
  about: 'the operating system',
  fits: ({ target }) => systemIn(target.body) !== '',
  says: ({ it }) => [
    say`what operating system did the reporter use in ${it}?`,
    say`which operating system is named in ${it}?`,
  ],
  answer: ({ target }) => ({ kind: 'text', value: systemIn(target.body) }),
  seen: ({ site, target }) => expect(site).toHaveEvent('issue_viewed', { id: target.id }),
  read: async (user) => systemIn(await user.getByText('Seen on').text()),
});

const closerOf = ({ timeline }: State, { id }: Issue): string =>
  timeline.find(({ issueId }) => issueId === id)?.actor ?? '';

export const closer = defineQuestion(closedIssues, {
  about: 'who closed it',
  says: ({ it }) => [say`who closed ${it}?`, say`which maintainer closed ${it}?`],
  answer: ({ state, target }) => ({ kind: 'text', value: closerOf(state, target) }),
  seen: ({ site, target }) => expect(site).toHaveEvent('issue_viewed', { id: target.id }),
  read: async (user) => (await user.getByText('closed this as').text()).split(' ')[0],
});

const secondsIn = (text = ''): number => Number(/timeout_seconds = (\d+)/.exec(text)?.[1]);
const timeoutOf = (state: State, pull: Pull): number => secondsIn(branchOf(state, pull).changes[0]?.after);

export const timeout = defineQuestion(pulls, {
  about: 'the timeout',
  fits: ({ state, target }) => timeoutOf(state, target) > 0,
  says: ({ it }) => [
    say`what timeout, in seconds, is set by ${it}?`,
    say`how many seconds long is the timeout in ${it}?`,
  ],
  answer: ({ state, target }) => ({ kind: 'number', value: timeoutOf(state, target) }),
  seen: ({ site, target }) => expect(site).toHaveEvent('pull_diff_viewed', { id: target.id }),
  async read(user) {
    await user.click(user.getByRole('tab', { name: 'Files changed' }));
    return secondsIn(await user.getByRole('article').text());
  },
});
