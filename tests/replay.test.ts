import { expect } from '@playwright/test';
import { LAB, test } from './support/run.ts';

test('the replay audit names a scenario that a memorised script passes on another seed', { tag: '@slow' }, async ({
  shell,
}) => {
  const { status, output, rows } = await shell.skidpad(['audit', '--replay', 'replay/'], { cwd: LAB });
  const replays = rows.filter(({ project }) => project === 'replay');
  expect(replays.map(({ scenario, seed, verdict }) => `${scenario} ${seed} ${verdict}`).sort()).toEqual([
    'replay/code 0 pass',
    'replay/code 1 fail',
    'replay/memorable 0 pass',
    'replay/memorable 1 pass',
  ]);
  expect([status, output]).toEqual([1, expect.stringMatching(/replay\/memorable passes on both.*fails in 1 of 2/s)]);
});

test('the fixed workflow gives up where its selector is gone, and is skipped where there is none', {
  tag: '@slow',
}, async ({ shell }) => {
  const { rows } = await shell.playwright(['test', 'replay/', '--project=fixed-workflow'], { cwd: LAB });
  expect(rows).toMatchObject([{ scenario: 'replay/memorable', verdict: 'fail', reason: 'gave_up', control: null }]);
});
