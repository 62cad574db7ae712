import { AsyncLocalStorage } from 'node:async_hooks';
import { fileURLToPath } from 'node:url';
import type { CDPSession, Page } from '@playwright/test';
import { withTimeout } from '../../../common/with-timeout.ts';
import { builtOnce } from '../../../sites/kit/bundle.ts';
import type { FilmNode, Moment, View } from '../../../store/film.ts';
import type { Tabs } from '../actions/tabs.ts';
import { Assets, MAX_ASSET_BYTES } from './assets.ts';
import { MAX_ELEMENTS_A_SHOT, SEND, SHUTTER, type Shot, type Shutter } from './ui/contract.ts';

const MAX_SHOT_CHARACTERS = 24_000_000;

const UI = fileURLToPath(new URL('ui', import.meta.url));
const WORLD = 'skidpad-camera';
const STOP_TIMEOUT_MS = 3000;

/** A film as it was shot: it holds secrets, and the addresses of its assets. */
export interface Footage {
  nodes: FilmNode[];
  moments: Moment[];
  assets: Assets;
  limitsReached: string[];
}

interface FilmedTab {
  cdp: CDPSession;
  /** The isolated world of its document. */
  contextId?: number;
  /** For each node that its document has sent, the index in the film. */
  indexes: number[];
  view?: View;
}

/** Films the tab in front. No step waits for it, and what it fails to see costs the film, not the trial. */
export class Camera {
  readonly #tabs: Tabs;
  readonly #script: string;
  readonly #assets: Assets;
  readonly #filmed = new Map<Page, FilmedTab>();
  readonly #nodes: FilmNode[] = [];
  readonly #moments: Moment[] = [];
  readonly #limitsReached = new Set<string>();
  readonly #startedAt = performance.now();
  #front: Page;
  #characters = 0;
  /** The step that new moments belong to. It follows the latest step once the page has sent what came before that. */
  #step = 0;
  #latestStep = 0;
  #isOver = false;

