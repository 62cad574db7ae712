import { fileURLToPath } from 'node:url';
import type { BrowserContext, ElementHandle, Frame, Locator } from '@playwright/test';
import { builtOnce } from '../../../sites/kit/bundle.ts';
import { PROBE_KEY, type Probe, type SeenInput } from './contract.ts';

const UI = fileURLToPath(new URL('ui', import.meta.url));
const IN_PAGE = `window[Symbol.for(${JSON.stringify(PROBE_KEY)})]`;
const INPUT_BINDING = '__onInput';
const ABSENT = `${PROBE_KEY} is absent`;

/** Taken before the page's scripts run, which may declare a `Node` or an `Event` of their own. */
const GLOBALS = 'Element, Event, Node, getComputedStyle, getSelection';

async function source(): Promise<string> {
  return `(({ ${GLOBALS} }) => {\n${(await builtOnce('probe', UI, ['./main'])).js}\n})(window);`;
}

/** Puts the script that waits for, reads and aims at a page into every document of a context. */
export async function installProbe(context: BrowserContext): Promise<void> {
  await context.addInitScript(await source());
}

/** After `installProbe`, and before the first page loads. */
export async function watchInput(context: BrowserContext, onInput: (input: SeenInput) => void): Promise<void> {
  await context.exposeFunction(INPUT_BINDING, onInput);
  await context.addInitScript(`${IN_PAGE}?.watchInput(${JSON.stringify(INPUT_BINDING)})`);
}

export async function askProbe<Name extends Exclude<keyof Probe, 'elementOf' | 'refOf'>>(
  frame: Frame,
  name: Name,
  ...args: Parameters<Probe[Name]>
): Promise<Awaited<ReturnType<Probe[Name]>>> {
  const call = `${IN_PAGE}.${name}(${JSON.stringify(args).slice(1, -1)})`;
  const answer = await evaluate(frame, `${IN_PAGE} ? ${call} : ${JSON.stringify(ABSENT)}`);
  // A document that is older than the context's scripts gets the probe late.
  return (answer === ABSENT ? frame.evaluate(`${await source()}\n${call}`) : answer) as Awaited<
    ReturnType<Probe[Name]>
  >;
}

/** From an empty stack: Playwright maps every frame of a call's stack to its source, which takes as long as the call. */
function evaluate(frame: Frame, script: string): Promise<unknown> {
  return new Promise((resolve, reject) => queueMicrotask(() => void frame.evaluate(script).then(resolve, reject)));
}

export async function elementOf(frame: Frame, ref: string): Promise<ElementHandle | undefined> {
  const handle = await frame.evaluateHandle(`${IN_PAGE}?.elementOf(${JSON.stringify(ref)})`);
  return handle.asElement() ?? undefined;
}

export function refOf(element: Locator): Promise<string | undefined> {
  return element.evaluate(
    (found, key) => (Reflect.get(window, Symbol.for(key)) as Probe | undefined)?.refOf(found),
    PROBE_KEY,
  );
}
