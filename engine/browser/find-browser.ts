import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { UserError } from '../../common/errors.ts';

const HEADLESS_SHELLS = ['chromium-headless-shell', 'chrome-headless-shell'];
const FULL_BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

export const PLAYWRIGHT_CLI = createRequire(import.meta.url).resolve('@playwright/test/cli');

interface Wanted {
  headless: boolean;
  env: NodeJS.ProcessEnv;
  mayInstall?: boolean;
}

/** The Chromium to launch, installed first if there is none; undefined stands for Playwright's own. */
export function ensureBrowser({ headless, env, mayInstall = true }: Wanted): string | undefined {
  const findOnPath = (names: string[]): string | undefined => findIn(env.PATH ?? '', names);
  const succeeds = (command: string, args: string[]): boolean =>
    spawnSync(command, args, { stdio: 'ignore', env: { ...env, DEBIAN_FRONTEND: 'noninteractive' } }).status === 0;
  const chosen = env.SKIDPAD_BROWSER?.trim();
  if (chosen) {
    const path = isExecutable(chosen) ? chosen : findOnPath([chosen]);
    if (path && !headless && /headless[-_]shell/.test(basename(path))) {
      throw new UserError('SKIDPAD_BROWSER is the headless shell, and a window or an extension needs a full Chromium.');
    }
    if (path) return path;
    throw new UserError(
      `SKIDPAD_BROWSER is "${chosen}", which is not an executable. Point it at Chromium, or unset it.`,
    );
  }
  if (existsSync(chromium.executablePath())) return undefined;

  // The shell starts a page in a third of the time, but has no window and loads no extension.
  const names = headless ? [...HEADLESS_SHELLS, ...FULL_BROWSERS] : FULL_BROWSERS;
  const present = findOnPath(names);
  if (present) return present;
  if (!mayInstall)
    throw new UserError('No Chromium was found. Run "npx playwright install chromium", or set SKIDPAD_BROWSER to one.');

  console.error('No Chromium was found; installing one.');
  const canUseApt = process.getuid?.() === 0 && findOnPath(['apt-get']) !== undefined;
  if (succeeds(process.execPath, [PLAYWRIGHT_CLI, 'install', 'chromium'])) {
    if (canUseApt) succeeds(process.execPath, [PLAYWRIGHT_CLI, 'install-deps', 'chromium']);
    return undefined;
  }
  if (canUseApt && succeeds('apt-get', ['update'])) {
    succeeds('apt-get', [
      'install',
      '-y',
      '--no-install-recommends',
      headless ? 'chromium-headless-shell' : 'chromium',
      'fonts-liberation',
      'fonts-wqy-microhei',
    ]);
  }
  const installed = findOnPath(names);
  if (installed) return installed;
  throw new UserError(
    'No Chromium was found, and none could be installed. Run "npx playwright install chromium" to see why, or set SKIDPAD_BROWSER to a Chromium executable.',
  );
}

function findIn(path: string, names: string[]): string | undefined {
  const folders = path.split(delimiter).filter(Boolean);
  const extension = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => folders.map((folder) => join(folder, name + extension))).find(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
