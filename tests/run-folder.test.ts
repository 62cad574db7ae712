import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { buildLeaderboard } from '../reporters/board/leaderboard.ts';
import { assertJoinable } from '../store/claim.ts';
import { gapsIn } from '../store/completeness.ts';
import { chargeFor } from '../store/ledger.ts';
import { joinManifests } from '../store/manifest.ts';
import { clearAbandoned, marked } from '../store/owner.ts';
import { RunFolder } from '../store/run-folder.ts';
import { test } from './support/files.ts';
import { judgement, record, row, runOf } from './support/made-up-runs.ts';
import { ROOT } from './support/run.ts';

let jobs = 0;
/** The manifest of one job, such as `jobOf('a', '1/2')`. */
function jobOf(project, shard, { trials = [], ...rest } = {}) {
  const [current, total] = shard?.split('/').map(Number) ?? [];
  const job = {
    ...{ id: String(jobs++), startedAt: '', purpose: 'whole', projects: [project], invocation: null, costCapUsd: null },
    ...{ shard: shard ? { current, total } : null, filters: project, selection: project, scenarios: [], ...rest },
  };
  return { ...runOf([], [{ name: project, kind: 'model' }]).manifest, jobs: [job], trials };
}

/** A process that runs `code` with the store's modules at hand, and prints a line when it is ready. */
async function startProcess(code) {
  const imports = ['claim', 'run-folder'].map(
    (name) => `import('${pathToFileURL(join(ROOT, 'store', `${name}.ts`))}')`,
  );
  const script = `const [{ claimRun }, { RunFolder }] = await Promise.all([${imports}]); ${code}`;
  const child = spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', script], { cwd: ROOT });
  child.stderr.pipe(process.stderr);
  await once(child.stdout, 'data');
  return child;
}

test('shards make a whole only with others of their own project and selection', () => {
  const lacks = (...manifests) =>
    gapsIn({ manifest: manifests.reduce(joinManifests), rows: [] }).map(
      ({ project, shards, isPlanUnknown }) => `${project} ${isPlanUnknown ? 'plan' : shards}`,
    );
  const blobOnly = { selection: null };
  expect(lacks(jobOf('a', '1/2'), jobOf('a', '2/2', blobOnly))).toEqual([]);
  expect(lacks(jobOf('a', '1/2'), jobOf('a', '2/2'), jobOf('b', '2/2'))).toEqual(['b 1']);
  expect(lacks(jobOf('a', '1/2'), jobOf('a', '2/2', { selection: 'other' }))).toEqual(['a 1,2']);
  expect(lacks(jobOf('a', '1/2'), jobOf('a', '2/2', { ...blobOnly, filters: 'other' }))).toEqual(['a 1,2']);
  expect(lacks(jobOf('a', '1/2'), jobOf('a', '2/3'))).toEqual(['a 1,2,3']);
  expect(lacks(jobOf('a', '1/2'), jobOf('a'))).toEqual([]);
  expect(lacks(jobOf('a', '1/2'), jobOf('a', '2/2', { purpose: 'part' }))).toEqual(['a 2']);
  expect(lacks(jobOf('a', '1/2'), jobOf('a', null, { purpose: 'resume' }))).toEqual(['a 2']);
  expect(lacks(jobOf('a', null, { ...blobOnly, scenarios: null }))).toEqual(['a plan']);
  expect(lacks(jobOf('a', null, { ...blobOnly, scenarios: null }), jobOf('a'))).toEqual([]);

  const withoutJobs = { ...jobOf('a'), jobs: undefined, shards: { total: 2, present: [1] } };
  expect([lacks(withoutJobs), lacks(withoutJobs, jobOf('a', '2/2'))]).toEqual([['a 2'], []]);
});

test('a verdict is never replaced by a later try, and an error is', ({ folder }) => {
  const [one, other] = [new RunFolder(folder), new RunFolder(folder)];
  one.join(jobOf('a'));
  const tries = ['error', 'error', 'fail', 'pass', 'error'].map((verdict, index) =>
    [one, other][index % 2].addTry(record(row('a', 's/one', verdict)), {}),
  );
  expect([tries, one.read().rows[0].verdict]).toEqual([[true, true, true, false, false], 'fail']);
});

test('a manifest that is cut short is read from its spare, and without that the rows are still reported', ({
  folder,
}) => {
  const run = new RunFolder(folder);
  const rows = ['s/one', 's/two'].map((scenario) => row('a', scenario, 'pass'));
  run.join(jobOf('a', null, { trials: rows }));
  run.addTrial(record(rows[0]));
  const file = join(folder, 'manifest.json');
  truncateSync(file, readFileSync(file, 'utf8').indexOf('"jobs"') + 3);
  expect(buildLeaderboard(run.read())).toMatchObject({ missingTrials: 1, projects: [{ pass: 1 }] });

  rmSync(join(folder, '.manifest.json'));
  const salvaged = { complete: false, gaps: [{ isPlanUnknown: true }] };
  expect(buildLeaderboard(run.read())).toMatchObject({ ...salvaged, projects: [{ kind: 'model', pass: 1 }] });
  truncateSync(file, 0);
  expect(buildLeaderboard(run.read())).toMatchObject({ ...salvaged, projects: [{ project: 'a', pass: 1 }] });
});

