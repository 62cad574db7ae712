import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { processTree, signalAll } from '../engine/agents/command/process-tree.ts';
import { calling, startModelServer } from './support/model-server.ts';
import { LAB, ROOT, test } from './support/run.ts';

test.skip(process.platform !== 'linux', "It finds a run's processes in /proc.");

const GIVING_UP = calling('finish', { status: 'failure' });
// Playwright would keep these in the temporary folder, which must end empty.
const TRANSFORMS = join(ROOT, 'node_modules/.cache/skidpad-transforms');
const WORKER = /workerProcessEntry/;
const verdicts = ({ rows }) => rows.map(({ repeat, verdict }) => `${repeat} ${verdict}`).sort();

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
    files: () => readdirSync(temporary).filter((name) => !name.startsWith('tsx-')),
  };
}

const fillDisk = (from) => (_, flag) => writeFileSync(flag, from);
const FAULTS = {
  'the browser is killed': {
    strike: (run) => run.signal(/^(?!.*--type=).*--remote-debugging-pipe/s),
    rows: ['0 fail', '1 error', '2 fail'],
    says: 'The browser closed during the trial',
  },
  "a tab's process is killed": {
    strike: (run) => run.signal(/--type=renderer/),
    rows: ['0 fail', '1 error', '2 fail'],
    says: 'A tab crashed during the trial',
  },
  'a worker is killed': {
    strike: (run) => run.signal(WORKER),
    rows: ['0 fail', '1 error', '2 fail'],
    says: 'worker process exited unexpectedly',
    leavesFiles: true,
  },
  'Ctrl-C is pressed': {
    strike: (run) => run.signal(/playwright.test.cli|workerProcessEntry/, 'SIGINT'),
    hangs: true,
    rows: ['0 fail'],
    says: '"npx skidpad resume struck" runs the rest',
  },
  'the disk is full': { strike: fillDisk(''), rows: ['0 fail'], says: 'cannot be written (ENOSPC' },
  'the disk fills in the middle of a row': {
    strike: fillDisk('results.jsonl'),
    rows: ['0 fail'],
    says: 'make room, and run "npx skidpad resume struck"',
  },
};

for (const [fault, { strike, hangs, rows, says, leavesFiles }] of Object.entries(FAULTS)) {
  test(`when ${fault}, finished rows are kept, and resume completes the run`, async ({ shell }) => {
    test.slow();
    const run = markedRun(shell);
    const flag = join(shell.folder, 'disk-full');
    const server = await startModelServer((_, index) => {
      if (index !== 1) return GIVING_UP;
      strike(run, flag);
      return hangs ? 'hang' : new Promise((resolve) => setTimeout(resolve, 500, GIVING_UP));
    });
    const env = { ...run.env, SKIDPAD_PLUS_BASE_URL: server.url, SKIDPAD_OUT: shell.folder };
    const struck = await shell.playwright(['test', 'lab/note', '--project=plus', '--repeat-each=3', '--workers=1'], {
      cwd: LAB,
      env: { ...env, LAB_DISK_FULL: flag, NODE_OPTIONS: `--require=${join(LAB, 'full-disk.cjs')}` },
    });
    expect([verdicts(struck), struck.status > 0], struck.output).toEqual([rows, true]);
    expect(struck.output + struck.rows.map(({ error }) => error)).toContain(says);
    await expect.poll(run.alive).toEqual([]);
    if (!leavesFiles) expect(run.files()).toEqual([]);

    const resumed = await shell.skidpad(['resume', 'struck'], { cwd: LAB, env });
    server.close();
    expect([resumed.status, verdicts(resumed)], resumed.output).toEqual([0, ['0 fail', '1 fail', '2 fail']]);
    expect(resumed.rows.find(({ repeat }) => repeat === 0)).toEqual(struck.rows[0]);
    expect(resumed.read('leaderboard.json').complete).toBe(true);
    expect(readdirSync(resumed.run.path, { recursive: true }).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  });
}

test("a command agent's trial is an error when its browser or its worker is killed, and the agent is ended", async ({
  shell,
}) => {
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
