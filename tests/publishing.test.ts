import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { parse } from 'yaml';
import { exportCommand } from '../cli/commands/export.ts';
import { detailsOf } from '../engine/formats/task/task.ts';
import { addToHistory } from '../reporters/history/site.ts';
import { RunFolder } from '../store/run-folder.ts';
import { TrialId } from '../store/schema.ts';
import { trialPath } from '../store/trial-id.ts';
import { readTasks, test } from './support/files.ts';
import { judgement } from './support/made-up-runs.ts';
import { calling, completion, startModelServer } from './support/model-server.ts';
import { IS_WINDOWS, ROOT } from './support/run.ts';

const SECRET = 'quillwort';
const CRITERIA = `The agent's answer agrees with this one: ${SECRET}`;
const TASK = { task_id: 'one', category: 'Plants', confirmed_task: `Find ${SECRET}.`, answer: SECRET };

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
const filesQuoting = (folder, word) => filesIn(folder).filter((file) => readFileSync(file).includes(word));

/** A run as version 0.1 stored it, with no tag: a judged task of BU Bench, one that broke, and a task of the user's. */
function storeOldRun(path, runId = 'old') {
  const read = (name) => JSON.parse(readFileSync(join(ROOT, 'tests/stored/format-1', name), 'utf8').split('\n{')[0]);
  const base = { ...read('results.jsonl'), site: 'web', tags: ['web'], control: null, checks: [], costUsd: 0.25 };
  const rowOf = (title, rest) => ({ ...base, scenario: `web/${title}`, title, ...rest });
  const judged = { ...judgement('pass', `It names ${SECRET}.`), criteria: CRITERIA, extractedAnswer: SECRET };
  const rows = [
    rowOf('judged', { answer: SECRET, judge: judged }),
    rowOf('broken', { answer: null, verdict: 'error', reason: 'provider', error: `Refused: ${SECRET}` }),
    rowOf('own', { answer: 'tulip', judge: judgement('pass', 'It names a tulip.') }),
  ];
  const write = (name, content) => {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  };
  const manifest = read('manifest.json');
  write('manifest.json', JSON.stringify({ ...manifest, runId, trials: rows.map((row) => TrialId.parse(row)) }));
  write(
    'results.jsonl',
    [{ ...rows[1], scenario: 'web/judged' }, ...rows].map((row) => `${JSON.stringify(row)}\n`).join(''),
  );
  write('export-chat.jsonl', SECRET);
  for (const row of rows) {
    const word = row.title === 'own' ? 'tulip' : SECRET;
    const step = { action: 'finish', args: { answer: word }, targets: {}, url: '', durationMs: 1, observation: 0 };
    const files = { summary: { ...row, goal: `Find ${word}.`, blocked: [] }, steps: [step], observations: [word] };
    for (const [name, value] of Object.entries(files))
      write(`trials/${trialPath(row)}/${name}.json`, JSON.stringify(value));
    write(`trials/${trialPath(row)}/final.jpg`, word);
  }
  return new RunFolder(path);
}

test('a task of BU Bench is marked however it comes, and its test does not show its goal', ({ save }) => {
  const converted = { id: 'one', url: 'about:blank', prompt: TASK.confirmed_task, check: { judge: CRITERIA } };
  for (const [name, content] of [
    ['plain.jsonl', JSON.stringify(TASK)],
    ['converted-by-0.1.json', JSON.stringify([converted])],
    ['copied.csv', `id,url,task,success_criteria\none,about:blank,${TASK.confirmed_task},${CRITERIA}`],
    ['own.csv', `url,task,success_criteria,tags\nabout:blank,${TASK.confirmed_task},Found,Do not publish`],
  ]) {
    const [task] = readTasks(save(name, content));
    expect(detailsOf(task).tag).toContain('@do-not-publish');
    expect(JSON.stringify(detailsOf(task))).not.toContain(SECRET);
  }
});

test('history keeps the figures of such trials and none of their words, and withdraws what it had published', ({
  folder,
}) => {
  const site = join(folder, 'site');
  const run = storeOldRun(join(folder, 'old'));
  const [entry] = addToHistory(site, run, {});
  expect(entry.results).toMatchObject([{ passes: 2, trials: 3, errors: 1, judged: 2, costUsd: 0.75 }]);
  expect(filesQuoting(site, SECRET)).toEqual([]);
  const published = new RunFolder(join(site, 'runs', 'old'));
  expect(published.read().rows.map((row) => published.readTrial(row).goal)).toEqual([
    expect.stringContaining('not published'),
    expect.stringContaining('not published'),
    'Find tulip.',
  ]);
  expect(published.spentUsd()).toBe(run.spentUsd());
  expect(run.readTrial(run.read().rows[0]).goal).toContain(SECRET);

  cpSync(run.path, published.path, { recursive: true });
  addToHistory(site, storeOldRun(join(folder, 'newer'), 'newer'), {});
  expect(filesQuoting(site, SECRET)).toEqual([]);
});

