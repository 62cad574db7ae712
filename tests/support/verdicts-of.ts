import { execFileSync } from 'node:child_process';
import { ROOT } from './run.ts';

/** The verdict of each attempt at each built-in scenario, in order. An attempt is a list of requests. */
export function verdictsOf(plays: { scenario: string; attempts: unknown[][] }[]): string[] {
  const args = ['--import=tsx', 'tests/support/send-messages.ts', JSON.stringify(plays)];
  return JSON.parse(execFileSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' }));
}
