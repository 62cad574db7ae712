import { spawnSync } from 'node:child_process';
import { basename, dirname, join, resolve } from 'node:path';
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
  const { out, runId = label + newRunId() } = into
    ? { out: dirname(resolve(into.path)), runId: basename(resolve(into.path)) }
    : readSettings();
  // Ctrl-C reaches Playwright too, and this process must outlive it to clear up.
  const wait = (): void => undefined;
  process.on('SIGINT', wait);
  const { status } = spawnSync(process.execPath, [PLAYWRIGHT_CLI, 'test', ...configArguments(args)], {
    stdio: 'inherit',
    env: { ...process.env, ...env, SKIDPAD_OUT: out, SKIDPAD_RUN: runId },
  });
  process.off('SIGINT', wait);
  if (status === INTERRUPTED) process.exit(INTERRUPTED);
  return { folder: into ?? new RunFolder(join(out, runId)), status };
}
