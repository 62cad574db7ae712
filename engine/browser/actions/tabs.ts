import type { BrowserContext, Dialog, ElementHandle, Frame, Locator, Page, Response } from '@playwright/test';
import { messageOf } from '../../../common/errors.ts';
import { withTimeout } from '../../../common/with-timeout.ts';
import { sum } from '../../../sites/kit/common/numbers.ts';
import { type Arrival, Downloads } from '../files/downloads.ts';
import { PAGE_LIMIT, type PageTree, readTree, type Spelling, type Tree } from '../observation/tree.ts';
import { type Point, READ_LIMITS, type Rest } from '../probe/contract.ts';
import { askProbe, askWatcher, framesOf } from '../probe/probe.ts';
import { ActionError } from './action-error.ts';
import { LateLoads } from './late-loads.ts';
import { PageElement, READ_TIMEOUT_MS, staleRef } from './page-element.ts';
import { photograph } from './photograph.ts';
import { settle } from './settle.ts';
import type { Target } from './target.ts';

export const MAX_TABS = 20;
export const TOO_LARGE = `This page is too large to show. ${PAGE_LIMIT}`;
/** The step waits for the rest of the load, and gives up on a picture that never comes. */
export const UNTIL_PARSED = { waitUntil: 'domcontentloaded' } as const;

const TAB_LIMIT = `A trial may have ${MAX_TABS} tabs; each further one was closed as it opened.`;
const NEW_TAB_WAIT_MS = 3000;
// The browser tells of a download just after the end of the navigation that it began as.
const DOWNLOAD_LAG_MS = 1000;

/** The agent's browser: its tabs, the one in front, a native dialog if one is open, and the latest refs. */
export class Tabs {
  readonly context: BrowserContext;
  readonly downloads = new Downloads();
  dialog: Dialog | undefined;
  /** Whether `upload` is waiting for a file chooser. */
  isUploading = false;
  /** Whether the latest action clicked a file input. */
  hasAskedForChooser = false;
  /** The latest tree, which names the targets of a step. */
  tree: Tree | undefined;
  /** How long the pages' own requests, timers and animations have been waited for. */
  waitedMs = 0;
  /** In words, each limit that the agent has run into. */
  readonly limitsReached = new Set<string>();
  /** Whether the process of a tab has died. */
  hasCrashed = false;
  /** Whether a key or a button has been pressed with no release. */
  hasHeldInput = false;
  #hasDownloaded = false;
  readonly #turnedAway = new WeakSet<Page>();
  /** For each ref that has been shown, the frame that held its element. */
  readonly #frames = new Map<string, Frame>();
  /** Tabs that have come to an address since they were last waited for. */
  readonly #unsettled = new WeakSet<Page>();
  readonly #downloading = new WeakSet<Page>();
  readonly #lateLoads: LateLoads;
  #tabsTurnedAway = 0;
  #page: Page;
  #lastRef = 0;
  #tabsOpened = 0;
  readonly #onDialog = new Set<(nothing: undefined) => void>();

