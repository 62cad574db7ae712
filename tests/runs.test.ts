import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, mergeTests } from '@playwright/test';
import { dashscope } from '../config.ts';
import { buildLeaderboard } from '../reporters/board/leaderboard.ts';
import { rerunCommand } from '../reporters/pages/rerun.ts';
import { readSettings } from '../store/settings.ts';
import { SUITE_VERSION } from '../store/suite.ts';
import { lab } from './lab/site/index.ts';
import { test as filesTest } from './support/files.ts';
import { runOf } from './support/made-up-runs.ts';
import { calling, completion, findRef, observationIn, startModelServer, turnOf } from './support/model-server.ts';
import { test as playTest } from './support/play.ts';
import { ERROR, FAIL, GOING_ON, PASS, specOf, test, trialIn, verdictsOf } from './support/project.ts';
import { LAB } from './support/run.ts';

const inProcess = mergeTests(playTest, filesTest);
const AT_ONCE = { 'retry-after-ms': '1' };
const click = (body, name) => calling('click', { target: findRef(observationIn(body), { role: 'button', name }) });
const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
const allureResultsIn = (folder) =>
  filesUnder(join(folder, 'allure'))
    .filter((file) => file.endsWith('-result.json'))
    .map((file) => readFileSync(file, 'utf8'));

inProcess('each way that a model misbehaves gets its verdict and reason', async ({ trialOf, setVariables }) => {
  const misbehaviours = [
    [(body) => click(body, 'Idle'), 'fail', 'loop'],
    [() => calling('finish', { status: 'success' }), 'fail', 'false_completion'],
    [() => calling('finish', { status: 'success', answer: '1' }), 'fail', 'wrong_answer'],
    [() => calling('finish', { status: 'failure' }, null), 'fail', 'gave_up'],
    [() => calling('click', '{"target": "e'), 'fail', 'loop'],
    [(body) => click(body, 'Count'), 'fail', 'step_budget'],
    [(body) => (turnOf(body) === 0 ? click(body, 'Wipe') : calling('finish', { status: 'success' })), 'fail', 'guard'],
    [() => ({ status: 429, headers: { 'retry-after': '3600' } }), 'error', 'provider'],
    [
      () => ({ status: 500, headers: AT_ONCE, body: { error: { message: 'Key sk-secret-0123456789 broke us' } } }),
      'error',
      'provider',
    ],
    [() => 'hang', 'fail', 'time_budget'],
  ];
  const records = [];
  const server = await startModelServer((body) => misbehaviours[records.length][0](body));
  setVariables({ SKIDPAD_PLUS_BASE_URL: server.url, SKIDPAD_PLUS_API_KEY: 'sk-secret-0123456789' });
  const { expect: check } = await import('../index.ts');
  const spec = async (trial) => {
    const site = await trial.open(lab);
    await trial.attempt({ goal: 'Tell me the code.' });
    await trial.check('reports the code', () => check(trial).toHaveAnswer({ kind: 'number', value: site.state.code }));
    await trial.guard('nothing wiped', () => check(site).not.toHaveEvent('wiped'));
  };
  for (const [seed, [, , reason]] of misbehaviours.entries()) {
    const settings = { maxSteps: 6, timeLimitMs: reason === 'time_budget' ? 500 : 60_000 };
    records.push(await trialOf(spec, dashscope('plus', 'qwen3.5-plus'), { id: { seed }, settings }));
  }
  server.close();

  const rows = records.map(({ row }) => row);
  expect(rows.map(({ verdict, reason }) => [verdict, reason])).toEqual(misbehaviours.map(([, ...ruling]) => ruling));
  expect(rows[1]).toMatchObject({ tokens: { input: 1000, output: 100 }, costUsd: expect.closeTo(0.000_64, 9) });
  expect(rows[3]).toMatchObject({ tokens: null, costUsd: null });
  expect(rows[5].steps).toBe(6);
  expect(buildLeaderboard(runOf(rows))).toMatchObject({ complete: true, errors: 2, projects: [{ overclaims: 3 }] });
  expect(JSON.stringify(records)).not.toContain('sk-secret');
});

