import { randomBytes } from 'node:crypto';
import { chmodSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { clearAbandoned, ownFolder } from './owner.ts';

const PREFIX = 'skidpad-';
const TEMP_VARIABLE = process.platform === 'win32' ? 'TEMP' : 'TMPDIR';

/** A private temporary folder. It goes when this process ends, or with `clearScratch` if the process is killed. */
export function scratchFolder(purpose: string): string {
  const folder = ownFolder(tmpdir(), `${PREFIX}${purpose}-${randomBytes(4).toString('hex')}`);
  chmodSync(folder, 0o700);
  return folder;
}

export function clearScratch(): void {
  clearAbandoned(tmpdir(), PREFIX);
}

/**
 * Playwright makes a browser's profile in the temporary folder, under a name that tells nobody whose it is. So that
 * folder is one of ours during the launch. `launch` gets the true environment, to give to the browser.
 */
export async function launchInScratch<T>(launch: (env: NodeJS.ProcessEnv) => Promise<T>): Promise<T> {
  const env = { ...process.env };
  process.env[TEMP_VARIABLE] = scratchFolder('browser');
  try {
    return await launch(env);
  } finally {
    if (env[TEMP_VARIABLE] === undefined) delete process.env[TEMP_VARIABLE];
    else process.env[TEMP_VARIABLE] = env[TEMP_VARIABLE];
  }
}
