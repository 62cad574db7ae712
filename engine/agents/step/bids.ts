import type { Frame, Page } from '@playwright/test';
import { ActionError } from '../../browser/actions/action-error.ts';
import { HTML_REF_ATTRIBUTE } from '../../browser/probe/contract.ts';

/** Those of the small page that stands for a browser's dialog. */
export const DIALOG_BIDS: [string, string, string] = ['ok', 'cancel', 'reply'];

/*
 * A bid is another spelling of the action layer's HTML ref, so every action finds its element the usual way:
 * "12" is h12, and "a12", in the first child frame, is f1h12.
 */

export interface ElementProperties {
  /** The share of the element that is in view, from 0 to 1. */
  visibility: number;
  /** x, y, width and height in the viewport; null for an element that is not rendered. */
  bbox: [number, number, number, number] | null;
  clickable: boolean;
  /** Whether it is a control that is in view and uncovered. */
  set_of_marks: boolean;
}

export interface Marks {
  properties: Record<string, ElementProperties>;
  focused: string;
}

export function refOf(bid: string): string {
  if (DIALOG_BIDS.includes(bid)) return bid;
  const [, letters = '', number] = /^([a-z]{0,3})(\d+)$/.exec(bid) ?? [];
  if (!number)
    throw new ActionError(`${JSON.stringify(bid)} is not a bid. Use one from the observation, such as "12".`);
  const frame = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0);
  return `${refPrefix(frame)}${number}`;
}

/** The action layer's words, for an agent that knows elements by bid. */
export function inBids(text: string): string {
  return text
    .replace(/\bRef (?:f(\d+))?h(\d+)/g, (_, frame = '0', number) => `Element ${bidPrefix(Number(frame))}${number}`)
    .replace(/ ref="(?:f(\d+))?h(\d+)"/g, (_, frame = '0', number) => ` bid="${bidPrefix(Number(frame))}${number}"`)
    .replace('; use a ref from the latest', '; use a bid from the latest');
}

/** Gives every element a `bid` attribute, which it keeps for as long as it lives, and measures it. */
export async function markElements(page: Page): Promise<Marks> {
  const frames = await Promise.all(
    page
      .frames()
      .map((frame, index) => (index === 0 ? markFrame(frame, 0) : markFrame(frame, index).catch(() => null))),
  );
  return {
    properties: Object.assign({}, ...frames.map((marks) => marks?.properties)),
    // A frame comes after the frame that holds it, and the innermost has the element that takes the keys.
    focused: frames.findLast((marks) => marks?.focused)?.focused ?? '',
  };
}

function refPrefix(frame: number): string {
  return frame === 0 ? 'h' : `f${frame}h`;
}

function bidPrefix(frame: number): string {
  return frame === 0 ? '' : bidPrefix(Math.floor((frame - 1) / 26)) + String.fromCharCode(97 + ((frame - 1) % 26));
}

async function markFrame(frame: Frame, index: number): Promise<Marks> {
  const names = { attribute: HTML_REF_ATTRIBUTE, refPrefix: refPrefix(index), bidPrefix: bidPrefix(index) };
  const origin = index === 0 ? { x: 0, y: 0 } : await originOf(frame);
  // Playwright's own serialiser is slow on thousands of small objects.
  return JSON.parse(await frame.evaluate(markInPage, { ...names, ...origin }));
}

async function originOf(frame: Frame): Promise<{ x: number; y: number }> {
  const holder = await frame.frameElement();
  const { x = 0, y = 0 } = (await holder.boundingBox()) ?? {};
  const border = await holder.evaluate((element: Element) => ({ x: element.clientLeft, y: element.clientTop }));
  await holder.dispose();
  return { x: x + border.x, y: y + border.y };
}

async function markInPage(frame: {
  attribute: string;
  refPrefix: string;
  bidPrefix: string;
  x: number;
  y: number;
}): Promise<string> {
  const controls = `a[href], button, input, select, textarea, summary, canvas, [contenteditable], [draggable=true],
    [role=button], [role=link], [role=tab], [role=option], [role^=menuitem], [role=checkbox], [role=radio],
    [role=switch], [role=slider]`;
  const shared = window as unknown as Record<symbol, unknown>;
  // The counter is the pruned HTML's too. Numbers are kept off the elements, since a clone would share its source's.
  const [counterKey, numbersKey] = [Symbol.for(frame.attribute), Symbol.for('bid')];
  shared[numbersKey] ??= new WeakMap();
  const numbers = shared[numbersKey] as WeakMap<Element, number>;

  const elementsIn = (root: Document | ShadowRoot): Element[] =>
    [...root.querySelectorAll('*')].flatMap((one) => (one.shadowRoot ? [one, ...elementsIn(one.shadowRoot)] : one));
  const elements = elementsIn(document);
  for (const element of elements) {
    if (!numbers.has(element)) {
      shared[counterKey] = Number(shared[counterKey] ?? 0) + 1;
      numbers.set(element, Number(shared[counterKey]));
    }
    for (const [name, prefix] of [
      [frame.attribute, frame.refPrefix],
      ['bid', frame.bidPrefix],
    ] as const) {
      const value = `${prefix}${numbers.get(element)}`;
      if (element.getAttribute(name) !== value) element.setAttribute(name, value);
    }
  }

  // Only an observer knows what scrolling panels and outer frames clip. A frame out of view may never hear from it.
  const ratios = await new Promise<Map<Element, number>>((resolve) => {
    const report = (entries: IntersectionObserverEntry[]): void => {
      clearTimeout(timer);
      observer.disconnect();
      resolve(new Map(entries.map(({ target, intersectionRatio }) => [target, intersectionRatio])));
    };
    const observer = new IntersectionObserver(report);
    const timer = setTimeout(() => report([]), 2000);
    for (const element of elements) observer.observe(element);
  });

  const propertiesOf = (element: Element): ElementProperties => {
    if (element.getClientRects().length === 0)
      return { visibility: 0, bbox: null, clickable: false, set_of_marks: false };
    const { x, y, width, height } = element.getBoundingClientRect();
    const { cursor, visibility: style } = getComputedStyle(element);
    const startsPointer =
      cursor === 'pointer' && getComputedStyle(element.parentElement ?? document.body).cursor !== cursor;
    const clickable = startsPointer || element.matches(controls);
    const visibility = style === 'visible' && width * height > 0 ? (ratios.get(element) ?? 0) : 0;
    const isOnTop = (): boolean =>
      element.contains((element.getRootNode() as Document).elementFromPoint(x + width / 2, y + height / 2));
    return {
      visibility,
      bbox: [x + frame.x, y + frame.y, width, height],
      clickable,
      set_of_marks: clickable && visibility > 0 && isOnTop(),
    };
  };

  let focused = window === top || document.hasFocus() ? document.activeElement : null;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  const marks: Marks = {
    properties: Object.fromEntries(elements.map((element) => [element.getAttribute('bid'), propertiesOf(element)])),
    focused: focused?.getAttribute('bid') ?? '',
  };
  return JSON.stringify(marks);
}
