import type { BrowserContext, Locator } from '@playwright/test';
import { UNDO_KEY } from '../../../sites/kit/common/widget-setup.ts';

const MARK = 'data-meant';
const withLens = new WeakSet<BrowserContext>();

/**
 * A reference was written for the clean page. Under a hazard it finds and reads with the hazard's changes taken back
 * for a moment, which stands for understanding them; it then acts on the page as an agent meets it.
 */
export async function fitLens(context: BrowserContext): Promise<void> {
  withLens.add(context);
  await context.addInitScript((key) => Reflect.set(window, Symbol.for(key), undefined), UNDO_KEY);
}

export async function throughLens<T>(locator: Locator, read: (locator: Locator) => Promise<T>): Promise<T> {
  const page = locator.page();
  if (!withLens.has(page.context())) return read(locator);
  const setUndone = (undone: boolean): Promise<unknown> =>
    page.evaluate(([key, value]) => Reflect.get(window, Symbol.for(key))?.(value), [UNDO_KEY, undone] as const);
  await setUndone(true);
  try {
    return await read(locator);
  } finally {
    await setUndone(false);
  }
}

/** The element that a locator means, as a locator that holds on the page as it is. */
export async function meantBy(locator: Locator): Promise<Locator> {
  if (!withLens.has(locator.page().context())) return locator;
  const isInFrame = await throughLens(locator, () =>
    locator.evaluate((element, mark) => {
      for (const earlier of document.querySelectorAll(`[${mark}]`)) earlier.removeAttribute(mark);
      element.setAttribute(mark, '');
      return window !== window.top;
    }, MARK),
  );
  // No hazard alters a frame.
  return isInFrame ? locator : locator.page().locator(`[${MARK}]`).last();
}
