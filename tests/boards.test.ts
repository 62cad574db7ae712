import { expect } from '@playwright/test';
import { filterArguments } from '../cli/shared/scenarios.ts';
import { buildLeaderboard } from '../reporters/board/leaderboard.ts';
import { sectionsOf } from '../reporters/text/columns.ts';
import { isAskedFor } from '../store/boards.ts';
import { row, runOf } from './support/made-up-runs.ts';
import { test } from './support/run.ts';

const family = {
  file: '/home/real/app/specs/generated/gbr/read_later.spec.ts',
  tags: ['@generated', '@held-out'],
};
const byFile = (filter, scenario = family) => isAskedFor(scenario, { files: [filter], greps: [] });
const byGrep = (grep) => isAskedFor(family, { files: [], greps: [grep] });

test('a scenario with a board of its own is asked for by its tag, folder or file, and by nothing else', () => {
  const naming = [
    'generated',
    'specs/generated/gbr',
    'gbr/read_later',
    'read_later.spec.ts:7',
    String.raw`/gbr/read_later\.(spec|test)\.`,
  ];
  const passing = ['gbr', 'specs/', 'gbr/read', 'gen', '/home/real/app/specs', 'generated/billing', '.'];
  expect(naming.filter((filter) => !byFile(filter))).toEqual([]);
  expect(passing.filter((filter) => byFile(filter))).toEqual([]);
  expect(['@generated', '(@smoke|@generated)', '@held-out', '@generated-too', '@real'].map(byGrep)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(byFile('/home/real', { file: '/home/real/specs/real/wiki/edit.spec.ts', tags: ['real'] })).toBe(false);
  expect(isAskedFor({ ...family, tags: ['@held-out'] }, { files: [], greps: [] })).toBe(true);
});

test("the commands' filters name a family in the same ways", () => {
  const filters = [
    'generated',
    'generated/gbr/',
    'specs/generated/gbr/read_later.spec.ts',
    'gbr/read_later',
    'gbr/',
    'gbr',
  ];
  expect(filters.map((filter) => byFile(filterArguments([filter])[0]))).toEqual([true, true, true, true, false, false]);
});

test('families are never counted with the other scenarios', () => {
  const rows = [
    row('plus', 'gbr/a', 'pass', { costUsd: 1 }),
    row('plus', 'gbr/b', 'pass', { costUsd: 1 }),
    row('plus', 'gbr/c', 'fail', { costUsd: 5, tags: ['generated'] }),
  ];
  const board = buildLeaderboard(runOf(rows));
  expect(board.projects.map(({ board, passRate, costUsd }) => [board, passRate, costUsd])).toEqual([
    [undefined, 1, 2],
    ['generated', 0, 5],
  ]);
  expect(sectionsOf(board).map(({ title }) => title)).toEqual(['Models and agents', '@generated: Models and agents']);
});

test('a run leaves families out unless they are named, whatever its reporters', { tag: '@slow' }, async ({ shell }) => {
  const run = (...args) => shell.playwright(['test', '--project=noop', '--workers=1', ...args]);
  const own = '--reporter=./reporters/reporter.ts';
  const listed = await run('zilloft/', '--list', own);
  expect(listed.stdout).toContain('zilloft/save_home');
  expect(listed.stdout).not.toContain('zilloft/shortlist');
  expect((await run('zilloft/shortlist', '--list', own)).stdout).toContain('zilloft/shortlist');
  expect((await run('zilloft/short', own)).output).toContain('runs only when that tag');
  expect((await run('zilloft/short', '--reporter=line')).output).toContain('1 skipped');
});
