import type { BrowserContext, Locator, Page } from '@playwright/test';
import { imageDimensionsFromData } from 'image-dimensions';
import { withTimeout } from '../../../common/with-timeout.ts';
import { sessionOf } from '../probe/probe.ts';
import { ActionError } from './action-error.ts';

const TIMEOUT_MS = 20_000;
const JPEG_QUALITY = 70;

/** Their screens have more pixels than their viewports. */
const dense = new WeakSet<BrowserContext>();

/** The viewport. Asking the browser itself takes half the time, but only Playwright masks, and scales a dense screen. */
export async function photograph(page: Page, type: 'jpeg' | 'png', mask: Locator[] = []): Promise<Buffer> {
  const quality = type === 'jpeg' ? JPEG_QUALITY : undefined;
  if (mask.length === 0 && !dense.has(page.context())) {
    const asked = (await sessionOf(page)).send('Page.captureScreenshot', {
      format: type,
      quality,
      optimizeForSpeed: true,
    });
    const shot = await withTimeout(TIMEOUT_MS, asked);
    if (!shot) throw new ActionError(`The page drew nothing within ${TIMEOUT_MS / 1000} s.`);
    const picture = Buffer.from(shot.data, 'base64');
    const [size, viewport] = [imageDimensionsFromData(picture), page.viewportSize()];
    if (size?.width === viewport?.width && size?.height === viewport?.height) return picture;
    dense.add(page.context());
  }
  return page.screenshot({
    type,
    quality,
    mask,
    maskColor: '#222',
    scale: 'css',
    caret: 'initial',
    timeout: TIMEOUT_MS,
  });
}
