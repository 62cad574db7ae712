import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { processTree } from '../engine/agents/command/process-tree.ts';
import { mean, sum } from '../reporters/board/statistics.ts';
import type { TrialRecord } from '../store/schema.ts';
import { withCopies } from './copies.ts';
import { benchPath, type Holdings, notes } from './notebook.ts';
import { runTests } from './runs.ts';
import { type Finding, megabytes } from './table.ts';

const WORKERS = 2;
const SAMPLE_EVERY_MS = 5000;

/** Memory is in bytes. That of a worker and of its browser is the mean over the last quarter of the run. */
interface Footprint {
  ms: number;
  runnerPeak: number;
  runnerHeap: number;
  worker: number;
  workerHeap: number;
  browser: number;
  disk: number;
  leftovers: string[];
}

export async function tenTimesTheTrials(recordings: TrialRecord[], { trials }: { trials: number }): Promise<Finding[]> {
  if (process.platform !== 'linux') throw new Error('The part "scale" reads /proc, and so needs Linux.');
  const scenarios = recordings.map(({ row }) => row.scenario);
  const fewTrials = Math.ceil(trials / 10 / scenarios.length) * scenarios.length;
  const manyTrials = 10 * fewTrials;
  const few = await withCopies(scenarios, fewTrials / scenarios.length, (env) => footprintOf(fewTrials, env));
  const many = await withCopies(scenarios, manyTrials / scenarios.length, (env) => footprintOf(manyTrials, env));

  const compare = (
    measure: string,
    key: Exclude<keyof Footprint, 'leftovers'>,
    atMost?: number,
    show = megabytes,
  ): Finding => ({
    measure: `${measure}, ${manyTrials} trials`,
    ours: show(many[key]),
    beside: `${fewTrials} trials: ${show(few[key])}`,
    ratio: many[key] / few[key],
    target: atMost === undefined ? undefined : { atMost },
  });
  const leftovers = [...few.leftovers, ...many.leftovers];
  for (const leftover of leftovers) console.error(`Left behind: ${leftover}`);
  return [
    compare('Time', 'ms', (1.1 * manyTrials) / fewTrials, (ms) => `${Math.round(ms / 1000)} s`),
    compare('A worker', 'worker', 1.25),
    compare("A worker's live heap", 'workerHeap'),
    compare("A worker's browser", 'browser', 1.25),
    compare('The runner at its peak', 'runnerPeak'),
    compare("The runner's live heap", 'runnerHeap'),
    compare('Disk for a trial', 'disk', undefined, (bytes) => `${Math.round(bytes / 1000)} kB`),
    {
      measure: 'Ports, processes and temporary files left',
      ours: String(leftovers.length),
      beside: `Trials: ${fewTrials + manyTrials}`,
      ratio: leftovers.length / (fewTrials + manyTrials),
      target: { atMost: 0 },
    },
  ];
}

async function footprintOf(trials: number, copies: Record<string, string>): Promise<Footprint> {
  console.error(`${trials} trials, ${WORKERS} at a time…`);
  const [name, mark] = [`scale-${trials}`, randomUUID()];
  const temporary = benchPath(`${name}-tmp`);
  mkdirSync(temporary);
  const samples: { worker: number; browser: number }[] = [];
  const env = {
    ...copies,
    BENCH_MARK: mark,
    TMPDIR: temporary,
    PWTEST_CACHE_DIR: benchPath('transforms'),
    NODE_OPTIONS: '--expose-gc',
  };
  const args = ['--project=skidpad-watched', `--workers=${WORKERS}`];
  // Compiling the source would set the runner's peak, and hide its growth.
  await runTests([...args, '--list'], { env });
  const sampling = setInterval(() => {
    // A proportional share counts the pages that processes have in common once.
    const each = (pattern: RegExp): number =>
      sum(
        processTree(-1, mark)
          .filter((pid) => pattern.test(procFile(pid, 'cmdline')))
          .map((pid) => kilobytesIn(pid, 'smaps_rollup', 'Pss') * 1024),
      ) / WORKERS;
    const sample = { worker: each(/workerProcessEntry/), browser: each(/chrom/) };
    if (sample.worker > 0) samples.push(sample);
  }, SAMPLE_EVERY_MS);

  const { folder, ms } = await runTests(args, { name, env }).finally(() => clearInterval(sampling));

  const late = samples.slice(-Math.ceil(samples.length / 4));
  const held = (who: Holdings['who']): Holdings[] =>
    notes('holdings').filter((one) => one.run === name && one.who === who);
  return {
    ms,
    runnerPeak: notes('peaks').find(({ run }) => run === name)?.bytes ?? Number.NaN,
    runnerHeap: held('runner').at(-1)?.heapBytes ?? Number.NaN,
    worker: mean(late.map(({ worker }) => worker)) ?? Number.NaN,
    workerHeap: held('worker').at(-1)?.heapBytes ?? Number.NaN,
    browser: mean(late.map(({ browser }) => browser)) ?? Number.NaN,
    disk: bytesUnder(folder.path) / trials,
    leftovers: [
      // A worker counts them during a trial, which has one.
      ...held('worker').flatMap((one) => (one.listeningPorts > 1 ? `a port, after ${one.trials} trials` : [])),
      ...processTree(-1, mark).map((pid) => `the process ${procFile(pid, 'cmdline')}`),
      ...readdirSync(temporary).map((file) => `the file ${file}`),
    ],
  };
}

function procFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

function kilobytesIn(pid: number, file: string, field: string): number {
  return Number(new RegExp(String.raw`^${field}:\s+(\d+)`, 'm').exec(procFile(pid, file))?.[1] ?? 0);
}

function bytesUnder(folder: string): number {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return sum(names.map((name) => statSync(join(folder, name)).blocks * 512));
}
