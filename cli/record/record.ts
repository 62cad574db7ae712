import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { messageOf, UserError } from '../../common/errors.ts';
import { TrialBrowser } from '../../engine/browser/trial-browser.ts';
import { judgeActs } from '../../engine/grading/acts.ts';
import { diffState, snapshotOf } from '../../engine/grading/diff.ts';
import { type App, OpenApp } from '../../engine/trial/application.ts';
import { giveSession } from '../../engine/trial/apps/sign-in.ts';
import { borrowsData } from '../../engine/trial/apps/storage.ts';
import * as sites from '../../sites/index.ts';
import type { OpenSite } from '../../sites/kit/open-site.ts';
import type { Site } from '../../sites/kit/site.ts';
import { SiteHost } from '../../sites/kit/site-host.ts';
import { ownModule, RUNS_FROM_SOURCE } from '../../store/own-files.ts';
import { importApp, openAlone } from '../shared/application.ts';
import {
  allowancesFor,
  checkFromAnswer,
  checksFromDiff,
  checksFromEvents,
  checksFromPage,
  type PageSeen,
} from './proposals.ts';
import { openDesk, recordGestures } from './recording.ts';
import { literal, Secrets } from './source.ts';
import { specText, titleOf } from './spec-text.ts';

export interface RecordOptions {
  /** A built-in site's id, a URL, or a module whose default export is an application with hooks. */
  subject: string;
  folder: string;
  seed: number;
  goal?: string;
  name?: string;
  launch(): Promise<Browser>;
  /** Called once both windows are open. */
  onReady(windows: { page: Page; desk: Page }): unknown;
}

type Subject = { kind: 'site'; site: Site; exported: string } | { kind: 'url' | 'module'; app: App };

interface Recorded {
  file: string;
  scenario: string;
  secrets: Record<string, string>;
}

/** Records one task, and writes its spec. The secrets that were typed come back as variables, and go to no file. */
export async function record(options: RecordOptions): Promise<Recorded> {
  const subject = await subjectOf(options.subject);
  const host = new SiteHost(options.seed);
  const browser = await options.launch();
  try {
    if (subject.kind === 'site') return await recordOn(host.open(subject.site), { subject, host, browser, options });
    const app = await openAlone(subject.app, host, browser);
    return await recordOn(app, { subject, host, browser, options }).finally(() => app.close());
  } finally {
    await browser.close();
  }
}