test('export leaves them out', async ({ folder }) => {
  const file = join(folder, 'data.jsonl');
  const { path } = storeOldRun(join(folder, 'old'));
  await exportCommand().parseAsync([path, '--verdict=all', '--format=steps', `--out=${file}`], { from: 'user' });
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ scenario: 'web/own', answer: 'tulip' });
});

test("the Trials workflow's logs, summary and artifacts hold none of their words", { tag: '@slow' }, async ({
  folder,
  save,
}) => {
  test.skip(IS_WINDOWS, 'The workflow runs under bash, on Linux.');
  const server = await startModelServer(({ tools }) =>
    tools?.length
      ? calling('finish', { status: 'success', answer: SECRET })
      : completion({ content: JSON.stringify({ verdict: 'fail', reason: `Not that ${SECRET}.` }) }),
  );
  save(
    'playwright.config.ts',
    `import { dashscope, defineConfig } from '${pathToFileURL(join(ROOT, 'config.ts'))}';
    export default defineConfig({ workers: 1, projects: [dashscope('plus', 'tiny', { baseUrl: '${server.url}' })] });`,
  );
  save('package.json', '{ "type": "module" }');
  const npx = `#!/bin/bash\n[[ $1 == skidpad ]] && exec node "${ROOT}/cli/bin.js" "\${@:2}"\nexec "${ROOT}/node_modules/.bin/$@"`;
  chmodSync(save('npx', npx), 0o755);
  const inherited = Object.entries(process.env).filter(([name]) => !/^(SKIDPAD_(?!BROWSER)|TEST_|PW_)/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    ...{ PATH: `${folder}:${process.env.PATH}`, GITHUB_STEP_SUMMARY: join(folder, 'summary.md') },
    ...{ ALIASES: 'plus', REPEATS: '1', SHARD: '1', SHARDS: '1', SKIDPAD_RUN: 'run-1', SKIDPAD_JUDGE: 'plus' },
    SKIDPAD_CASES: save('tasks.json', JSON.stringify([TASK])),
  };
  const { jobs } = parse(readFileSync(join(ROOT, '.github/workflows/trials.yml'), 'utf8'));
  const runStep = async (name, password = 'a long random secret') => {
    const { run } = [...jobs.shard.steps, ...jobs.report.steps].find((step) => step.name === name);
    const bash = spawn('bash', ['-ec', `exec 2>&1\n${run}`], {
      cwd: folder,
      env: { ...env, ARTIFACT_PASSWORD: password },
    });
    const [log, [status]] = await Promise.all([text(bash.stdout), once(bash, 'close')]);
    expect(log).not.toContain(SECRET);
    return { status, log };
  };
  /** Moves what a job uploads to where the next one finds it, and gives the files. */
  const upload = (job, to) => {
    const { path } = job.steps.find(({ uses }) => uses?.startsWith('actions/upload-artifact')).with;
    for (const name of path.trim().split('\n'))
      if (existsSync(join(folder, name))) cpSync(join(folder, name), join(folder, to), { recursive: true });
    return filesIn(join(folder, to));
  };

  expect(await runStep('Run the trials', '')).toEqual({ status: 1, log: expect.stringContaining('ARTIFACT_PASSWORD') });
  expect(server.requests).toEqual([]);
  expect(await runStep('Run the trials')).toMatchObject({ status: 0 });
  await server.close();
  expect(filesQuoting(join(folder, 'results'), SECRET)).not.toEqual([]);
  expect(upload(jobs.shard, 'blobs').map((file) => readFileSync(file, 'latin1').slice(0, 8))).toEqual(['Salted__']);

  // The next job has a machine of its own.
  for (const name of ['results', 'private', 'playwright-report', 'allure-results'])
    rmSync(join(folder, name), { recursive: true, force: true });
  expect(await runStep('Merge the shards')).toMatchObject({ status: 0 });
  expect(upload(jobs.report, 'reports').filter((file) => !file.includes('run-1') || file.endsWith('.jpg'))).toEqual([]);
  expect(filesQuoting(join(folder, 'reports'), SECRET)).toEqual([]);
  expect(new RunFolder(join(folder, 'reports', 'run-1')).read().rows).toMatchObject([
    { scenario: 'web/one', verdict: 'fail', judge: { verdict: 'fail' } },
  ]);
  expect(readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8')).toMatch(new RegExp(`^(?!.*${SECRET}).*plus`, 's'));
});
