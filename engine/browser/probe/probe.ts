import { fileURLToPath } from 'node:url';
import {
  type BrowserContext,
  type CDPSession,
  type ElementHandle,
  type Frame,
  type Locator,
  type Page,
  selectors,
} from '@playwright/test';
import { messageOf } from '../../../common/errors.ts';
import { builtOnce } from '../../../sites/kit/bundle.ts';
import { PROBE_KEY, type Reader, type SeenInput, type Watcher } from './contract.ts';

const UI = fileURLToPath(new URL('ui', import.meta.url));
const WATCHER = `window[${JSON.stringify(PROBE_KEY)}]`;
const INPUT_BINDING = '__onInput';
const ABSENT = `${PROBE_KEY} is absent`;
const ENGINE = 'skidpad-probe';
const READ_TIMEOUT_MS = 20_000;

/** Taken before the page's scripts run, which may replace them, or declare a `Node` or an `Event` of their own. */
const GLOBALS = `CSSTransition, Element, Event, MessagePort, MutationObserver, Node, Number, Promise, Reflect, Request,
  getComputedStyle, getSelection, requestAnimationFrame`;

const sessions = new WeakMap<Page, Promise<CDPSession>>();

async function script(): Promise<string> {
  return `(({ ${GLOBALS} }, takeReader) => {\n${(await builtOnce('probe', UI, ['./main'])).js}\n})`;
}

/**
 * A selector engine is Playwright's way into an isolated world. Its selector is a call of the reader, and as it can only
 * find elements, any other answer comes as the text of a loose one.
 */
async function engine(): Promise<string> {
  return `(() => {
    let reader;
    const queryAll = (root, selector) => {
      if (!reader) ${await script()}(window, (given) => { reader = given; });
      const [name, ...args] = JSON.parse(decodeURIComponent(selector));
      const answer = name === 'refOf' ? reader.refOf(root) : reader[name](...args);
      if (name === 'elementOf' || name === 'surfaceOf') return answer ? [answer] : [];
      const holder = document.createElementNS('http://www.w3.org/1999/xhtml', 'data');
      holder.append(JSON.stringify({ answer }));
      return [holder];
    };
    return { queryAll, query: (root, selector) => queryAll(root, selector)[0] };
  })()`;
}

function selectorOf(name: keyof Reader, ...args: unknown[]): string {
  return `${ENGINE}=${encodeURIComponent(JSON.stringify([name, ...args])).replaceAll("'", '%27')}`;
}

/** Puts the script that waits for, reads and aims at a page into every document of a context. */
export async function installProbe(context: BrowserContext): Promise<void> {
  await selectors.register(ENGINE, await engine(), { contentScript: true }).catch((error: unknown) => {
    if (!/already registered/.test(messageOf(error))) throw error;
  });
  await context.addInitScript(`${await script()}(window);`);
}

/** After `installProbe`, and before the first page loads. */
export async function watchInput(context: BrowserContext, onInput: (input: SeenInput) => void): Promise<void> {
  await context.exposeFunction(INPUT_BINDING, onInput);
  await context.addInitScript(`${WATCHER}?.watchInput(${JSON.stringify(INPUT_BINDING)})`);
}

/** Those that have a page. A call to one that is lazy, or still waits for its first, would hang. */
export function framesOf(page: Page): Frame[] {
  return page.frames().filter((frame) => frame.url() || !frame.parentFrame());
}

export async function askProbe<Name extends Exclude<keyof Reader, 'elementOf' | 'surfaceOf' | 'refOf'>>(
  frame: Frame,
  name: Name,
  ...args: Parameters<Reader[Name]>
): Promise<ReturnType<Reader[Name]>> {
  return answerIn(await offTheStack(() => frame.textContent(selectorOf(name, ...args), { timeout: READ_TIMEOUT_MS })));
}

export async function elementOf(
  frame: Frame,
  ref: string,
  which: 'elementOf' | 'surfaceOf' = 'elementOf',
): Promise<ElementHandle | undefined> {
  return (await frame.$(selectorOf(which, ref))) ?? undefined;
}

export async function refOf(element: Locator): Promise<string | undefined> {
  return answerIn(await element.locator(selectorOf('refOf')).textContent());
}

function answerIn<T>(json: string | null): T {
  return JSON.parse(json ?? '{}').answer;
}

export async function askWatcher<Name extends Exclude<keyof Watcher, 'watchInput'>>(
  frame: Frame,
  name: Name,
  ...args: Parameters<Watcher[Name]>
): Promise<Awaited<ReturnType<Watcher[Name]>>> {
  const call = `${WATCHER}.${name}(${JSON.stringify(args).slice(1, -1)})`;
  const answer = await offTheStack(() => evaluateIn(frame, `${WATCHER} ? ${call} : ${JSON.stringify(ABSENT)}`));
  // A document that is older than the context's scripts gets the probe late.
  return (answer === ABSENT ? evaluateIn(frame, `${await script()}(window);\n${call}`) : answer) as Awaited<
    ReturnType<Watcher[Name]>
  >;
}

/** One for a page's whole life, since each costs a round of messages to open. */
export function sessionOf(page: Page): Promise<CDPSession> {
  const session = sessions.get(page) ?? page.context().newCDPSession(page);
  sessions.set(page, session);
  return session;
}

/** Playwright's `evaluate` goes through the page's `eval` and `Map`, so the top frame is asked without it. */
export async function evaluateIn(frame: Frame, expression: string): Promise<unknown> {
  if (frame.parentFrame()) return frame.evaluate(expression);
  const cdp = await sessionOf(frame.page());
  const { result, exceptionDetails } = await offTheStack(() =>
    cdp.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true }),
  );
  if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
  return result.value;
}

/** Playwright maps every frame of a call's stack to its source, which takes as long as the call. */
function offTheStack<T>(call: () => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => queueMicrotask(() => void call().then(resolve, reject)));
}
