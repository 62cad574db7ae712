import type { BrowserContext, Page } from '@playwright/test';

export interface ScriptRequest {
  method: string;
  url: string;
  /** The page that it was sent from. */
  from: string;
}

/** A client's scripts have no address, or one that it made up. */
const PAGES_OWN = /^(https?|blob|webpack[\w-]*):/;

/** Knows a browser's tabs by the ids that CDP gives them, and hears of the requests that no script of theirs made. */
export class Pages {
  readonly #byId = new Map<string, Page>();
  readonly #onRequest: (request: ScriptRequest) => void;
  #admitted: Promise<unknown> = Promise.resolve();

  constructor(context: BrowserContext, onRequest: (request: ScriptRequest) => void) {
    this.#onRequest = onRequest;
    // A tab may close before it has answered.
    const admit = (page: Page): Promise<void> => this.#admit(page).catch(() => undefined);
    this.#admitted = Promise.all(context.pages().map(admit));
    context.on('page', admit);
  }

  /** Resolves when the tabs that were open at the start are known. */
  async ready(): Promise<void> {
    await this.#admitted;
  }

  withId(targetId: string | undefined): Page | undefined {
    const page = this.#byId.get(targetId ?? '');
    return page?.isClosed() ? undefined : page;
  }

  async #admit(page: Page): Promise<void> {
    const cdp = await page.context().newCDPSession(page);
    cdp.on('Network.requestWillBeSent', ({ type = '', initiator, request, documentURL, redirectResponse }) => {
      if (!/^(Fetch|XHR|Ping)$/.test(type) || !initiator.stack || redirectResponse) return;
      // A page may wrap fetch, and is then in the stack of every call.
      const callers = initiator.stack.callFrames.filter(({ functionName }) => functionName !== 'window.fetch');
      if (callers.length > 0 && !callers.some(({ url }) => PAGES_OWN.test(url)))
        this.#onRequest({ method: request.method, url: request.url, from: documentURL });
    });
    this.#byId.set((await cdp.send('Target.getTargetInfo')).targetInfo.targetId, page);
    // Without Runtime, a stack is cut short.
    await Promise.all([cdp.send('Runtime.enable'), cdp.send('Network.enable', { maxTotalBufferSize: 0 })]);
  }
}
