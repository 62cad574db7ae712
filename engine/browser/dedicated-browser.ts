import type { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import {
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  expect,
  type LaunchOptions,
} from '@playwright/test';
import { UserError } from '../../common/errors.ts';
import { launchInScratch, scratchFolder } from '../../store/scratch.ts';

export interface DedicatedBrowser {
  context: BrowserContext;
  cdpUrl: string;
  /** Whether a signal ended it, as against a client's request. */
  wasKilled(): boolean;
  close(): Promise<void>;
}

/** The command and environment that run a browser in a sandbox, where it can still use these folders. */
export type Confine = (executable: string, folders: string[]) => { command: string[]; env: LaunchOptions['env'] };

export function assertExtension(folder: string): void {
  if (!existsSync(join(folder, 'manifest.json')))
    throw new UserError(`${folder} is not an unpacked extension: it has no manifest.json.`);
  if (resolve(folder).includes(','))
    throw new UserError(`Chromium cannot load ${resolve(folder)}, as its path holds a comma.`);
}

/** A browser for one trial. Over CDP a shared one would show every trial's pages, and extensions need a profile. */
export async function launchDedicated(
  launchOptions: LaunchOptions,
  contextOptions: BrowserContextOptions,
  extensions: string[],
  confine?: Confine,
): Promise<DedicatedBrowser> {
  const profile = scratchFolder('profile');
  const folders = extensions.map((folder) => resolve(folder)).join();
  const loading = folders ? [`--disable-extensions-except=${folders}`, `--load-extension=${folders}`] : [];
  let context: BrowserContext | undefined;
  const close = async (): Promise<void> => {
    await context?.close().catch(() => undefined);
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  };

  // Playwright does not say how a browser's process ended.
  const children: ChildProcess[] = [];
  const onSpawn = (message: unknown): void => void children.push((message as { process: ChildProcess }).process);
  const wasKilled = (): boolean =>
    children.some(
      // A sandbox's tool gives the signal as an exit code above 128.
      ({ spawnargs, signalCode, exitCode }) =>
        (signalCode || (confine && (exitCode ?? 0) > 128)) && spawnargs.includes(`--user-data-dir=${profile}`),
    );
  subscribe('child_process', onSpawn);
  try {
    // Playwright's own headless shell loads no extension; this channel is its full build.
    const chosen = { ...(folders && !launchOptions.executablePath && { channel: 'chromium' }), ...launchOptions };
    const confined = confine && (await confinedLaunch(confine, chosen, profile, extensions));
    context = await launchInScratch((env) =>
      chromium.launchPersistentContext(profile, {
        env,
        ...chosen,
        ...confined,
        ...contextOptions,
        args: [...(launchOptions.args ?? []), '--remote-debugging-port=0', ...loading],
      }),
    );
    // The proxy never sees these, and a CDP client does not go through `navigate`.
    await context.route(/^file:/, (route) => route.abort('accessdenied'));

    const readAddress = (): Promise<string> => readFile(join(profile, 'DevToolsActivePort'), 'utf8').catch(() => '');
    await expect.poll(readAddress, { message: 'Wait for the CDP port', timeout: 20_000 }).toContain('/devtools/');
    const [port, path] = (await readAddress()).split(/\r?\n/);
    return { context, cdpUrl: `ws://127.0.0.1:${port}${path}`, wasKilled, close };
  } catch (error) {
    await close();
    throw error;
  } finally {
    unsubscribe('child_process', onSpawn);
  }
}

/** Playwright starts one executable, so a script stands for the sandbox's whole command line. */
async function confinedLaunch(
  confine: Confine,
  options: LaunchOptions,
  profile: string,
  extensions: string[],
): Promise<LaunchOptions> {
  const [executablePath, downloadsPath] = [join(profile, 'launch.sh'), join(profile, 'downloads')];
  const { command, env } = confine(options.executablePath ?? (await executableOf(options)), [profile, ...extensions]);
  const line = command.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(' ');
  await writeFile(executablePath, `#!/bin/sh\nexec ${line} "$@"\n`, { mode: 0o700 });
  return { executablePath, downloadsPath, env };
}

/** Playwright tells which browser a channel, or its headless shell, stands for only by starting it. */
async function executableOf({ channel, headless }: LaunchOptions): Promise<string> {
  const server = await chromium.launchServer({ channel, headless, host: '127.0.0.1' });
  const { spawnfile } = server.process();
  await server.kill();
  return spawnfile;
}
