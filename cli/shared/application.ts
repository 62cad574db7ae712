import { existsSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import { UserError } from '../../common/errors.ts';
import { type App, OpenApp } from '../../engine/trial/application.ts';
import type { SiteHost } from '../../sites/kit/site-host.ts';
import { importDefault } from './config.ts';

export async function importApp(file: string): Promise<App> {
  if (!existsSync(file)) throw new UserError(`${file} does not exist.`);
  const app = await importDefault<App>(file);
  if (!app?.url && !app?.start) throw new UserError(`${file} must have "export default defineApp({ url, … })".`);
  return app;
}

/** Starts an application for a command, outside any run. Closing it stops it. */
export function openAlone(app: App, host: SiteHost, browser: Browser): Promise<OpenApp> {
  const worker = { parallelIndex: 0, hasCompany: false, browser, env: process.env, say: console.log };
  return OpenApp.open(app, host.setting.seed, host.log, worker);
}
