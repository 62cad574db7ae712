import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { PlaywrightTestConfig, Project } from '@playwright/test';
import { UserError } from '../store/user-error.ts';

const USUAL_NAMES = ['ts', 'js', 'mts', 'mjs', 'cts', 'cjs'].map((extension) => `playwright.config.${extension}`);

/** The projects of a Playwright config: this one, or the one in the current folder. */
export async function loadProjects(configFile?: string): Promise<Project[]> {
  const file = (configFile ? [configFile] : USUAL_NAMES).find((name) => existsSync(name));
  if (!file)
    throw new UserError(`There is no ${configFile || USUAL_NAMES[0]} here. Run this where the run was started.`);
  const loaded = (await import(pathToFileURL(resolve(file)).href)) as {
    default: PlaywrightTestConfig & { default?: PlaywrightTestConfig };
  };
  // A CommonJS config comes wrapped once more.
  return (loaded.default.default ?? loaded.default).projects ?? [];
}
