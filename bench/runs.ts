import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ensureBrowser, PLAYWRIGHT_CLI } from '../engine/browser/find-browser.ts';
import { RunFolder } from '../store/run-folder.ts';
import type { TrialRecord } from '../store/schema.ts';
import { RECORDING } from './contenders/scout.ts';
import { benchPath, FOLDER_VARIABLE, timed } from './notebook.ts';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
export const BENCH_CONFIG = here('playwright.config.ts');
export const BARE_CONFIG = here('bare/playwright.config.ts');

/** The actions that every contender has. */
const COMMON_ACTIONS = ['click', 'fill', 'type', 'press', 'select', 'finish'];

interface RunOptions {
  name?: string;
  config?: string;
  env?: Record<string, string>;
}

interface Outcome {
  folder: RunFolder;
  ms: number;
}

let runs = 0;

/** Gives the benchmark its folder and its browser, and keeps the caller's own settings out of it. */
export async function inBench(work: () => Promise<void>): Promise<void> {
  const browser = ensureBrowser({ env: process.env, headless: true });
  for (const name of Object.keys(process.env)) if (name.startsWith('SKIDPAD_')) process.env[name] = '';
  if (browser) process.env.SKIDPAD_BROWSER = browser;
  else delete process.env.SKIDPAD_BROWSER;
  process.env[FOLDER_VARIABLE] = mkdtempSync(join(tmpdir(), 'skidpad-bench-'));
  try {
    await work();
  } finally {
    rmSync(benchPath(), { recursive: true, force: true });
  }
}

/** One `playwright test`, every test of which must pass. */
export function runTests(args: string[], options?: RunOptions): Promise<Outcome> {
  const reporters = [here('lap-reporter.ts'), ...(options?.env?.PLAYWRIGHT_BLOB_OUTPUT_FILE ? ['blob'] : [])];
  return runPlaywright(
    ['test', ...args, `--output=${benchPath('output')}`, `--add-reporter=${reporters.join()}`],
    options,
  );
}

export async function runPlaywright(
  args: string[],
  { name = `run-${++runs}`, config = BENCH_CONFIG, env }: RunOptions = {},
): Promise<Outcome> {
  const child = spawn(process.execPath, [PLAYWRIGHT_CLI, ...args, `--config=${config}`], {
    env: {
      ...process.env,
      ...{ SKIDPAD_OUT: benchPath(), SKIDPAD_RUN: name },
      ...{ PLAYWRIGHT_HTML_OUTPUT_DIR: benchPath('html'), ALLURE_RESULTS_DIR: benchPath('allure') },
      ...env,
    },
  });

  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const { ms, result } = await timed(() => once(child, 'close'));
  const folder = new RunFolder(benchPath(name));
  if (result[0] === 0) return { folder, ms };
  const failures = (folder.exists() ? folder.read().rows : [])
    .filter(({ verdict }) => verdict !== 'pass')
    .map(({ scenario, seed, verdict, error }) => `${scenario}, seed ${seed}: ${verdict}. ${error ?? ''}`);
  throw new Error(`playwright ${args.join(' ')} failed.\n${failures.join('\n') || output.slice(-4000)}`);
}

export function filtersOf(recordings: TrialRecord[]): string[] {
  return recordings.map(({ row }) => `${row.scenario}.spec`);
}

/** The workload: each `@daily` reference whose actions every contender has. Also writes their scripts. */
export async function recordWorkload(): Promise<TrialRecord[]> {
  console.error('Recording the references…');
  const { folder } = await runTests(['--project=reference', '--grep=@daily', '--workers=1'], { name: RECORDING });
  const recordings = folder
    .read()
    .rows.flatMap((row) => folder.readTrial(row) ?? [])
    .filter(({ steps }) => steps.every(({ action }) => COMMON_ACTIONS.includes(action)));
  await runTests([...filtersOf(recordings), '--project=scout', '--workers=1']);
  return recordings;
}