async function recordOn(
  opened: OpenSite | OpenApp,
  { subject, host, browser, options }: { subject: Subject; host: SiteHost; browser: Browser; options: RecordOptions },
): Promise<Recorded> {
  const before = structuredClone(snapshotOf(opened));
  const stage = await TrialBrowser.open(
    host,
    { browser, launchOptions: {}, extensions: [] },
    { actionTimeoutMs: 20_000, web: opened instanceof OpenApp || undefined },
  );
  try {
    const { tabs } = stage;
    const hosts = new Set<string>();
    tabs.context.on('request', (request) => hosts.add(new URL(request.url()).host));
    if (opened instanceof OpenApp) opened.track(tabs.context);
    if (opened instanceof OpenApp && opened.session) await giveSession(tabs.context, opened.session);
    const gestures = await recordGestures(tabs.context);
    await stage.begin('', opened.url()).catch((error: unknown) => {
      throw new UserError(`${opened.url()} did not open: ${messageOf(error).split('\n')[0]}`);
    });
    const [start, eventsBefore] = [await seen(tabs.page), host.log.all.length];
    const { desk, finished } = await openDesk(browser, options.goal ?? '');
    const [{ goal, answer }] = await Promise.all([finished, options.onReady({ page: tabs.page, desk })]);

    await tabs.operate(async () => undefined).catch(() => undefined);
    if (opened instanceof OpenApp) await opened.readState();
    const secrets = new Secrets(gestures);
    const diff = diffState(before, opened.state, {});
    const mayChange = allowancesFor(diff);
    // What was sent and taken back, or done twice, is more than the end state shows.
    const acts = judgeActs(before, opened.state, opened instanceof OpenApp ? [] : opened.acts, mayChange);
    for (const { key, allowed } of acts) if (!allowed) mayChange[key] = true;
    const ofState = checksFromDiff(diff, secrets);
    const typed = gestures.flatMap((gesture) => (gesture.kind === 'text' ? gesture.text : []));
    const needsPage = ofState.length === 0 && !answer && opened instanceof OpenApp;
    const checks = [
      ...ofState,
      ...(needsPage ? checksFromPage(start, await seen(tabs.page).catch(() => start), typed, secrets) : []),
      ...(answer && !secrets.areIn(answer) ? [checkFromAnswer(answer)] : []),
      ...(ofState.length === 0 ? checksFromEvents(host.log.all.slice(eventsBefore), secrets) : []),
    ];
    if (gestures.length === 0 && !answer)
      throw new UserError('Nothing was done and no answer was given, so nothing was written.');

    const site = subject.kind === 'url' ? slugOf(new URL(opened.url()).hostname) : opened.id;
    const { file, name } = freeFile(
      join(options.folder, site),
      slugOf(options.name ?? titleOf(goal, secrets).split(' ', 5).join(' ')),
    );
    const from = (target: string): string =>
      relative(dirname(resolve(file)), target)
        .replaceAll('\\', '/')
        .replace(/^(?!\.\.)/, './');
    const others = [...hosts].filter((one) => one && one !== new URL(opened.url()).host);
    const opening =
      subject.kind === 'site'
        ? {
            subject: subject.exported,
            imports: [
              `import { ${subject.exported} } from ${literal(RUNS_FROM_SOURCE ? from(ownModule(`sites/${site}/index`)) : 'skidpad/sites')};`,
            ],
          }
        : subject.kind === 'module'
          ? {
              subject: 'app',
              imports: [
                `import app from ${literal(from(resolve(options.subject)).replace(/ts$/, RUNS_FROM_SOURCE ? 'ts' : 'js'))};`,
              ],
            }
          : {
              subject:
                others.length > 0
                  ? `defineApp(${literal({ url: opened.url(), hosts: others })})`
                  : literal(opened.url()),
              imports: [],
            };
    const text = specText({
      ...opening,
      skidpad: RUNS_FROM_SOURCE ? from(ownModule('fixtures/index')) : 'skidpad',
      seed: subject.kind === 'site' ? options.seed : undefined,
      lock: subject.kind === 'site' || (subject.app.start && !borrowsData(subject.app)) ? undefined : site,
      ...{ goal, answer, gestures, secrets, checks, mayChange },
    });
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: 'wx' });
    return {
      file,
      scenario: `${site}/${name}`,
      secrets: Object.fromEntries([...secrets.variables].map(([value, variable]) => [variable, value])),
    };
  } finally {
    await stage.close();
  }
}

async function subjectOf(written: string): Promise<Subject> {
  const [exported, site] = Object.entries(sites).find(([, { id }]) => id === written) ?? [];
  if (exported && site) return { kind: 'site', site: site as Site, exported };
  if (/\.[cm]?[jt]s$/.test(written) && existsSync(written)) return { kind: 'module', app: await importApp(written) };
  const url = /^(localhost|127\.0\.0\.1)(:|\/|$)/.test(written) ? `http://${written}` : written;
  if (/^https?:\/\/[^@/]+(\/|$)/.test(url) && URL.canParse(url)) return { kind: 'url', app: { url } };
  const ids = Object.values(sites).map(({ id }) => id);
  throw new UserError(
    `Give an http or https URL without a password, a module that exports your application, or one of: ${ids.join(', ')}.`,
  );
}

async function seen(page: Page): Promise<PageSeen> {
  const lines = (await page.locator('body').innerText()).split('\n').map((line) => line.trim());
  return { url: page.url(), lines: lines.filter(Boolean) };
}

function slugOf(text: string): string {
  return (
    text
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('_')
      .slice(0, 60) ?? 'recorded'
  );
}

/** A recording is never lost to a name that is taken, nor is the spec that has it. */
function freeFile(folder: string, stem: string): { file: string; name: string } {
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem : `${stem}_${number}`;
    const file = join(folder, `${name}.spec.ts`);
    if (!existsSync(file)) return { file, name };
  }
}
