import type { Page } from '@playwright/test';
import { playwrightChord } from '../../browser/actions/keyboard.ts';
import type { ActionResult, Session } from '../../browser/actions/session.ts';
import type { Point } from '../../browser/probe/contract.ts';

/** What every computer tool comes down to. Each gesture is one step. */
export class Gestures {
  readonly session: Session;
  /** Where the pointer was last put. */
  pointer: Point = { x: 0, y: 0 };

  constructor(session: Session) {
    this.session = session;
  }

  click(
    at: Point | string | undefined,
    options: { button?: string; count?: number; held?: string[] } = {},
  ): Promise<ActionResult> {
    const { button, count, held = [] } = options;
    const modifiers = held.map((key) =>
      playwrightChord(key).replace('ControlOrMeta', process.platform === 'darwin' ? 'Meta' : 'Control'),
    );
    return this.session.act('click', {
      target: typeof at === 'string' ? at : this.#moveTo(at),
      button,
      count,
      modifiers,
    });
  }

  move(to: Point): Promise<ActionResult> {
    return this.session.act('hover', { target: this.#moveTo(to) });
  }

  drag(path: Point[]): Promise<ActionResult> {
    const [first, ...rest] = path;
    const last = this.#moveTo(rest.at(-1));
    if (rest.length <= 1) return this.session.act('drag', { target: first, to: rest.length === 1 ? last : undefined });
    return this.raw('drag', { path }, async ({ mouse }) => {
      await mouse.move(first?.x ?? 0, first?.y ?? 0);
      await mouse.down();
      for (const { x, y } of [...rest, last]) await mouse.move(x, y, { steps: 2 });
      await mouse.up();
    });
  }

  scroll(at: Point | undefined, dx: number, dy: number): Promise<ActionResult> {
    return this.session.act('scroll', { target: at && this.#moveTo(at), dx, dy });
  }

  async press(chord: string, times = 1): Promise<ActionResult> {
    const key = playwrightChord(chord);
    // A screenshot shows neither the browser's dialogs nor its buttons, so their keys are given their usual effect.
    if (this.session.tabs.dialog && /^(Enter|Escape)$/.test(key))
      return this.session.act('dialog', { accept: key === 'Enter' });
    if (/^Alt\+Arrow(Left|Right)$/.test(key)) return this.session.act('back', { forward: key.endsWith('Right') });
    if (times === 1) return this.session.act('press', { key });
    return this.raw('press', { key, times }, async ({ keyboard }) => {
      for (let pressed = 0; pressed < times; pressed++) await keyboard.press(key);
    });
  }

  raw(name: string, args: object, work: (page: Page) => Promise<unknown>): Promise<ActionResult> {
    return this.session.perform(name, args, async ({ tabs }) => void (await work(tabs.page)));
  }

  #moveTo(point: Point | undefined): Point {
    this.pointer = point ? { x: point.x, y: point.y } : this.pointer;
    return this.pointer;
  }
}

/** Screenshots of the viewport. While a native dialog blocks the page, the last one stands, with a note. */
export class Camera {
  readonly #session: Session;
  #last: Buffer = Buffer.alloc(0);

  constructor(session: Session) {
    this.#session = session;
  }

  async look(): Promise<{ image: Buffer; note: string | undefined }> {
    const { dialog } = this.#session.tabs;
    if (!dialog) this.#last = (await this.#session.observe(['screenshot'])).image ?? this.#last;
    const note =
      dialog &&
      `The browser shows a dialog: ${JSON.stringify(dialog.message())}. Press Enter to accept it, or Escape to dismiss it.`;
    return { image: this.#last, note };
  }
}
