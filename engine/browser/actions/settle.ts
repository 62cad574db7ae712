import type { Frame, Page } from '@playwright/test';
import { messageOf } from '../../../common/errors.ts';
import { withTimeout } from '../../../common/with-timeout.ts';
import type { Rest } from '../probe/contract.ts';
import { askWatcher } from '../probe/probe.ts';

const SETTLE_LIMIT_MS = 8000;
const AT_REST: Rest = { tabsOpened: 0, downloadsAsked: 0, choosersAsked: 0, waitedMs: 0 };

/**
 * Waits until the page has answered an action: it is loaded, has no request, short timer or finite animation
 * that may be part of the answer, and has not changed for a frame. A page that never rests is given up on.
 */
export async function settle(page: Page): Promise<Rest> {
  const startedAt = performance.now();
  // A navigation destroys the script that waits; the next round waits in the new document.
  for (let spentMs = 0; !page.isClosed() && spentMs < SETTLE_LIMIT_MS; spentMs = performance.now() - startedAt) {
    const frames = page.frames();
    const limitMs = SETTLE_LIMIT_MS - spentMs;
    const waiting = Promise.all(frames.map((frame) => restOf(frame, limitMs)));
    const rests = await withTimeout(limitMs, waiting).catch(() => undefined);
    if (rests && page.frames().length <= frames.length) {
      return {
        tabsOpened: rests.reduce((sum, { tabsOpened }) => sum + tabsOpened, 0),
        downloadsAsked: rests.reduce((sum, { downloadsAsked }) => sum + downloadsAsked, 0),
        choosersAsked: rests.reduce((sum, { choosersAsked }) => sum + choosersAsked, 0),
        waitedMs: Math.min(performance.now() - startedAt, spentMs + Math.max(...rests.map(({ waitedMs }) => waitedMs))),
      };
    }
    await new Promise((resolve) => setImmediate(resolve));
  }
  return { ...AT_REST, waitedMs: performance.now() - startedAt };
}

/** A frame whose scripts have broken the asking is not waited for. */
function restOf(frame: Frame, limitMs: number): Promise<Rest> {
  return askWatcher(frame, 'quiet', limitMs).then(
    (rest) => rest ?? AT_REST,
    (error: unknown) => (/context|navigat|detached|closed/i.test(messageOf(error)) ? Promise.reject(error) : AT_REST),
  );
}
