import type { Locator } from '@playwright/test';
import { UserError } from '../../../common/errors.ts';
import { withTimeout } from '../../../common/with-timeout.ts';
import type { Step, TrialRecord } from '../../../store/schema.ts';
import type { Tabs } from '../../browser/actions/tabs.ts';
import { cardNumbersIn, MASK, maskDeep, maskText } from './masking.ts';

const BINDING = '__onSensitiveInput';
const READ_TIMEOUT_MS = 5000;
const SENSITIVE = [
  'input[type="password"]',
  '[data-sensitive]',
  ...['cc-number', 'cc-csc', 'current-password', 'new-password', 'one-time-code'].map(
    (token) => `[autocomplete~="${token}"]`,
  ),
];

/** Learns a trial's secrets from the sensitive fields of its pages, and takes them out of what is recorded. */
export class Redactor {
  readonly #selector: string;
  /** Those given by variable are known from the start, and so masked even in a trial that never types them. */
  readonly #secrets = new Set(
    Object.entries(process.env).flatMap(([name, value]) => (name.startsWith('SKIDPAD_SECRET_') && value) || []),
  );
  /** Each value that a sensitive field has held, key by key. */
  readonly #partials = new Set<string>();
  #typed: string[] = [];
  #tabs: Tabs | undefined;

  constructor(selectors: readonly string[]) {
    this.#selector = [...SENSITIVE, ...selectors].join();
  }

  /** Before the first page loads. The page tells of each input itself, so a field that is gone at once is known too. */
  async watch(tabs: Tabs): Promise<void> {
    this.#tabs = tabs;
    await tabs.page
      .evaluate((selector) => void document.querySelector(selector), this.#selector)
      .catch(() => {
        throw new UserError('safeguards.redact holds something that is not a CSS selector.');
      });
    await tabs.context.exposeFunction(BINDING, (value: unknown) => {
      this.#partials.add(String(value));
      this.#typed = [...this.#typed.filter((earlier) => !String(value).startsWith(earlier)), String(value)];
    });
    await tabs.context.addInitScript(reportInputs, [this.#selector, BINDING] as const);
  }

  /** After a step, or at the end. What a step typed into a sensitive field is masked even if it is one key. */
  async learn(step?: Step): Promise<void> {
    const frames = this.#tabs && !this.#tabs.dialog ? this.#tabs.page.frames() : [];
    const reading = Promise.all(frames.map((frame) => frame.locator(this.#selector).evaluateAll(valuesOf)));
    const held = (await withTimeout(READ_TIMEOUT_MS, reading).catch(() => undefined))?.flat() ?? [];
    const typed = this.#typed.splice(0);
    for (const secret of [...held, ...typed]) this.#secrets.add(secret);
    if (!step || typed.length === 0) return;
    step.args = maskDeep(step.args, (text, key) => {
      if (['target', 'on'].includes(key)) return text;
      if (key !== 'key') this.#secrets.add(text.trim());
      return MASK;
    });
  }

  readonly mask = (text: string): string => maskText(text, this.#secrets);

  /** The parts of the page in front to paint over in a screenshot. */
  async covers(): Promise<Locator[]> {
    await this.learn();
    const covers = (this.#tabs?.page.frames() ?? []).map(async (frame) => {
      const text = await frame.evaluate(() => document.body?.innerText ?? '');
      const shown = [
        ...cardNumbersIn(text),
        ...[...this.#secrets].filter((one) => maskText(text, [one]) !== maskText(text, [])),
      ];
      const fields = frame.locator('input, textarea');
      const values = await fields.evaluateAll(valuesOf);
      return [
        frame.locator(this.#selector),
        ...shown.map((secret) => frame.getByText(secret)),
        ...values.flatMap((value, index) => (this.mask(value) === value ? [] : [fields.nth(index)])),
      ];
    });
    return (await Promise.all(covers)).flat();
  }

  /** The row keeps the fields that name the trial, and the words that programs read. */
  maskRecord({ row, span, ...details }: TrialRecord): TrialRecord {
    const mask = <T>(value: T): T =>
      maskDeep(value, (text, key) => {
        if (['action', 'operation', 'screenshot'].includes(key)) return text;
        return key === 'value' && text !== '' && this.#partials.has(text) ? MASK : this.mask(text);
      });
    const checks = row.checks.map((check) => ({
      ...check,
      name: this.mask(check.name),
      detail: this.mask(check.detail),
    }));
    const judge = row.judge && { ...row.judge, criteria: this.mask(row.judge.criteria) };
    const control = row.control && { ...row.control, fault: mask(row.control.fault) };
    return {
      ...mask(details),
      span,
      row: { ...row, checks, judge, control, answer: mask(row.answer), error: mask(row.error) },
    };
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
