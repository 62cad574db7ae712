import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { processTree, signalAll } from '../engine/agents/command/process-tree.ts';
import { unfinishedIn } from '../store/completeness.ts';
import { startModelServer } from './support/model-server.ts';
import { PASS, specOf, test } from './support/project.ts';
import { LAB, ROOT } from './support/run.ts';

test.skip(process.platform !== 'linux', "It finds a run's processes in /proc.");

// Playwright would keep these in the temporary folder, which must end empty.
const TRANSFORMS = join(ROOT, 'node_modules/.cache/skidpad-transforms');
const WORKER = /workerProcessEntry/;
const verdicts = ({ rows }) => rows.map(({ verdict }) => verdict);

/** A run's own processes, known by a mark in their environment. */
function markedRun(shell) {
  const [mark, temporary] = [randomUUID(), join(shell.folder, 'tmp')];
  mkdirSync(temporary);
  const commandOf = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
    } catch {
      return '';
    }
  };
  const find = (pattern) => processTree(-1, mark).filter((pid) => pattern.test(commandOf(pid)));
  return {
    env: { LAB_MARK: mark, TMPDIR: temporary, PWTEST_CACHE_DIR: TRANSFORMS, SKIDPAD_RUN: 'struck' },
    signal: (pattern, signal = 'SIGKILL') => signalAll(find(pattern), signal),
    alive: () => find(/./).map(commandOf),
    files: () => readdirSync(temporary, { recursive: true }).filter((name) => !/^tsx-|\/.*\//.test(name)),
  };
}

const fillDisk = (from) => (_, flag) => writeFileSync(flag, from);
const FAULTS = {
  'the browser is killed': {
    strike: (run) => run.signal(/^(?!.*--type=).*--remote-debugging-pipe/s),
    rows: ['pass', 'error', 'pass'],
    says: 'The browser closed during the trial',
  },
  "a tab's process is killed": {
    strike: (run) => run.signal(/--type=renderer/),
    rows: ['pass', 'error', 'pass'],
    says: 'A tab crashed during the trial',
  },
  'a worker is killed': {
    strike: (run) => run.signal(WORKER),
    rows: ['pass', 'error', 'pass'],
    says: 'worker process exited unexpectedly',
  },
  'Ctrl-C is pressed': {
    strike: (run) => run.signal(/playwright.test.cli|workerProcessEntry/, 'SIGINT'),
    hangs: true,
    rows: ['pass'],
    says: '"npx skidpad resume struck" runs the rest',
  },
  'the disk is full': { strike: fillDisk(''), rows: ['pass'], says: 'cannot be written (ENOSPC' },
  'the disk fills in the middle of a row': {
    strike: fillDisk('results.jsonl'),
    rows: ['pass'],
    says: 'make room, and run "npx skidpad resume struck"',
    isResumed: true,
  },
};

for (const [fault, { strike, hangs, rows, says, isResumed }] of Object.entries(FAULTS)) {
  test(`when ${fault}, finished rows are kept, nothing is left behind, and resume knows the rest`, {
    tag: '@slow',
  }, async ({ project, shell }) => {
    const run = markedRun(shell);
    const flag = join(shell.folder, 'disk-full');
    project.model = (_, index) => {
      if (index !== 1) return PASS;
      strike(run, flag);
      return hangs ? 'hang' : new Promise((resolve) => setTimeout(resolve, 500, PASS));
    };
    project.write('scenarios/s/zed.spec.ts', specOf('zed'));
    const diskFault = { LAB_DISK_FULL: flag, NODE_OPTIONS: `--require=${join(LAB, 'full-disk.cjs')}` };
    const struck = await project.run('--project=a', { ...run.env, ...diskFault });
    expect([verdicts(struck), struck.status > 0], struck.output).toEqual([rows, true]);
    expect(struck.output + struck.rows.map(({ error }) => error)).toContain(says);
    await expect.poll(run.alive).toEqual([]);
    expect(run.files()).toEqual([]);
    expect(unfinishedIn(struck.run.read())).toHaveLength(3 - rows.filter((verdict) => verdict === 'pass').length);
    if (!isResumed) return;

    const resumed = await project.skidpad('resume struck', run.env);
    expect([resumed.status, verdicts(resumed)], resumed.output).toEqual([0, ['pass', 'pass', 'pass']]);
    expect(resumed.rows[0]).toEqual(struck.rows[0]);
    expect(resumed.read('leaderboard.json')).toMatchObject({ complete: true, spentUsd: project.requests.length });
    expect(readdirSync(resumed.run.path, { recursive: true }).filter((name) => name.includes('.pid'))).toEqual([]);
  });
}

test('what a run leaves when all of its processes are killed, the next run clears', { tag: '@slow' }, async ({
  project,
  shell,
}) => {
  const run = markedRun(shell);
  project.model = (_, index) => (index > 0 ? PASS : (run.signal(/./) ?? 'hang'));
  const killed = await project.run('s/one --project=a', run.env);
  await expect.poll(run.alive).toEqual([]);
  const leavings = () => [
    ...run.files(),
    ...[killed.run.path, join(project.cwd, 'test-results')].flatMap((folder) => readdirSync(folder)),
  ];
  const left = leavings().filter(
    (name) => name.includes(`.pid${project.child.pid}-`) || name.includes('skidpad-browser'),
  );
  expect(left, 'a profile, the throttles, a place for seeded data, a claim and an output folder').toHaveLength(5);

  await project.run('s/one --project=a', { ...run.env, SKIDPAD_RUN: 'next' });
  expect([leavings().filter((name) => left.includes(name)), run.files()]).toEqual([[], []]);
});

test("a command agent's trial is an error when its browser or its worker is killed, and the agent is ended", {
  tag: '@slow',
}, async ({ shell }) => {
  test.slow();
  const run = markedRun(shell);
  const victims = [/^(?!.*--type=).*--user-data-dir=\S*skidpad-profile/s, WORKER];
  const server = await startModelServer((_, index) => void run.signal(victims[index]) ?? {});
  const { rows, output } = await shell.playwright(
    ['test', 'lab/note', '--project=command', '--repeat-each=2', '--workers=1'],
    {
      cwd: LAB,
      env: {
        ...run.env,
        SKIDPAD_AGENT: 'node agents/command.js waits',
        LAB_ARRIVED: server.url,
      },
    },
  );
  server.close();
  expect(rows, output).toMatchObject([
    { verdict: 'error', error: expect.stringContaining('The browser closed') },
    { verdict: 'error', error: expect.stringContaining('worker process exited') },
  ]);
  await expect.poll(run.alive).toEqual([]);
});
