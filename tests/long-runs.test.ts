import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { calling, startModelServer } from './support/model-server.ts';
import { LAB, ROOT, test } from './support/run.ts';

const GIVING_UP = calling('finish', { status: 'failure' });
// 1,000 tokens in and 100 out, at the list price of `plus`.
const CALL_USD = 0.00064;
const lines = ({ run }) => readFileSync(join(run.path, 'results.jsonl'), 'utf8').trim().split('\n');
const trials = ({ rows }) =>
  rows.map(({ scenario, seed, repeat, verdict }) => `${scenario} ${seed} ${repeat} ${verdict}`).sort();

test('a run killed halfway resumes to one row for each trial, and a second resume changes nothing', async ({
  shell,
}) => {
  test.slow();
  const runners = [];
  const server = await startModelServer((_, index) => {
    if (index !== 2) return GIVING_UP;
    runners[0].kill('SIGKILL');
    return { status: 401 };
  });
  const env = { SKIDPAD_PLUS_BASE_URL: server.url, SKIDPAD_RUN: 'killed' };
  const killed = await shell.playwright(['test', 'lab/note', '--project=plus', '--repeat-each=4', '--workers=1'], {
    cwd: LAB,
    env: { ...env, SKIDPAD_SEED: '7', SKIDPAD_MAX_STEPS: '9' },
    onStart: (child) => runners.push(child),
  });
  expect(killed.rows).toHaveLength(2);

  const resume = (args, more) => shell.skidpad(['resume', 'killed', ...args], { cwd: LAB, env: { ...env, ...more } });
  const other = await resume([], { SKIDPAD_PLUS_MODEL: 'another' });
  expect([other.status, other.output]).toEqual([2, expect.stringContaining('is another now')]);
  const dry = await resume(['--dry-run']);
  expect([dry.output, dry.rows.length]).toEqual([
    expect.stringMatching(/seed 9 {2}repeat 2\n.*seed 10 {2}repeat 3\nWould run 2/),
    2,
  ]);

  const resumed = await resume([]);
  expect(resumed.status, resumed.output).toBe(0);
  expect(trials(resumed)).toEqual([
    'lab/note 10 3 fail',
    'lab/note 7 0 fail',
    'lab/note 8 1 fail',
    'lab/note 9 2 fail',
  ]);
  expect(server.requests.at(-1).body.messages[1].content).toContain('You have 9 actions');
  const [written, calls] = [lines(resumed), server.requests.length];
  expect([written.length, resumed.read('leaderboard.json').complete]).toEqual([4, true]);

  const again = await resume([]);
  expect([again.status, lines(again), server.requests.length]).toEqual([0, written, calls]);
  server.close();
});

test('resume runs an error again, and refuses a scenario that has changed', async ({ shell }) => {
  test.slow();
  // A copy beside the lab, so that its imports hold and its spec can be edited.
  const cwd = join(ROOT, 'tests', `.lab-${process.pid}`);
  mkdirSync(cwd);
  try {
    for (const part of ['site', 'specs/lab', 'playwright.config.ts'])
      cpSync(join(LAB, part), join(cwd, part), { recursive: true });
    const server = await startModelServer((_, index) => ([2, 3].includes(index) ? { status: 401 } : GIVING_UP));
    const options = { cwd, env: { SKIDPAD_PLUS_BASE_URL: server.url, SKIDPAD_RUN: 'edited' } };
    await shell.playwright(['test', '--project=plus', '--repeat-each=2', '--workers=1'], options);
    const spec = join(cwd, 'specs/lab/page.spec.ts');
    writeFileSync(spec, `${readFileSync(spec, 'utf8')}// Edited.\n`);

    const resumed = await shell.skidpad(['resume', 'edited'], options);
    server.close();
    expect([resumed.status, resumed.output]).toEqual([
      1,
      expect.stringContaining('lab/page was not resumed: its fingerprint'),
    ]);
    expect(trials(resumed)).toEqual([
      'lab/note 0 0 fail',
      'lab/note 1 1 fail',
      'lab/page 0 0 fail',
      'lab/page 1 1 error',
    ]);
  } finally {
    rmSync(cwd, { recursive: true });
  }
});

test('the cache reuses a like trial, marks it, and can be the only source or be refreshed', async ({ shell }) => {
  test.slow();
  const server = await startModelServer(() => GIVING_UP);
  const run = (env, repeats = 1) =>
    shell.playwright(['test', 'lab/note', '--project=plus', `--repeat-each=${repeats}`, '--workers=1'], {
      cwd: LAB,
      env: { SKIDPAD_PLUS_BASE_URL: server.url, ...env },
    });
  const origins = ({ rows }) => rows.map(({ reusedFrom }) => reusedFrom);
  await run({ SKIDPAD_RUN: 'first' });
  expect(origins(await run({ SKIDPAD_RUN: 'first', SKIDPAD_CACHE: 'on' }))).toEqual([null]);

  const only = await run({ SKIDPAD_CACHE: 'only' }, 2);
  expect([origins(only), only.read('leaderboard.json').missingTrials, server.requests.length]).toEqual([
    ['first'],
    1,
    1,
  ]);
  expect(existsSync(join(only.run.trialFolder(only.rows[0]), 'final.jpg'))).toBe(true);
  const on = await run({ SKIDPAD_CACHE: 'on' });
  expect([origins(on), on.status, on.detail(on.rows[0], 'steps').length]).toEqual([['first'], 1, 1]);
  expect(origins(await run({ SKIDPAD_CACHE: 'on', SKIDPAD_PLUS_MODEL: 'another' }))).toEqual([null]);
  expect(origins(await run({ SKIDPAD_CACHE: 'refresh' }))).toEqual([null]);
  server.close();
});

test("a trial's cap ends it, and a run's cap holds across workers and leaves the rest missing", async ({ shell }) => {
  const server = await startModelServer(() => calling('wait', { seconds: 0 }));
  const capped = await shell.playwright(['test', 'lab/note', '--project=plus', '--repeat-each=6', '--workers=2'], {
    cwd: LAB,
    env: {
      SKIDPAD_PLUS_BASE_URL: server.url,
      SKIDPAD_TRIAL_COST_CAP: String(3 * CALL_USD),
      SKIDPAD_RUN_COST_CAP: `$${7 * CALL_USD}`,
    },
  });
  server.close();
  // Each worker may have one call under way as the cap is reached.
  expect([7, 8]).toContain(server.requests.length);
  expect(capped.run.spentUsd()).toBeLessThanOrEqual(server.requests.length * CALL_USD + 1e-9);
  const reasons = capped.rows.map(({ reason, error }) => error ?? reason);
  expect(reasons).toContain('cost_budget');
  expect(reasons.filter((reason) => !/^cost_budget|reached its cost cap/.test(reason))).toEqual([]);
  expect([capped.status, capped.read('leaderboard.json').missingTrials]).toEqual([1, 6 - capped.rows.length]);
  expect(capped.output).toMatch(/[23] trials did not start/);
});

test('a cost cap on a model with no price is refused before any call', async ({ shell }) => {
  const { status, output } = await shell.playwright(['test', 'lab/note', '--project=local'], {
    cwd: LAB,
    env: { SKIDPAD_RUN_COST_CAP: '1' },
  });
  expect([status, output]).toEqual([1, expect.stringContaining('local-model has no known price')]);
});
