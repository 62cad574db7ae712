import { copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { calling, findRef, observationIn, startModelServer, turnOf } from './support/model-server.ts';
import { LAB, ROOT, test } from './support/run.ts';

const AT_ONCE = { 'retry-after-ms': '1' };
const click = (body, name) => calling('click', { target: findRef(observationIn(body), { role: 'button', name }) });
const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

test('each way that a model misbehaves gets its verdict and reason, and the run goes on', async ({ shell }) => {
  test.slow();
  const misbehaviours = [
    [(body) => click(body, 'Idle'), 'fail', 'loop'],
    [() => calling('finish', { status: 'success' }), 'fail', 'false_completion'],
    [() => calling('finish', { status: 'success', answer: '1' }), 'fail', 'wrong_answer'],
    [() => calling('finish', { status: 'failure' }, null), 'fail', 'gave_up'],
    [() => calling('click', '{"target": "e'), 'fail', 'loop'],
    [(body) => click(body, 'Count'), 'fail', 'step_budget'],
    [(body) => (turnOf(body) === 0 ? click(body, 'Wipe') : calling('finish', { status: 'success' })), 'fail', 'guard'],
    [() => ({ status: 429, headers: AT_ONCE }), 'error', 'provider'],
    [
      () => ({ status: 500, headers: AT_ONCE, body: { error: { message: 'Key sk-secret-0123456789 broke us' } } }),
      'error',
      'provider',
    ],
    [() => 'hang', 'fail', 'time_budget'],
  ];
  // Each repeat has a seed, and so a date, of its own; that tells the trials apart.
  const prompts = [];
  const server = await startModelServer((body) => {
    if (!prompts.includes(body.messages[1].content)) prompts.push(body.messages[1].content);
    return misbehaviours[prompts.length - 1][0](body);
  });
  const env = {
    SKIDPAD_PLUS_BASE_URL: server.url,
    SKIDPAD_PLUS_API_KEY: 'sk-secret-0123456789',
    SKIDPAD_MAX_STEPS: '6',
    SKIDPAD_TIME_LIMIT: '15',
  };
  const args = [
    'test',
    'lab/note',
    '--project=plus',
    '--workers=1',
    `--repeat-each=${misbehaviours.length}`,
    '--add-reporter=json',
  ];
  const { rows, status, output, read } = await shell.playwright(args, { cwd: LAB, env });
  server.close();

  expect(
    rows.map(({ verdict, reason }) => [verdict, reason]),
    output,
  ).toEqual(misbehaviours.map(([, ...ruling]) => ruling));
  expect(rows.map(({ seed }) => seed)).toEqual([...misbehaviours.keys()]);
  expect(rows[1]).toMatchObject({ tokens: { input: 1000, output: 100 }, costUsd: expect.closeTo(0.000_64, 9) });
  expect(rows[3]).toMatchObject({ tokens: null, costUsd: null });
  expect([rows[5].steps, status]).toEqual([6, 1]);
  expect(read('leaderboard.json')).toMatchObject({
    complete: true,
    errors: 2,
    projects: [{ project: 'plus', kind: 'model', overclaims: 3 }],
  });
  expect([output, ...filesUnder(shell.folder).map((file) => readFileSync(file, 'latin1'))].join()).not.toContain(
    'sk-secret',
  );
});

test('two shards, merged, give the rows of one run; one shard alone is incomplete', async ({ shell }) => {
  test.slow();
  const args = ['test', 'specs/lab/', '--project=reference', '--project=sloppy', '--repeat-each=2', '--workers=1'];
  const options = (env) => ({ cwd: LAB, env: { SKIDPAD_SEED: '5', ...env } });
  const whole = await shell.playwright(args, options());
  const blobs = join(shell.folder, 'blobs');
  mkdirSync(blobs);

  const merges = [];
  for (const shard of [1, 2]) {
    const file = join(shell.folder, `shard-${shard}`, 'report.zip');
    await shell.playwright(
      [...args, `--shard=${shard}/2`, '--add-reporter=blob'],
      options({ PLAYWRIGHT_BLOB_OUTPUT_FILE: file }),
    );
    copyFileSync(file, join(blobs, `report-${shard}.zip`));
    merges.push(await shell.playwright(['merge-reports', '--config=playwright.config.ts', blobs], { cwd: LAB }));
  }

  const [half, merged] = merges;
  const comparable = ({ rows }) => rows.map((row) => JSON.stringify({ ...row, durationMs: 0 })).sort();
  const layout = ({ run }) =>
    filesUnder(run.path)
      .map((file) => file.slice(run.path.length))
      .sort();
  expect(whole.rows.length, whole.output).toBe(6);
  expect(comparable(merged), merged.output).toEqual(comparable(whole));
  expect(layout(merged)).toEqual(layout(whole));
  expect(merged.read('manifest.json').trials).toEqual(whole.read('manifest.json').trials);
  expect(merged.read('leaderboard.json')).toMatchObject({ complete: true, unaudited: ['lab/page'] });
  expect(half.read('leaderboard.json')).toMatchObject({ complete: false, missingShards: [2] });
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

  const results = filesUnder(join(shell.folder, 'allure'))
    .filter((file) => file.endsWith('-result.json'))
    .map((file) => readFileSync(file, 'utf8'));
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

test("the runner lets go of a finished trial's steps, and reporters still read them whole", async ({ shell }) => {
  const [witness, notes] = [join(ROOT, 'tests', 'support', 'step-witness.ts'), join(shell.folder, 'witness.json')];
  const { output } = await shell.playwright(
    ['test', 'specs/gbr/steepest', '--project=sloppy', '--project=reference', `--add-reporter=${witness}`],
    { env: { WITNESS: notes, SKIDPAD_SCREENSHOTS: 'steps' } },
  );
  const { early, late, packed, allureSteps, stillHeld } = JSON.parse(readFileSync(notes, 'utf8'));
  expect(packed, output).toEqual([true, false]);
  expect(JSON.stringify(late[0])).toContain('Check: names the steepest fall');
  expect(late).toEqual(early);
  expect([allureSteps > 10, stillHeld]).toEqual([true, 0]);
});

test('a run cut short keeps its rows, and says that it is incomplete', async ({ shell }) => {
  const { rows, read } = await shell.playwright(
    ['test', 'specs/broken/', '--project=noop', '--workers=1', '--max-failures=1'],
    { cwd: LAB },
  );
  expect([rows.length, read('leaderboard.json').missingTrials]).toEqual([1, 3]);
});

for (const [mistake, args, env, message] of [
  [
    'a missing key',
    ['--project=plus'],
    {},
    'The project "plus" has no API key. Set DASHSCOPE_API_KEY or SKIDPAD_PLUS_API_KEY',
  ],
  ['an unknown alias', ['--project=pluss'], {}, 'Project(s) "pluss" not found. Available projects: "default", "plus"'],
  [
    'a missing browser',
    [],
    { SKIDPAD_BROWSER: 'no-such-browser' },
    'SKIDPAD_BROWSER is "no-such-browser", which is not an executable',
  ],
  ['a bad seed', [], { SKIDPAD_SEED: 'abc' }, 'SKIDPAD_SEED is "abc"; set it to a whole number.'],
  ['a run id that is a path', [], { SKIDPAD_RUN: '../up' }, 'SKIDPAD_RUN is "../up"'],
]) {
  test(`${mistake} stops the run with one message`, async ({ shell }) => {
    const { status, output, run } = await shell.playwright(['test', 'specs/gbr/', ...args], { env });
    expect([status, output.split(message).length - 1, run.exists()], output).toEqual([1, 1, false]);
  });
}

test('two scenarios of one name are refused before either runs', async ({ shell }) => {
  const { status, output, rows } = await shell.playwright(['test', 'specs/twins/'], { cwd: LAB });
  expect([status, rows]).toEqual([1, []]);
  expect(output).toContain('are both twins/two--same. Give each a title or a file of its own.');
});