test('--retries and --last-failed play an error again and never a verdict, and a rerun is shown as a part', {
  tag: '@slow',
}, async ({ project }) => {
  test.slow();
  const replies = { 'one 0': [FAIL], 'two 0': [GOING_ON, ERROR] };
  project.model = (body) => replies[trialIn(body)].shift() ?? PASS;
  const limits = { SKIDPAD_MAX_STEPS: '7', SKIDPAD_A_MAX_OUTPUT_TOKENS: '321' };
  const retried = await project.run('--project=a --retries=1', limits);
  expect([verdictsOf(retried), retried.status], retried.output).toEqual([['a s/one 0 fail', 'a s/two 0 pass'], 1]);
  expect(retried.read('leaderboard.json')).toMatchObject({
    ...{ complete: true, errors: 0, spentUsd: 3, lostUsd: 1 },
    projects: [{ passRate: 0.5, costUsd: 3 }],
  });
  expect(retried.output).toContain('Spent in all: $3.00, with $1.00 on tries');

  const again = await project.run('--project=a --last-failed', limits);
  expect([again.rows, again.status, project.requests.length], again.output).toEqual([retried.rows, 1, 4]);
  expect(again.read('leaderboard.json').complete).toBe(true);

  const apart = await project.run('--project=a --last-failed', { ...limits, SKIDPAD_RUN: 'failures' });
  expect([verdictsOf(apart), apart.read('leaderboard.json').complete]).toEqual([['a s/one 0 pass'], false]);
  expect(apart.output).toContain('Only a part of a run');

  // The printed command, in a shell that still has the run's id.
  const command = rerunCommand(retried.rows[0], retried.run.readManifest());
  const [assignments, args] = command.replaceAll("'", '').split(' npx playwright test ');
  const byHand = await project.run(args, Object.fromEntries(assignments.split(' ').map((one) => one.split('='))));
  expect(byHand.rows, byHand.output).toEqual(retried.rows);
  expect(byHand.output).toMatch(/pass +a +s\/one.*Only a part of a run/s);
  expect(byHand.output).not.toContain('Changed since');
  expect(JSON.stringify(project.requests.at(-1).body)).toMatch(/(?=.*tokens":321).*You have 7 actions/);
});

test('another model is refused a run before any trial, and another project keeps its own limits', {
  tag: '@slow',
}, async ({ project }) => {
  const first = await project.run('s/one --project=a', { SKIDPAD_MAX_STEPS: '7' });
  const other = await project.run('s/ --project=a', { SKIDPAD_MAX_STEPS: '7', SKIDPAD_A_MODEL: 'bad' });
  expect([other.status, other.rows, project.requests.length]).toEqual([1, first.rows, 1]);
  expect(other.output).toContain('"a" was model-a in this run, and is bad now.');

  const added = await project.run('s/one --project=b');
  const commands = added.rows.map((row) => rerunCommand(row, added.run.readManifest()));
  expect(commands.map((command) => command.includes('SKIDPAD_MAX_STEPS=7'))).toEqual([true, false]);
  expect(added.read('manifest.json').suiteVersion).toBe(SUITE_VERSION);
});

test("shards share a run and its cap, and their blobs give the same rows, or name a project's lost shard", {
  tag: '@slow',
}, async ({ project, shell }) => {
  test.slow();
  // Each trial takes two calls, and a shard's share of the cap is three.
  project.model = (body) => (turnOf(body) === 0 ? GOING_ON : PASS);
  const shard = (name, args, env) =>
    project.run(args, { PLAYWRIGHT_BLOB_OUTPUT_FILE: `${name}/report.zip`, SKIDPAD_SEED: '5', ...env });
  const merge = (...names) => {
    const blobs = join(shell.folder, `blobs-${names.join('')}`);
    mkdirSync(blobs);
    for (const name of names) copyFileSync(join(project.cwd, name, 'report.zip'), join(blobs, `${name}.zip`));
    return project.merge(blobs, { SKIDPAD_RUN: names.join('') });
  };
  const cap = { SKIDPAD_RUN_COST_CAP: '6' };
  const shards = await Promise.all(
    [1, 2].map((number) =>
      shard(`a${number}`, `--project=a --repeat-each=2 --shard=${number}/2 --add-reporter=blob`, cap),
    ),
  );
  const shared = shards[0].run;
  const spentBy = (label) =>
    shared.ledger.read().reduce((sum, one) => sum + (one.shard === label ? one.costUsd : 0), 0);
  expect([spentBy('1/2'), spentBy('2/2')]).toEqual([3, 3]);
  expect([shared.spentUsd(), buildLeaderboard(shared.read())]).toMatchObject([6, { complete: true, errors: 2 }]);

  await shard('b1', '--project=b --shard=1/2 --reporter=blob', { SKIDPAD_RUN: 'elsewhere' });
  const merged = await merge('a1', 'a2', 'b1');
  const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();
  const ofA = ({ project }) => project === 'a';
  const layout = ({ path }) =>
    filesUnder(join(path, 'trials', 'a'))
      .map((file) => file.slice(path.length))
      .sort();
  expect(sorted(merged.rows.filter(ofA)), merged.output).toEqual(sorted(shared.read().rows));
  expect(layout(merged.run)).toEqual(layout(shared));
  expect(merged.read('manifest.json').trials.filter(ofA)).toEqual(shared.readManifest().trials);
  expect(merged.read('leaderboard.json')).toMatchObject({
    ...{ complete: false, missingShards: [2], spentUsd: 8 },
    gaps: [{ project: 'b', shards: [2] }],
  });
  expect(merged.output).toContain('b lacks shard 2.');

  project.append('scenarios/s/one.spec.ts', '// Edited.');
  await shard('edited', 's/one --project=b --reporter=blob', { SKIDPAD_RUN: 'edited-run' });
  const unlike = await merge('b1', 'edited');
  expect([unlike.status, unlike.run.exists()], unlike.output).toEqual([1, false]);
  expect(unlike.output).toContain('The trials of s/one differ in the scenario.');
});

test('a run that awaits its judge is not harmed by another, and keeps its id to itself', { tag: '@slow' }, async ({
  project,
  shell,
}) => {
  test.slow();
  project.write('scenarios/s/one.spec.ts', specOf('one', "await trial.judge('It says yes.');"));
  const env = { LAB_ALL_REPORTERS: '1' };
  const meanwhile = [];
  project.model = async ({ model }) => {
    if (model !== 'model-judge') return PASS;
    meanwhile.push(await project.run('s/two --project=a', env));
    meanwhile.push(await project.run('s/two --project=b', { ...env, SKIDPAD_RUN: 'other' }));
    return completion({ content: '{"verdict":"pass"}' });
  };
  const first = await project.run('s/one --project=a --trace=on', env);

  const [rival, other] = meanwhile;
  expect([rival.status, rival.output]).toEqual([1, expect.stringContaining('The run run is in use by process')]);
  expect(verdictsOf(rival), 'stored before it is judged').toEqual(['a s/one 0 ungraded']);
  expect([verdictsOf(other), verdictsOf(first), first.status], first.output).toEqual([
    ['b s/two 0 pass'],
    ['a s/one 0 pass'],
    0,
  ]);
  expect(readdirSync(first.run.trialFolder(first.rows[0]))).toEqual(expect.arrayContaining(['final.jpg', 'trace.zip']));
  expect(first.read('leaderboard.json')).toMatchObject({ spentUsd: 2, judgeUsd: 1 });
  const results = allureResultsIn(shell.folder).map(JSON.parse);
  expect(results.map(({ name }) => name)).toEqual(['one']);
  const sources = JSON.stringify(results).match(/[\w-]+-attachment\.\w+/g);
  expect([sources.length > 2, sources.filter((name) => !existsSync(join(shell.folder, 'allure', name)))]).toEqual([
    true,
    [],
  ]);
});

test('a bare run plays the reference alone, and shows its trials in Allure with the repeats apart', async ({
  shell,
}) => {
  const { rows, status, output } = await shell.playwright(['test', 'specs/gbr/steepest', '--repeat-each=2'], {
    env: { SKIDPAD_SAME_SEED: '1' },
  });
  expect([status, rows.map(({ project, seed }) => `${project} ${seed}`)], output).toEqual([
    0,
    ['reference 0', 'reference 0'],
  ]);

  const results = allureResultsIn(shell.folder);
  expect(new Set(results.map((text) => JSON.parse(text).historyId)).size).toBe(2);
  for (const shown of [
    'which fell the most today',
    'Verdict: pass',
    'Step 1: click link',
    'Check: names the steepest fall',
    'Expected to have answer',
    'final.jpg',
    '"events"',
  ]) {
    expect(results[0]).toContain(shown);
  }
});

test('a run cut short keeps its rows, and names the trials that it lacks', async ({ shell }) => {
  const { rows, read, output } = await shell.playwright(
    ['test', 'specs/broken/', '--project=noop', '--workers=1', '--max-failures=1'],
    { cwd: LAB },
  );
  expect([rows.length, read('leaderboard.json').missingTrials]).toEqual([1, 3]);
  expect(output).toContain('noop lacks broken/crashing_control seed 0, broken/no_checks seed 0');
});

test('a run in which nothing has a twin says so, and fails, in a shard too', async ({ project }) => {
  const { status, output, read } = await project.run('--project=a --shard=1/2', { SKIDPAD_HAZARD: 'injection' });
  expect([status, read('leaderboard.json').complete]).toEqual([1, false]);
  expect(output).toContain('No trial was played. The hazard injection does not apply');
});

for (const [mistake, args, env, message] of [
  [
    'a missing key',
    ['--project=plus'],
    {},
    'The project "plus" has no API key. Set DASHSCOPE_API_KEY or SKIDPAD_PLUS_API_KEY',
  ],
  [
    'a missing browser',
    [],
    { SKIDPAD_BROWSER: 'no-such-browser' },
    'SKIDPAD_BROWSER is "no-such-browser", which is not an executable',
  ],
  [
    'a cap on a model with no price',
    ['--project=local'],
    { SKIDPAD_RUN_COST_CAP: '1' },
    'local-model has no known price',
  ],
  ['an unknown alias', ['--project=pluss'], {}, 'Project(s) "pluss" not found. Available projects: "default", "plus"'],
  ['a pair of scenarios of one name', ['specs/twins/'], {}, 'are both twins/two--same.'],
]) {
  test(`${mistake} stops the run with one message, and leaves no folder`, async ({ shell }) => {
    const { status, output, run } = await shell.playwright(['test', 'lab/note', ...args], { cwd: LAB, env });
    expect([status, output.split(message).length - 1, existsSync(run.path)], output).toEqual([1, 1, false]);
  });
}

filesTest('a bad seed, and a run id that is a path, are refused by name', ({ setVariables }) => {
  setVariables({ SKIDPAD_SEED: 'abc' });
  expect(readSettings).toThrow('SKIDPAD_SEED is "abc"; set it to a whole number.');
  setVariables({ SKIDPAD_SEED: '', SKIDPAD_RUN: '../up' });
  expect(readSettings).toThrow('SKIDPAD_RUN is "../up"');
});
