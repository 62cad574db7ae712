import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, BrowserContextOptions, LaunchOptions } from '@playwright/test';
import { withTimeout } from '../../common/with-timeout.ts';
import { bundleOf } from '../../sites/kit/bundle.ts';
import { FLUSH_KEY } from '../../sites/kit/common/page-setup.ts';
import { rewriteSiteUrls } from '../../sites/kit/open-site.ts';
import type { RemoteAddress } from '../../sites/kit/remote.ts';
import { type SiteServer, serveSites } from '../../sites/kit/server.ts';
import type { SiteHost } from '../../sites/kit/site-host.ts';
import { Tabs, UNTIL_PARSED } from './actions/tabs.ts';
import { type Relay, serveRelay } from './cdp/relay.ts';
import { CdpWatcher } from './cdp/watcher.ts';
import { readCookieJar } from './cookie-jar.ts';
import { type Confine, type DedicatedBrowser, launchDedicated } from './dedicated-browser.ts';
import { KeptPage, type KeptPages } from './kept-pages.ts';
import { bypassRules, type NetworkPolicy } from './network-policy.ts';
import { evaluateIn, framesOf, installProbe } from './probe/probe.ts';

const NAVIGATION_TIMEOUT_MS = 60_000;
const FLUSH_TIMEOUT_MS = 5000;
// Longer than the tracker holds a batch, for pages that we cannot ask to send it.
const TRACKER_LAG_MS = 700;

/** What the worker and the project offer a trial. */
export interface BrowserSetup {
  browser: Browser;
  launchOptions: LaunchOptions;
  extensions: string[];
  /** A dedicated browser does not take these from the project by itself. */
  storageState?: BrowserContextOptions['storageState'];
  cookieJar?: string;
  /** Without the runner, nothing else gives a context the project's viewport and the like. */
  contextOptions?: BrowserContextOptions;
  /** Runs in each document, before its own scripts. */
  initScript?: string;
  /** With these, a trial that leaves its page fit for another hands it on. */
  keptPages?: KeptPages;
}

interface BrowserOptions extends NetworkPolicy {
  kind?: 'dedicated' | 'own';
  confine?: Confine;
  isWatched?: boolean;
  /** Whether nothing but the action layer will touch the context, which may then be one that is kept. */
  isPlain?: boolean;
  actionTimeoutMs: number;
  remote?: RemoteAddress;
}

interface Watch {
  relay: Relay;
  watcher: CdpWatcher;
}

interface Addresses {
  goal: string;
  startUrl: string;
  directUrl: string;
  cdpUrl: string | null;
}

/** A trial's server, and a browser context that can reach that server alone. */
export class TrialBrowser {
  readonly server: SiteServer;
  readonly tabs: Tabs;
  readonly #host: SiteHost;
  readonly #options: BrowserOptions;
  readonly #dedicated: DedicatedBrowser | undefined;
  readonly #watch: Watch | undefined;
  #handOn: (() => void) | undefined;
  #closed: Promise<void> | undefined;

  private constructor(
    host: SiteHost,
    options: BrowserOptions,
    server: SiteServer,
    tabs: Tabs,
    dedicated?: DedicatedBrowser,
    watch?: Watch,
  ) {
    this.server = server;
    this.tabs = tabs;
    this.#host = host;
    this.#options = options;
    this.#dedicated = dedicated;
    this.#watch = watch;
  }

  static async open(
    host: SiteHost,
    { browser, launchOptions, extensions, storageState, cookieJar, contextOptions, ...setup }: BrowserSetup,
    options: BrowserOptions,
  ): Promise<TrialBrowser> {
    const bypass = bypassRules(options);
    const isFresh = !options.isPlain || options.kind || extensions.length > 0 || storageState;
    // A recording is written when its context closes.
    const isRecorded = contextOptions?.recordHar || contextOptions?.recordVideo;
    const keptPages = isFresh || isRecorded || contextOptions?.storageState ? undefined : setup.keptPages;
    const kind = JSON.stringify([contextOptions, bypass, host.setting.timeZone]);
    // They load while the browser opens its page. One that cannot be built fails again when it is asked for.
    for (const { definition } of host.sites) bundleOf(definition).catch(() => undefined);
    const { server, kept } = await serveFor(host, await keptPages?.take(kind));
    const allowed = options.allowedOrigins?.map((origin) => new URL(origin).origin);
    if (allowed) {
      // By site and not by host, since each host of the trial answers for the paths of all.
      host.interceptors.unshift(async ({ site, request }, next) =>
        allowed.includes(new URL(site.url()).origin) ? next() : server.refuse(request.url),
      );
    }
    host.interceptors.unshift(async (_, next) => {
      const error = host.log.refusal('server');
      return error ? Response.json({ error }, { status: 429 }) : next();
    });
    let dedicated: DedicatedBrowser | undefined;
    let relay: Relay | undefined;
    try {
      if (options.isWatched) relay = await serveRelay();
      // A client that runs as an extension connects from inside the browser.
      if (relay) bypass?.push(relay.origin);
      const confined = {
        ...(bypass && { proxy: { server: server.origin, bypass: bypass.join() } }),
        ...(host.sites.length > 0 && { timezoneId: host.setting.timeZone }),
      };
      if (options.kind === 'dedicated' || extensions.length > 0)
        dedicated = await launchDedicated(launchOptions, confined, extensions, options.confine);
      const context =
        (dedicated?.context ?? kept?.page.context()) || (await browser.newContext({ ...contextOptions, ...confined }));
      if (dedicated && storageState) await context.setStorageState(storageState);
      if (cookieJar) await context.addCookies(readCookieJar(cookieJar));
      context.setDefaultTimeout(options.actionTimeoutMs);
      context.setDefaultNavigationTimeout(NAVIGATION_TIMEOUT_MS);
      if (!kept) await installProbe(context);
      if (!kept && setup.initScript) await context.addInitScript(setup.initScript);
      const page = context.pages()[0] ?? (await context.newPage());
      const keepable = keptPages && (kept ?? new KeptPage(page, Number(new URL(server.origin).port), kind));
      const tabs = new Tabs(page);
      const watch = relay && { relay, watcher: await CdpWatcher.on(host, tabs) };
      const opened = new TrialBrowser(host, options, server, tabs, dedicated, watch);
      opened.#handOn = keepable && (() => keptPages.keep(keepable));
      return opened;
    } catch (error) {
      await Promise.all([server.close(), dedicated?.close(), relay?.close(), kept?.close()]);
      throw error;
    }
  }

