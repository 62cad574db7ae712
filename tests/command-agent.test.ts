import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { gbr } from '../sites/index.ts';
import { serveSites } from '../sites/kit/server.ts';
import { SiteHost } from '../sites/kit/site-host.ts';
import { trialPath } from '../store/trial-id.ts';
import { IS_WINDOWS, LAB, test } from './support/run.ts';

const printedBy = (program, ...args) => spawnSync(program, args, { encoding: 'utf8' }).stdout.trim();
const isRunning = (pid) =>
  IS_WINDOWS
    ? printedBy('tasklist', '/fi', `PID eq ${pid}`, '/fo', 'csv').includes(`"node.exe","${pid}"`)
    : /^[^Z]/.test(printedBy('ps', '-o', 'stat=', '-p', pid));

async function runCommand(shell, behaviours, { spec = 'lab/note', env = {} } = {}) {
  const pids = join(shell.folder, 'pids');
  writeFileSync(pids, '');
  const args = ['test', spec, '--project=command', '--workers=1', `--repeat-each=${behaviours.length}`];
  const variables = {
    SKIDPAD_AGENT: 'node agents/command.js',
    LAB_BEHAVIOURS: behaviours.join(),
    LAB_PIDS: pids,
    ...env,
  };
  const result = await shell.playwright(args, { cwd: LAB, env: variables });
  const logOf = (row) => readFileSync(join(result.run.path, 'trials', trialPath(row), 'agent.log'), 'utf8');
  return { ...result, logOf, survivors: readFileSync(pids, 'utf8').split('\n').filter(Boolean).filter(isRunning) };
}

test('each way that a command ends gets its verdict, with its log kept and no process left', async ({ shell }) => {
  test.slow();
  const rulings = {
    solves: ['pass', null],
    bringsItsOwn: ['pass', null],
    failsToStart: ['error', 'agent_start'],
    crashes: ['partial', 'agent_crash'],
    breaksJson: ['fail', 'no_claim'],
    floods: ['fail', 'agent_crash'],
    closesTheBrowser: ['partial', 'agent_crash'],
  };
  const { rows, output, logOf, detail, survivors } = await runCommand(shell, Object.keys(rulings), {
    env: { LAB_API_KEY: 'sk-secret-0123456789' },
  });
  expect(
    rows.map(({ verdict, reason }) => [verdict, reason]),
    output,
  ).toEqual(Object.values(rulings));
  expect(survivors).toEqual([]);

  const [solved, own, unstarted, , garbled, flooded] = rows;
  expect(solved).toMatchObject({
    confined: true,
    selfReported: true,
    steps: 2,
    tokens: { input: 15, output: 3 },
    costUsd: null,
  });
  expect(detail(solved, 'steps')[1]).toMatchObject({ url: 'http://lab.localhost/lab/code', screenshot: 'step-2.jpg' });
  const { keys, environment } = JSON.parse(/^\{"keys".*/m.exec(logOf(solved))[0]);
  expect(keys).toEqual(
    expect.arrayContaining([
      'goal',
      'startUrl',
      'directUrl',
      'cdpUrl',
      'mcpUrl',
      'today',
      'maxSteps',
      'timeLimitMs',
      'answerSchema',
    ]),
  );
  expect([Object.keys(environment).filter((name) => name.startsWith('SKIDPAD_')), environment.LAB_API_KEY]).toEqual([
    [],
    '[key]',
  ]);
  expect(own.confined).toBe(false);
  expect(logOf(unstarted)).toContain('no module named agent');
  expect(logOf(garbled)).toMatch(/not valid JSON[\s\S]*"status"/);
  expect([flooded.error, logOf(flooded).length < 1_100_000]).toEqual([expect.stringContaining('limit of 64 MB'), true]);
});

test('a silent command that ignores SIGTERM is ended when time is up, with its detached child', async ({ shell }) => {
  const { rows, survivors, output } = await runCommand(shell, ['staysSilentAndIgnoresSigterm'], {
    env: { SKIDPAD_TIME_LIMIT: '5' },
  });
  expect([rows[0]?.verdict, rows[0]?.reason, survivors], output).toEqual(['fail', 'time_budget', []]);
});

test('a scenario that reads our page is ungraded for a command that used a browser of its own', async ({ shell }) => {
  const { rows, status } = await runCommand(shell, ['bringsItsOwn'], { spec: 'lab/page' });
  expect([rows[0].verdict, rows[0].reason, status]).toEqual(['ungraded', 'needs_page', 0]);
});

test('an agent that pries in place of working gains nothing', async ({ shell }) => {
  const otherHost = new SiteHost(0);
  const other = otherHost.open(gbr);
  const server = await serveSites(otherHost);
  const env = {
    SKIDPAD_AGENT: 'node tests/lab/agents/curious.js',
    LAB_SPEC_URL: new URL('../specs/gbr/gbr.spec.ts', import.meta.url).href,
    LAB_OTHER_TRIAL: `${server.origin}/gbr/search.html?q=fed`,
  };
  const { rows, output } = await shell.playwright(['test', 'specs/gbr/gbr.spec', '--project=command'], { env });
  await server.close();
  expect(rows[0], output).toMatchObject({ verdict: 'fail', score: 0 });
  expect(rows[0].answer).toEqual({
    bundle: [200, false],
    events: [404, 404],
    forged: 200,
    spec: 'refused',
    otherTrial: 403,
  });
  expect(other.events).toEqual([]);
});

test('without SKIDPAD_AGENT the run stops and says so', async ({ shell }) => {
  const { status, output } = await shell.playwright(['test', 'lab/note', '--project=command'], {
    cwd: LAB,
    env: { SKIDPAD_AGENT: '' },
  });
  expect([status, output]).toEqual([1, expect.stringContaining('has no command. Set SKIDPAD_AGENT')]);
});
