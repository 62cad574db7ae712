/// <reference types="chrome" />
import { once } from 'node:events';
import type { Page } from '@playwright/test';
import type { Session } from '../../browser/actions/session.ts';
import type { Submission, Task } from '../agent.ts';
import { readClaim } from '../closing-words.ts';

const WORKER_TIMEOUT_MS = 20_000;

declare function relayMessage(message: unknown): void;

export interface ExtensionContext {
  task: Task;
  /** The id, for `chrome.tabs`, of the tab with the start page. */
  tabId: number;
  /** `chrome.runtime.sendMessage`; resolves with the reply. */
  send(message: unknown): Promise<unknown>;
  /** Hears what the extension broadcasts. */
  onMessage(listener: (message: unknown) => void): void;
  /** `chrome.storage.local.set`. */
  store(items: Record<string, unknown>): Promise<void>;
  /** Records a step, as self-reported. */
  step: Session['report'];
  /** Puts a question to the scenario's user, which is a step, and resolves with the reply. */
  askUser(question: string): Promise<string>;
}

export interface ExtensionDriver {
  /** Any page of the extension, to send messages from: a service worker does not hear its own. */
  page: string;
  /** Starts the extension's agent, and resolves with its closing words or a submission. */
  run(context: ExtensionContext): Promise<Submission | string | undefined>;
}

/** An MV3 extension that is the agent, started by a message. */
export async function runExtension(
  { page: pagePath, run }: ExtensionDriver,
  task: Task,
  session: Session,
): Promise<Submission | undefined> {
  const start = session.tabs.page;
  const remote = await openExtensionPage(session, pagePath);
  await session.tabs.switchTo(start);

  const listeners: ((message: unknown) => void)[] = [];
  await remote.exposeFunction('relayMessage', (message: unknown) => {
    for (const listener of listeners) listener(message);
  });
  const tabId = await remote.evaluate(async () => {
    chrome.runtime.onMessage.addListener((message) => void relayMessage(message));
    return (await chrome.tabs.query({ active: true }))[0]?.id ?? -1;
  });
  const work = run({
    task,
    tabId,
    send: (message) => remote.evaluate((sent) => chrome.runtime.sendMessage(sent), message),
    store: (items) => remote.evaluate((stored) => chrome.storage.local.set(stored), items),
    onMessage: (listener) => void listeners.push(listener),
    step: (step) => session.report(step),
    askUser: async (question) => (await session.act('ask_user', { question })).text,
  });
  const result = await Promise.race([work, once(session.signal, 'abort').then(() => undefined)]);
  await session.idle();
  return typeof result === 'string' ? readClaim(result) : result;
}

async function openExtensionPage({ tabs: { context } }: Session, path: string): Promise<Page> {
  const isExtension = (worker: { url(): string }): boolean => worker.url().startsWith('chrome-extension://');
  const worker =
    context.serviceWorkers().find(isExtension) ??
    (await context.waitForEvent('serviceworker', { predicate: isExtension, timeout: WORKER_TIMEOUT_MS }).catch(() => {
      throw new Error(
        "The extension's service worker did not start. Extensions need a full Chromium, not the headless shell.",
      );
    }));
  const page = await context.newPage();
  await page.goto(`chrome-extension://${new URL(worker.url()).host}/${path}`);
  return page;
}