test('a shard keeps to its share of the cap, the run to the whole, and a torn line costs no other', ({ folder }) => {
  const { ledger } = new RunFolder(folder);
  const pay = (shard, usd) => ledger.add(chargeFor(row('a', 's/one'), { try: shard, by: 'agent', shard }, usd));
  const stopped = () =>
    [{ current: 1, total: 4 }, { current: 2, total: 4 }, null].map((shard) => Boolean(ledger.whyExhausted(8, shard)));
  pay('1/4', 2);
  appendFileSync(join(folder, 'ledger.jsonl'), '{"project":"a","sce');
  pay('2/4', 1);
  expect(stopped()).toEqual([true, false, false]);
  pay('3/4', 5);
  expect([stopped(), new RunFolder(folder).spentUsd()]).toEqual([[true, true, true], 8]);
});

test('a run without a ledger counts each try and each ruling in its rows once', ({ folder }) => {
  const run = new RunFolder(folder);
  run.writeManifest(runOf([]).manifest);
  const judged = (reason) => ({ costUsd: 2, durationMs: 2, judge: { ...judgement('pass', reason), costUsd: 0.25 } });
  for (const [verdict, rest] of [
    ['error', { costUsd: 1, durationMs: 1 }],
    ['ungraded', { costUsd: 2, durationMs: 2 }],
    ['pass', judged('First.')],
    ['pass', judged('Again.')],
  ]) {
    run.addTrial(record(row('plus', 's/one', verdict, rest)));
  }
  run.addTrial(record(row('plus', 's/two', 'pass', { costUsd: 50, reusedFrom: 'earlier' })));
  const spend = { spentUsd: 3.5, judgeUsd: 0.5, lostUsd: 1 };
  expect(buildLeaderboard(run.read())).toMatchObject(spend);
  run.openLedger();
  expect([run.ledger.exists(), buildLeaderboard(run.read())]).toMatchObject([true, spend]);
});

test('a live job shares its run with other shards and projects alone, and a killed one with anyone', async ({
  folder,
}) => {
  const run = new RunFolder(join(folder, 'run'));
  const live = { ...jobOf('a', '1/2'), projects: [{ name: 'a', kind: 'model', identity: { agent: 'good' } }] };
  const child = await startProcess(
    `claimRun(new RunFolder(${JSON.stringify(run.path)}), ${JSON.stringify(live)}); console.log(); setInterval(() => {}, 1000);`,
  );
  const joining = (job) => () => assertJoinable(run, job);
  try {
    for (const job of [jobOf('a'), jobOf('a', '1/2'), jobOf('a', '2/3'), undefined])
      expect(joining(job)).toThrow(`in use by process ${child.pid}`);
    for (const job of [jobOf('b'), jobOf('a', '2/2')]) expect(joining(job)).not.toThrow();
    const unlike = { ...jobOf('a', '2/2'), projects: [{ name: 'a', kind: 'model', identity: { agent: 'bad' } }] };
    expect(joining(unlike)).toThrow("differ in the agent's settings");
    clearAbandoned(run.path);
    expect(readdirSync(run.path)).toHaveLength(1);
  } finally {
    child.kill('SIGKILL');
  }
  await once(child, 'exit');
  expect(joining(jobOf('a'))).not.toThrow();
  clearAbandoned(run.path);
  expect(readdirSync(run.path)).toEqual([]);
});

test('a folder is abandoned when its pid has gone to another process', ({ folder }) => {
  test.skip(process.platform === 'win32', 'There an owner is known by its heartbeat.');
  const [own, earlier] = [marked('own'), marked('earlier').replace(/.{6}$/, 'abcdef')].map((name) =>
    join(folder, name),
  );
  for (const path of [own, earlier]) mkdirSync(path);
  clearAbandoned(folder);
  expect([existsSync(own), existsSync(earlier)]).toEqual([true, false]);
});

test("jobs that write a manifest at once lose none of each other's entries", async ({ folder }) => {
  const children = await Promise.all(
    ['a', 'b'].map((project) => {
      const manifests = Array.from({ length: 25 }, () => jobOf(project));
      return startProcess(`console.log(); await new Promise((go) => process.stdin.on('end', go).resume());
        for (const one of ${JSON.stringify(manifests)}) new RunFolder(${JSON.stringify(folder)}).join(one);`);
    }),
  );
  await Promise.all(children.map((child) => child.stdin.end() && once(child, 'exit')));
  expect(new RunFolder(folder).readManifest().jobs).toHaveLength(50);
});
