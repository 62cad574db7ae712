import { type SpawnSyncReturns, type StdioOptions, spawnSync } from 'node:child_process';
import { basename, dirname, join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { PLAYWRIGHT_CLI } from '../../engine/browser/find-browser.ts';
import { ownModule } from '../../store/own-files.ts';
import { newRunId, RunFolder } from '../../store/run-folder.ts';
import { readSettings } from '../../store/settings.ts';
import { configArguments } from './config.ts';

export const SKIDPAD_REPORTER = ownModule('reporters/reporter');

const INTERRUPTED = 130;

interface RunOptions {
  /** The start of a new run's id. */
  label?: string;
  env?: Record<string, string>;
  /** A run to add to. */
  into?: RunFolder;
}

/** Runs `playwright test` in this terminal. The folder does not exist if the run could not start. */
export function runTrials(
  args: string[],
  { label = '', env = {}, into }: RunOptions = {},
): { folder: RunFolder; status: number | null } {
  const { out, runId = label + newRunId() } = readSettings();
  const folder = into ?? new RunFolder(join(out, runId));
  // Ctrl-C reaches Playwright too, and this process must outlive it to clear up.
  const wait = (): void => undefined;
  process.on('SIGINT', wait);
  const { status } = playwrightTest(args, folder, env, 'inherit');
  process.off('SIGINT', wait);
  if (status === INTERRUPTED) process.exit(INTERRUPTED);
  return { folder, status };
}

/** Has the runner load what these arguments would run, and gives what it objects to. */
export function listTrials(
  args: string[],
  { env = {}, into }: RunOptions & { into: RunFolder },
): { errors: string; status: number | null } {
  const { stderr, status } = playwrightTest([...args, '--list'], into, env, ['ignore', 'ignore', 'pipe']);
  return {
    errors: stripVTControlCharacters(stderr)
      .replace(/\n +at .*/g, '')
      .trim(),
    status,
  };
}

function playwrightTest(
  args: string[],
  { path }: RunFolder,
  env: Record<string, string>,
  stdio: StdioOptions,
): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [PLAYWRIGHT_CLI, 'test', ...configArguments(args)], {
    stdio,
    encoding: 'utf8',
    env: { ...process.env, ...env, SKIDPAD_OUT: dirname(resolve(path)), SKIDPAD_RUN: basename(resolve(path)) },
  });
}