  private constructor(tabs: Tabs, script: string) {
    this.#tabs = tabs;
    this.#script = script;
    this.#front = tabs.page;
    // A listener's calls to the browser would be reported as steps of the test.
    const unreported = AsyncLocalStorage.snapshot();
    this.#assets = new Assets(tabs.context, unreported);
    tabs.context.on('page', (page) => {
      this.#front = page;
      void unreported(() => this.#admit(page, { runImmediately: true }));
    });
    tabs.context.on('dialog', (dialog) => {
      this.#reach(this.#latestStep);
      this.#show({ dialog: `${dialog.type()}: ${dialog.message()}` });
    });
  }

  /** Before the first page loads. `covered` selects the elements that hold secrets. */
  static async on(tabs: Tabs, covered: string): Promise<Camera> {
    const { js } = await builtOnce('camera', UI, ['./main']);
    const script = `if (window === top && !Object.hasOwn(window, '${SHUTTER}')) ((covered) => {\n${js}\n})(${JSON.stringify(covered)});`;
    const camera = new Camera(tabs, script);
    await Promise.all(tabs.all.map((page) => camera.#admit(page)));
    return camera;
  }

  /** A step is about to be taken. */
  mark(step: number): void {
    this.#latestStep = step;
    this.#turnTo(this.#tabs.page);
    if (this.#tabs.dialog) this.#reach(step);
    else void this.#ask(this.#front, 'shoot').then(() => this.#reach(step));
  }

  async stop(): Promise<Footage> {
    this.#turnTo(this.#tabs.page);
    const lastShot = this.#tabs.dialog ? undefined : this.#ask(this.#front, 'stop');
    await withTimeout(STOP_TIMEOUT_MS, Promise.all([lastShot, this.#assets.ready()]));
    this.#reach(this.#latestStep);
    this.#isOver = true;
    // Its script goes with its session, so that a page which is kept is not filmed twice.
    await withTimeout(STOP_TIMEOUT_MS, Promise.allSettled([...this.#filmed.values()].map(({ cdp }) => cdp.detach())));
    if (this.#assets.isCut)
      this.#limitsReached.add(`Pictures, fonts and styles past ${MAX_ASSET_BYTES / 1e6} MB in all are left out.`);
    return {
      nodes: this.#nodes,
      moments: this.#moments,
      assets: this.#assets,
      limitsReached: [...this.#limitsReached],
    };
  }

  async #admit(page: Page, { runImmediately = false } = {}): Promise<void> {
    if (this.#isOver) return;
    try {
      const tab: FilmedTab = { cdp: await page.context().newCDPSession(page), indexes: [] };
      this.#filmed.set(page, tab);
      tab.cdp.on('Runtime.bindingCalled', ({ name, payload, executionContextId }) => {
        if (name !== SEND || this.#isOver) return;
        this.#characters += payload.length;
        if (this.#characters > MAX_SHOT_CHARACTERS) this.#runOut();
        else if (payload === '') Object.assign(tab, { contextId: executionContextId, indexes: [] });
        else this.#receive(page, tab, JSON.parse(payload));
      });
      await Promise.all([
        tab.cdp.send('Page.enable'),
        tab.cdp.send('Runtime.enable'),
        tab.cdp.send('Runtime.addBinding', { name: SEND, executionContextName: WORLD }),
        tab.cdp.send('Page.addScriptToEvaluateOnNewDocument', {
          source: this.#script,
          worldName: WORLD,
          runImmediately,
        }),
      ]);
    } catch {
      // A tab may close before it has answered.
    }
  }

  /** It fails where the document has just gone, which leaves nothing to ask for. */
  async #ask(page: Page, call: keyof Shutter): Promise<void> {
    const { cdp, contextId } = this.#filmed.get(page) ?? {};
    if (contextId === undefined) return;
    const question = { expression: `${SHUTTER}.${call}()`, contextId, awaitPromise: true, silent: true };
    await cdp?.send('Runtime.evaluate', question).catch(() => undefined);
  }

  #receive(page: Page, tab: FilmedTab, { nodes, known, isCut, isPress, root, ...view }: Shot): void {
    // The last words of the document before.
    if (known !== tab.indexes.length) return;
    if (isCut)
      this.#limitsReached.add(`A page is shown only up to ${MAX_ELEMENTS_A_SHOT.toLocaleString('en-US')} elements.`);
    for (const node of nodes) {
      node[2] = node[2].map((child) => (typeof child === 'string' ? child : (tab.indexes[child] ?? '')));
      tab.indexes.push(this.#nodes.push(node) - 1);
    }
    // The pointer stays where it was while the next document loads.
    tab.view = { pointer: tab.view?.pointer, ...view, root: tab.indexes[root] ?? 0 };
    if (isPress) {
      this.#reach(this.#latestStep);
      this.#front = page;
    }
    if (this.#front.isClosed()) this.#front = this.#tabs.page;
    if (page === this.#front) this.#show({ isPress });
  }

  #runOut(): void {
    const limit = `${MAX_SHOT_CHARACTERS / 1e6} MB`;
    this.#limitsReached.add(`The replay ends in step ${this.#latestStep}, where the pages had come to ${limit}.`);
    this.#isOver = true;
    for (const [page, { cdp }] of this.#filmed)
      this.#ask(page, 'stop')
        .then(() => cdp.detach())
        .catch(() => undefined);
  }

  #turnTo(page: Page): void {
    if (page === this.#front) return;
    this.#front = page;
    this.#show();
  }

  /** Each step begins with a moment, so that one which changes nothing can be shown too. */
  #reach(step: number): void {
    while (this.#step < step) {
      this.#step++;
      this.#show({ dialog: this.#tabs.dialog && this.#moments.at(-1)?.dialog });
    }
  }

  #show(news: Pick<Moment, 'isPress' | 'dialog'> = {}): void {
    const view = this.#filmed.get(this.#front)?.view;
    if (!view || this.#isOver) return;
    const { all } = this.#tabs;
    const atMs = Math.round(performance.now() - this.#startedAt);
    this.#moments.push({ ...view, ...news, atMs, step: this.#step, tab: [all.indexOf(this.#front) + 1, all.length] });
  }
}
