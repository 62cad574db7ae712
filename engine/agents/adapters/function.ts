import type { Page } from '@playwright/test';
import type { Session } from '../../browser/actions/session.ts';
import type { Submission, Task } from '../agent.ts';
import type { Price } from '../model/prices.ts';
import { type ReportedUsage, usageOf } from '../model/reported-usage.ts';

const INPUT_METHODS = new Set(
  `click dblclick tap fill clear type pressSequentially press insertText check uncheck setChecked selectOption hover
  dragTo dragAndDrop setInputFiles goto goBack goForward reload move down up wheel`.split(/\s+/),
);

export interface FunctionContext {
  /** Each input made through this page, its locators, its mouse or its keyboard is one step. */
  page: Page;
  task: Task;
  /** Aborts when the trial is over; an input after that throws. */
  signal: AbortSignal;
  addUsage(usage: ReportedUsage): void;
}

export type AgentFunction = (context: FunctionContext) => Promise<Submission | undefined>;

/** A TypeScript function that works a Playwright page. */
export function runFunction(
  run: AgentFunction,
  price: Price | undefined,
  task: Task,
  session: Session,
): Promise<Submission | undefined> {
  const { page, context } = session.tabs;
  // As in plain Playwright, a dialog that nobody listens for is dismissed; the action layer's listener would hold it.
  context.on('dialog', (dialog) => {
    const listeners = (dialog.page() as unknown as NodeJS.EventEmitter | null)?.listenerCount('dialog');
    if (!listeners) dialog.dismiss().catch(() => undefined);
  });
  const addUsage = (usage: ReportedUsage): void => session.addUsage(usageOf(usage, price));
  return run({ page: stepping(page, session), task, signal: session.signal, addUsage });
}

/** The object as it is, except that its inputs go through the session, as do those of what it leads to. */
function stepping<T extends object>(subject: T, session: Session): T {
  const lead = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(lead);
    if (value instanceof Promise) return value.then(lead);
    const takesInput =
      typeof value === 'object' &&
      value !== null &&
      ['getByRole', 'wheel', 'insertText', 'newPage'].some((key) => key in value);
    return takesInput ? stepping(value, session) : value;
  };
  return new Proxy(subject, {
    get(target, key) {
      const member: unknown = Reflect.get(target, key);
      if (typeof key !== 'string' || key.startsWith('_') || key === 'constructor') return member;
      if (typeof member !== 'function') return lead(member);
      return (...args: unknown[]): unknown => {
        const call = (): unknown => Reflect.apply(member, target, args);
        if (!INPUT_METHODS.has(key)) return lead(call());
        const on = 'waitFor' in target ? String(target) : undefined;
        return step(
          session,
          key,
          { on, args: args.map((arg) => (typeof arg === 'object' && arg && 'waitFor' in arg ? String(arg) : arg)) },
          call,
        );
      };
    },
  });
}

/** Gives the caller Playwright's own result or error, which the session only records. */
async function step(session: Session, name: string, args: object, call: () => unknown): Promise<unknown> {
  let outcome: Promise<unknown> | undefined;
  const { text } = await session.perform(name, args, async () => {
    outcome = Promise.resolve(call());
    await outcome;
    return undefined;
  });
  if (!outcome) throw new Error(text);
  return outcome;
}
