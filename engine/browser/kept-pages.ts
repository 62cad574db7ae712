import type { EventEmitter } from 'node:events';
import type { Page } from '@playwright/test';
import { withTimeout } from '../../common/with-timeout.ts';
import { sessionOf } from './probe/probe.ts';

/** For the browser of kept pages. Without it a page gets a new process for each site, and half of the gain is lost. */
export const ONE_PROCESS_A_CONTEXT = ['--renderer-process-limit=1'];

const MAX_IDLE = 6;
/** A page's process grows with each use. */
const MAX_USES = 40;
const WIPE_LIMIT_MS = 5000;

/** The one page of a context, whose proxy is at this port. */
export class KeptPage {
  readonly page: Page;
  readonly port: number;
  /** All that its context was made with, as text. */
  readonly kind: string;
  uses = 0;
  readonly #ownListeners: Set<unknown>;
  readonly #origins = new Set<string>();

  /** Before anything of a trial listens to the page. */
  constructor(page: Page, port: number, kind: string) {
    this.page = page;
    this.port = port;
    this.kind = kind;
    page.on('framenavigated', (frame) => {
      if (frame.url().startsWith('http')) this.#origins.add(new URL(frame.url()).origin);
    });
    this.#ownListeners = new Set(this.#listeners().map(({ listener }) => listener));
  }

  /** Takes from it all that a trial left. The trial's server must be closed, so that no late request lands. */
  async wipe(): Promise<void> {
    const { page } = this;
    for (const { emitter, event, listener } of this.#listeners())
      if (!this.#ownListeners.has(listener)) emitter.off(event, listener);
    const cdp = await sessionOf(page);
    // A page may write to its storage as it leaves, so it leaves first.
    await page.goto('about:blank');
    await Promise.all([
      cdp.send('Runtime.evaluate', { expression: 'window.name = ""' }),
      cdp.send('Page.resetNavigationHistory'),
      cdp.send('Network.clearBrowserCookies'),
      cdp.send('Network.clearBrowserCache'),
      ...[...this.#origins].map((origin) => cdp.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' })),
      page.mouse.move(0, 0),
    ]);
    this.#origins.clear();
    if (page.context().pages().length > 1) throw new Error('It opened a tab as it left.');
  }

  async close(): Promise<void> {
    await this.page
      .context()
      .close()
      .catch(() => undefined);
  }

  #listeners(): { emitter: EventEmitter; event: string | symbol; listener: () => void }[] {
    return ([this.page, this.page.context()] as unknown as EventEmitter[]).flatMap((emitter) =>
      emitter
        .eventNames()
        .flatMap((event) =>
          (emitter.listeners(event) as (() => void)[]).map((listener) => ({ emitter, event, listener })),
        ),
    );
  }
}

/** Pages that have served a trial and may serve another, which is far cheaper than a new context and its process. */
export class KeptPages {
  /** Oldest first. */
  readonly #idle: { kept: KeptPage; isClean: Promise<boolean> }[] = [];

  async take(kind: string): Promise<KeptPage | undefined> {
    const index = this.#idle.findLastIndex(({ kept }) => kept.kind === kind && !kept.page.isClosed());
    const [idle] = index < 0 ? [] : this.#idle.splice(index, 1);
    return (await idle?.isClean) ? idle?.kept : undefined;
  }

  /** It is wiped while its trial is stored and the next is planned. */
  keep(kept: KeptPage): void {
    this.#idle.push({ kept, isClean: wipedOrClosed(kept) });
    if (this.#idle.length > MAX_IDLE) void this.#idle.shift()?.kept.close();
  }

  /** Resolves when no page shows anything of its last trial. */
  async wiped(): Promise<void> {
    await Promise.all(this.#idle.map(({ isClean }) => isClean));
  }
}

async function wipedOrClosed(kept: KeptPage): Promise<boolean> {
  const wipe = (): Promise<boolean> => kept.wipe().then(() => true);
  const isClean = ++kept.uses < MAX_USES && (await withTimeout(WIPE_LIMIT_MS, wipe()).catch(() => false));
  if (!isClean) await kept.close();
  return isClean === true;
}