  get watcher(): CdpWatcher | undefined {
    return this.#watch?.watcher;
  }

  /** Known only for an agent that is watched. */
  get directRequests(): number | undefined {
    return this.watcher && this.watcher.scriptRequests + this.server.pagelessRequests;
  }

  get isConfined(): boolean {
    return this.isOurBrowser && bypassRules(this.#options) !== undefined;
  }

  /** Whether the agent works in this browser, and has not brought one of its own. */
  get isOurBrowser(): boolean {
    return this.#options.kind !== 'own' && !this.server.wasVisitedDirectly;
  }

  /** Whether our page is the one that the agent worked in, and is still there. */
  get showsTheAgent(): boolean {
    return this.isOurBrowser && !this.tabs.page.isClosed();
  }

  /** Opens the start page, and gives the addresses of the task as its agent can reach them. */
  async begin(goal: string, startUrl: string): Promise<Addresses> {
    const { kind, remote } = this.#options;
    const toServer = kind && remote ? await this.server.share(remote) : this.server.directUrl;
    const direct = (url: string): string =>
      this.#host.sites.some((site) => url.startsWith(site.url('/'))) ? toServer(url) : url;
    const directUrl = direct(startUrl);
    if (kind === 'own') return { goal: rewriteSiteUrls(goal, direct), startUrl: directUrl, directUrl, cdpUrl: null };
    await this.tabs.operate(() => this.tabs.page.goto(startUrl, UNTIL_PARSED));
    this.#host.hasLoadedStart = true;
    const cdpUrl = this.#dedicated?.cdpUrl ?? null;
    const relayed = cdpUrl && this.#watch?.relay.leadTo(cdpUrl, this.#watch.watcher.tap);
    return { goal, startUrl, directUrl, cdpUrl: relayed ?? cdpUrl };
  }

  /** Whether the agent has brought a browser, and so never sees ours. */
  get isUnused(): boolean {
    return this.#options.kind === 'own';
  }

  /** What the machine did to the browser says nothing of the agent. One that it reaches by CDP is the agent's to close. */
  assertAlive(): void {
    if (this.#options.kind === 'own') return;
    const isOurs = this.#options.kind !== 'dedicated';
    if (this.#dedicated?.wasKilled() || (isOurs && this.tabs.context.browser()?.isConnected() === false))
      throw new Error('The browser closed during the trial.');
    if (this.tabs.hasCrashed) throw new Error('A tab crashed during the trial; the machine may be short of memory.');
  }

  /** Leaves the pages readable, and their last events with the server. */
  async rest(): Promise<void> {
    await this.tabs.dialog?.dismiss().catch(() => undefined);
    // An agent that works the page by itself has not waited for its last action to land.
    if (this.#options.kind === 'dedicated') await this.tabs.operate(async () => undefined).catch(() => undefined);
    await this.flushEvents();
  }

  async flushEvents(): Promise<void> {
    const flush = `window[Symbol.for(${JSON.stringify(FLUSH_KEY)})]?.()`;
    const flushes = this.tabs.all.flatMap(framesOf).map((frame) => evaluateIn(frame, flush));
    await withTimeout(FLUSH_TIMEOUT_MS, Promise.allSettled(flushes));
    if (this.server.wasVisitedDirectly) await sleep(TRACKER_LAG_MS);
  }

  /** An action that is still under way could reach into the next trial, so only a page at rest is handed on. */
  close({ isAtRest = false } = {}): Promise<void> {
    this.#closed ??= this.#close(isAtRest && this.tabs.isAsNew ? this.#handOn : undefined);
    return this.#closed;
  }

  async #close(handOn: (() => void) | undefined): Promise<void> {
    if (!handOn) await (this.#dedicated ?? this.tabs.context).close().catch(() => undefined);
    await Promise.all([this.server.close(), this.#watch?.relay.close()]);
    handOn?.();
  }
}

/** A kept page's proxy is fixed, so it is of use only while its port is free. */
async function serveFor(host: SiteHost, kept: KeptPage | undefined): Promise<{ server: SiteServer; kept?: KeptPage }> {
  const server = kept && (await serveSites(host, kept.port).catch(() => kept.close()));
  return server ? { server, kept } : { server: await serveSites(host) };
}
