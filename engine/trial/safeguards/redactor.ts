import type { Locator } from '@playwright/test';
import { UserError } from '../../../common/errors.ts';
import { MASK } from '../../../common/mask.ts';
import { withTimeout } from '../../../common/with-timeout.ts';
import type { Step } from '../../../store/schema.ts';
import type { Tabs } from '../../browser/actions/tabs.ts';
import { askProbe, framesOf } from '../../browser/probe/probe.ts';
import { beginsOneOf, cardNumbersIn, maskText } from './masking.ts';
import { secretsNamedIn } from './named-secrets.ts';

const BINDING = '__onSensitiveInput';
const READ_TIMEOUT_MS = 5000;
export const PASSWORD_FIELD = 'input[type="password"]';
const SENSITIVE = [
  PASSWORD_FIELD,
  '[data-sensitive]',
  ...['cc-number', 'cc-csc', 'current-password', 'new-password', 'one-time-code'].map(
    (token) => `[autocomplete~="${token}"]`,
  ),
];

/** The actions that carry no text for a field. Any other may be a way to type, or a garbled try at one. */
const WITHOUT_TYPING =
  /^(click|hover|drag|scroll|navigate|back|tabs|select|upload|download|read_file|wait|extract|finish)$/;

/** Learns a trial's secrets: from the user's words, the sensitive fields of its pages, and what was typed astray. */
export class Redactor {
  /** Selects the sensitive fields. */
  readonly selector: string;
  readonly #secrets: Set<string>;
  /** Each value that a sensitive field has held, key by key. */
  readonly #partials = new Set<string>();
  #typed: string[] = [];
  #tabs: Tabs | undefined;

  constructor(selectors: readonly string[], known: readonly string[]) {
    this.#secrets = new Set(known);
    this.selector = [...SENSITIVE, ...selectors].join();
  }

  /** Before the first page loads. The page tells of each input itself, so a field that is gone at once is known too. */
  async watch(tabs: Tabs): Promise<void> {
    this.#tabs = tabs;
    await tabs.page
      .evaluate((selector) => void document.querySelector(selector), this.selector)
      .catch(() => {
        throw new UserError('safeguards.redact holds something that is not a CSS selector.');
      });
    await tabs.context.exposeFunction(BINDING, (value: unknown) => {
      this.#partials.add(String(value));
      this.#typed = [...this.#typed.filter((earlier) => !String(value).startsWith(earlier)), String(value)];
    });
    await tabs.context.addInitScript(reportInputs, [this.selector, BINDING] as const);
  }

  /** After a step, or at the end. What a step typed into a sensitive field is masked even if it is one key. */
  async learn(step?: Step): Promise<void> {
    const frames = this.#tabs && !this.#tabs.dialog ? framesOf(this.#tabs.page) : [];
    const reading = Promise.all(frames.map((frame) => frame.locator(this.selector).evaluateAll(valuesOf)));
    const held = (await withTimeout(READ_TIMEOUT_MS, reading).catch(() => undefined))?.flat() ?? [];
    const typed = this.#typed.splice(0);
    for (const secret of [...held, ...typed]) this.#secrets.add(secret);
    // Text that reached no field may have been meant for a sensitive one.
    const wentAstray = step?.error !== undefined && !WITHOUT_TYPING.test(step.action);
    if (!step || (typed.length === 0 && !wentAstray)) return;
    const conceal = (key: string, value: unknown): unknown => {
      if (['target', 'on', 'bid', 'x', 'y'].includes(key) || !['string', 'number'].includes(typeof value)) return value;
      if (key !== 'key') this.#secrets.add(String(value).trim());
      return MASK;
    };
    step.args = JSON.parse(JSON.stringify(step.args ?? {}, conceal));
  }

  learnFromWords(text: string): void {
    for (const secret of secretsNamedIn(text)) this.#secrets.add(secret);
  }

  /** Whether a field with this value was being given a secret. */
  isOnTheWay(text: string): boolean {
    return (text !== '' && this.#partials.has(text)) || beginsOneOf(this.#secrets, text);
  }

  readonly mask = (text: string): string => maskText(text, this.#secrets);

  /** The parts of the page in front to paint over in a screenshot. */
  async covers(): Promise<Locator[]> {
    await this.learn();
    const covers = (this.#tabs ? framesOf(this.#tabs.page) : []).map(async (frame) => {
      const text = (await askProbe(frame, 'textOf', null, false)) ?? '';
      const shown = [
        ...cardNumbersIn(text),
        ...[...this.#secrets].filter((one) => maskText(text, [one]) !== maskText(text, [])),
      ];
      const fields = frame.locator('input, textarea');
      const values = await fields.evaluateAll(valuesOf);
      return [
        frame.locator(this.selector),
        ...shown.map((secret) => frame.getByText(secret)),
        ...values.flatMap((value, index) => (this.mask(value) === value ? [] : [fields.nth(index)])),
      ];
    });
    return (await Promise.all(covers)).flat();
  }
}

function valuesOf(elements: Element[]): string[] {
  return elements.map((element) => (element as HTMLInputElement).value ?? element.textContent?.trim() ?? '');
}

function reportInputs([selector, binding]: readonly [string, string]): void {
  const report = (event: Event): void => {
    const [field] = event.composedPath();
    if (!(field instanceof Element) || !field.closest(selector)) return;
    const tell = (window as unknown as Record<string, (value: string) => unknown>)[binding];
    void tell?.((field as HTMLInputElement).value ?? field.textContent ?? '');
  };
  addEventListener('input', report, true);
}
