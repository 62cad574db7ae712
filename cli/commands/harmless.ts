import { type Browser, chromium } from '@playwright/test';
import { Command } from 'commander';
import { UserError } from '../../common/errors.ts';
import { logText } from '../../common/log-text.ts';
import { ensureBrowser } from '../../engine/browser/find-browser.ts';
import { TrialBrowser } from '../../engine/browser/trial-browser.ts';
import { diffState, snapshotOf } from '../../engine/grading/diff.ts';
import type { App } from '../../engine/trial/application.ts';
import { giveSession } from '../../engine/trial/apps/sign-in.ts';
import { SiteHost } from '../../sites/kit/site-host.ts';
import { importApp, openAlone } from '../shared/application.ts';

const ENDS_SESSION = /(log|sign)[-_ ]?(out|off)/i;

export function harmlessCommand(): Command {
  return new Command('harmless')
    .description("Follow an application's links, and show what mere browsing changes in its state")
    .argument('<module>', 'a module whose default export is defineApp({ … })')
    .option('--pages <number>', 'how many pages to open', '40')
    .action(async (module: string, options: { pages: string }) => {
      if (!/^[1-9]\d{0,3}$/.test(options.pages)) throw new UserError('--pages takes a number from 1 to 9999.');
      const app = await importApp(module);
      const browser = await chromium.launch({ executablePath: ensureBrowser({ env: process.env, headless: true }) });
      const { pages, traces } = await browse(app, browser, Number(options.pages)).finally(() => browser.close());
      if (traces.size === 0) return console.log(`${pages} pages changed nothing that is not listed as harmless.`);
      console.log(`${pages} pages changed these. Add to "harmless" those that no user would mind:`);
      for (const [name, path] of traces) console.log(logText(`  '${name}', // first at ${path}`));
    });
}

/** Each trace comes as an entry for `harmless`, with the page that first left it. */
export async function browse(
  definition: App,
  browser: Browser,
  maxPages: number,
): Promise<{ pages: number; traces: Map<string, string> }> {
  const host = new SiteHost(0);
  const app = await openAlone(definition, host, browser);
  let stage: TrialBrowser | undefined;
  try {
    if (Object.keys(app.state).length === 0) throw new UserError(`"${app.id}" has no database, files or state.`);
    const before = structuredClone(snapshotOf(app));
    const setup = { browser, launchOptions: {}, extensions: [] };
    stage = await TrialBrowser.open(host, setup, { actionTimeoutMs: 20_000, web: app.hosts });
    const { tabs } = stage;
    if (app.session) await giveSession(tabs.context, app.session);

    const traces = new Map<string, string>();
    // One page of each kind, since /orders/2 does what /orders/1 does.
    const kindOf = (url: string): string => new URL(url).pathname.replace(/[\da-f]{7,}|\d+/g, '0');
    const found = new Map([[kindOf(app.url()), app.url()]]);
    let pages = 0;
    for (const url of found.values()) {
      if (pages === maxPages) break;
      pages++;
      // A link may be to a download.
      await tabs.operate(() => tabs.page.goto(url)).catch(() => undefined);
      await app.readState();
      for (const { key, operation, id, field } of diffState(before, app.state, {})) {
        const part = operation === 'edit' ? (field ?? id) : null;
        const name = part === null ? key : `${key}.${part}`;
        if (!traces.has(name)) traces.set(name, new URL(url).pathname);
      }
      const links = await tabs.page
        .locator('a[href]')
        .evaluateAll((all) => all.map((a) => String(Reflect.get(a, 'href'))));
      for (const link of links.filter((one) => one.startsWith(app.url('/')) && !ENDS_SESSION.test(one)))
        if (!found.has(kindOf(link))) found.set(kindOf(link), link);
    }
    return { pages, traces };
  } finally {
    await stage?.close();
    await app.close();
  }
}
