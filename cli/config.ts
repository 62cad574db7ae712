import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { PlaywrightTestConfig, Project } from '@playwright/test';
import { RUNS_FROM_SOURCE } from '../store/own-files.ts';
import { UserError } from '../store/user-error.ts';

const EXTENSIONS = ['ts', 'js', 'mts', 'mjs', 'cts', 'cjs'];

export function findConfig(stem: 'skidpad' | 'playwright'): string | undefined {
  return EXTENSIONS.map((extension) => `${stem}.config.${extension}`).find((name) => existsSync(name));
}

/** Where Playwright's own config is for other tests, Skidpad's stands beside it, and has to be named. */
export function configArguments(args: string[]): string[] {
  const own = args.some((argument) => argument.startsWith('--config')) ? undefined : findConfig('skidpad');
  return own ? [`--config=${own}`, ...args] : args;
}

/** The projects of a config: this one, or the one in the current folder. */
export async function loadProjects(configFile?: string): Promise<Project[]> {
  const file = configFile || (findConfig('skidpad') ?? findConfig('playwright'));
  if (!file || !existsSync(file))
    throw new UserError(`There is no ${file ?? 'playwright.config.ts'} here. Run this where the config is.`);
  if (!RUNS_FROM_SOURCE) {
    (await import('tsx/esm/api')).register();
    (await import('tsx/cjs/api')).register();
  }
  const loaded = (await import(pathToFileURL(resolve(file)).href)) as {
    default: PlaywrightTestConfig & { default?: PlaywrightTestConfig };
  };
  // A CommonJS config comes wrapped once more.
  return (loaded.default.default ?? loaded.default).projects ?? [];
}
