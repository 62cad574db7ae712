import { expect } from '@playwright/test';
import { test } from '../support/run.ts';

test('MiniWoB++ rewards each reference, and neither doing nothing nor a second try', async ({ shell }) => {
  test.slow();
  const play = (...args) =>
    shell.playwright(['test', '--config=examples/miniwob', '--workers=1', ...args], {
      env: { SKIDPAD_SCREENSHOTS: 'off' },
    });

  const { rows, output, detail } = await play('--project=reference', '--project=noop', '--repeat-each=2');
  const expected = { reference: 'pass', noop: 'fail' };
  const surprises = rows.filter(({ project, verdict, error }) => error || verdict !== expected[project]);
  expect
    .soft(
      surprises.map(({ project, scenario, seed, error }) => [project, scenario, seed, error]),
      output,
    )
    .toEqual([]);
  const tasks = new Set(rows.map(({ scenario }) => scenario)).size;
  expect(tasks, output).toBeGreaterThanOrEqual(20);
  expect(rows).toHaveLength(tasks * 4);

  const goalsOn = (seed) =>
    rows
      .filter((row) => row.scenario === 'miniwob/login-user' && row.seed === seed)
      .map((row) => detail(row, 'summary').goal);
  const [[first, again], [second]] = [goalsOn(0), goalsOn(1)];
  expect(first).toMatch(/username "\w+"/);
  expect(again).toBe(first);
  expect(second).not.toBe(first);

  const retries = await play('--project=sloppy*', '--grep=enter-text @');
  expect(
    retries.rows.map(({ verdict, reason, error }) => [verdict, reason, error]),
    retries.output,
  ).toEqual(Array(3).fill(['fail', 'false_completion', null]));
});