  constructor(page: Page) {
    this.#page = page;
    this.context = page.context();
    this.#lateLoads = new LateLoads(this.context);
    this.#admit(page);
    this.context.on('page', (opened) => {
      this.#tabsOpened++;
      if (this.all.length <= MAX_TABS) return this.#admit(opened);
      this.#turnedAway.add(opened);
      this.#tabsTurnedAway++;
      this.limitsReached.add(TAB_LIMIT);
      opened.close().catch(() => undefined);
    });
    this.context.on('dialog', (dialog) => {
      this.dialog = dialog;
      for (const tell of this.#onDialog) tell(undefined);
      this.#onDialog.clear();
    });
    // A link to a download or to an empty reply begins as a navigation, and the page never hears that it has ended.
    this.context.on('requestfailed', async (request) => {
      if (!request.isNavigationRequest()) return;
      try {
        if ((await request.response())?.status() === 200) await this.downloads.expect(DOWNLOAD_LAG_MS);
        await askWatcher(request.frame(), 'stay');
      } catch {
        // Its frame is gone, or was yet to be.
      }
    });
    // A person or a CDP client answers a dialog without us.
    this.context.on('dialogclosed', (dialog) => {
      if (this.dialog === dialog) this.dialog = undefined;
    });
  }

  #admit(page: Page): void {
    this.#page = page;
    page.on('download', (download) => {
      this.#hasDownloaded = true;
      this.#downloading.add(page);
      this.downloads.receive(download);
    });
    page.on('framenavigated', (frame) => frame.parentFrame() || this.#unsettled.add(page));
    page.on('load', () => this.#lateLoads.noteLoad());
    page.once('crash', () => {
      this.hasCrashed = true;
    });
  }

  get page(): Page {
    if (this.#page.isClosed()) this.#page = this.all.at(-1) ?? this.#page;
    return this.#page;
  }

  get all(): Page[] {
    return this.context.pages().filter((page) => !this.#turnedAway.has(page));
  }

  /** Whether all that has happened lies in the first page, its history and its storage. */
  get isAsNew(): boolean {
    const hasOnlyFirst = this.#tabsOpened === 0 && !this.#page.isClosed();
    return hasOnlyFirst && !this.dialog && !this.hasCrashed && !this.hasHeldInput && !this.#hasDownloaded;
  }

  get viewport(): { width: number; height: number } {
    return this.page.viewportSize() ?? { width: Number.POSITIVE_INFINITY, height: Number.POSITIVE_INFINITY };
  }

  async switchTo(page: Page): Promise<void> {
    this.#page = page;
    await page.bringToFront();
  }

  describe(): string {
    return this.all.map((page, index) => `${index}: ${page.url()}${page === this.page ? ' (current)' : ''}`).join('\n');
  }

  describeDialog(): string | undefined {
    const { dialog } = this;
    return dialog && `A ${dialog.type()} dialog is open: ${JSON.stringify(dialog.message())}. Answer it with "dialog".`;
  }

  /** Does `work`, and waits for the page to answer it. A native dialog blocks both, so it ends the wait. */
  async operate<T>(work: () => Promise<T>): Promise<T | undefined> {
    const dialogOpened = new Promise<undefined>((resolve) => this.#onDialog.add(resolve));
    const [tabsBefore, turnedAwayBefore] = [this.#tabsOpened, this.#tabsTurnedAway];
    const settled = async (): Promise<T> => {
      const { page } = this;
      this.#lateLoads.forget();
      const result = await work();
      const rest = await this.#settle(page);
      this.hasAskedForChooser = rest.choosersAsked > 0;
      while (this.#tabsOpened < tabsBefore + rest.tabsOpened) {
        if (!(await this.context.waitForEvent('page', { timeout: NEW_TAB_WAIT_MS }).catch(() => undefined))) break;
      }
      if (rest.downloadsAsked > 0) await this.downloads.expect(NEW_TAB_WAIT_MS);
      if (this.page !== page && /^:?$/.test(this.page.url())) await this.downloads.expect(NEW_TAB_WAIT_MS);
      else if (this.page !== page) await this.#settle(this.page);
      if (this.#tabsTurnedAway > turnedAwayBefore) throw new ActionError(`${TAB_LIMIT} Close some first.`);
      return result;
    };
    return Promise.race([settled(), dialogOpened]);
  }

  async #settle(page: Page): Promise<Rest> {
    const rest = await settle(page, this.#lateLoads);
    this.#unsettled.delete(page);
    this.waitedMs += rest.waitedMs;
    return rest;
  }

  /** A page may come between steps, or during the reading. It is waited for, and not read half loaded. */
  async readLoaded<T>(read: () => Promise<T>): Promise<T> {
    const catchUp = async (): Promise<void> => (this.dialog ? undefined : this.operate(async () => undefined));
    if (this.#unsettled.has(this.page)) await catchUp();
    try {
      const reading = await read();
      if (!this.#unsettled.has(this.page)) return reading;
    } catch {
      // A navigation destroys a reading; any other fault comes again.
    }
    await catchUp();
    return read();
  }

  /** The downloads since the last call. A tab that was opened for one, and so never got a page, is closed. */
  async takeDownloads(): Promise<Arrival[]> {
    const arrivals = await this.downloads.take();
    for (const page of arrivals.length > 0 ? this.all : []) {
      const opener = this.all.length > 1 && (await this.#isBlank(page)) && (await page.opener());
      if (opener === false) continue;
      if (opener && page === this.page) await this.switchTo(opener);
      await page.close();
    }
    return arrivals;
  }

  async #isBlank(page: Page): Promise<boolean> {
    if (page.url() !== 'about:blank') return /^:?$/.test(page.url());
    // A script may open a tab first and send it to the file later; or write a page of its own into it.
    if (!this.#downloading.has(page) || !(await page.opener())) return false;
    return !(await askProbe(page.mainFrame(), 'textOf', null, false).catch(() => ''));
  }

  /** Opens an address in a tab. Null where it is that of a file, which is then downloaded. */
  goto(page: Page, address: string): Promise<Response | null> {
    return page.goto(address, UNTIL_PARSED).catch(async (error: unknown) => {
      if (!/Download is starting/.test(messageOf(error))) throw error;
      await this.downloads.expect(NEW_TAB_WAIT_MS);
      return null;
    });
  }

  async readTree(spell?: Spelling): Promise<PageTree> {
    const tree = await withTimeout(READ_TIMEOUT_MS, readTree(this.page, this.#lastRef, spell));
    if (!tree) throw new ActionError(`The page did not answer within ${READ_TIMEOUT_MS / 1000} s.`);
    this.tree = tree;
    this.#lastRef = tree.lastRef;
    for (const [ref, frame] of tree.frames) this.#frames.set(ref, frame);
    if (tree.isCut) this.limitsReached.add(PAGE_LIMIT);
    return tree;
  }

  /** For the formats that cannot stop halfway through a page. */
  async fitsWhole(): Promise<boolean> {
    const sizes = framesOf(this.page).map((frame) => askProbe(frame, 'size').catch(() => 0));
    const fits = sum((await withTimeout(READ_TIMEOUT_MS, Promise.all(sizes))) ?? [Number.NaN]) <= READ_LIMITS.elements;
    if (!fits) this.limitsReached.add(PAGE_LIMIT);
    return fits;
  }

  screenshot(mask?: Locator[]): Promise<Buffer> {
    return photograph(this.page, 'jpeg', mask);
  }

  /** The element that a ref stands for, which must be in the tab in front. */
  async find(written: string): Promise<PageElement> {
    const ref = refIn(written);
    if (!ref)
      throw new ActionError(`${JSON.stringify(written)} is not a ref. Use one from the observation, such as "e12".`);
    const { page } = this;
    let frame = /^h/.test(ref) ? page.mainFrame() : this.#frames.get(ref);
    // The number in such a ref is the frame's place at the time, which may have changed.
    for (const inner of /^f\d+h/.test(ref) ? framesOf(page) : [])
      if (await withTimeout(READ_TIMEOUT_MS, askProbe(inner, 'has', ref)).catch(() => false)) frame = inner;
    if (frame?.page() !== page) throw staleRef(ref);
    return new PageElement(frame, ref);
  }

  async locate(written: string): Promise<ElementHandle> {
    return (await this.find(written)).handle();
  }

  /** Where the pointer goes for a target, which is scrolled into view if need be. */
  async pointAt(target: Target): Promise<Point> {
    if (typeof target !== 'string') {
      const { width, height } = this.viewport;
      if (target.x >= 0 && target.y >= 0 && target.x < width && target.y < height) return target;
      throw new ActionError(`(${target.x}, ${target.y}) is outside the ${width}×${height} viewport; scroll first.`);
    }
    const element = await this.locate(target);
    await element.scrollIntoViewIfNeeded();
    const box = await element.boundingBox();
    if (!box) throw new ActionError(`Ref ${target} is not visible.`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }
}

/** Models copy a ref with its wrapping as often as without: `e12`, `ref=e12`, `[ref=e12]`. */
export function refIn(written: string): string | undefined {
  return /^\[?(?:ref=)?((?:f\d+)?[eh]\d+)\]?$/.exec(written.trim())?.[1];
}
