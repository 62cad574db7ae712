import { AsyncLocalStorage } from 'node:async_hooks';
import { inspect, stripVTControlCharacters } from 'node:util';
import { expect as base } from '@playwright/test';
import { clip } from '../../common/clip.ts';
import { messageOf, UserError } from '../../common/errors.ts';
import type { SiteEvent } from '../../sites/kit/events.ts';
import type { OpenSite } from '../../sites/kit/open-site.ts';
import type { WantedEvent } from './acts.ts';
import type { ExpectedAnswer, Grade } from './answers/expected.ts';
import { eventsOf, gradeSubmission, matchers, type Submission } from './matchers.ts';
import type { Facts } from './messages/facts.ts';
import type { Messages } from './messages/grade-messages.ts';

interface SiteMatchers<Events> {
  /** The site's server recorded such an event, with at least these fields. */
  toHaveEvent<Type extends keyof Events & string>(type: Type, fields?: { [Key in keyof Events[Type]]?: unknown }): void;
  /** The page's tracker reported such an event. A page script could forge one, so prefer `toHaveEvent`. */
  toHaveBrowserEvent(type: string, fields?: Record<string, unknown>): void;
}

interface AnswerMatchers {
  /** The agent submitted this answer; for `{ kind: 'none' }`, a claim of `infeasible` will do. */
  toHaveAnswer(expected: ExpectedAnswer): void;
}

declare global {
  // Strings have Playwright's own matchers as well, so these join that set.
  namespace PlaywrightTest {
    interface Matchers<R, T> {
      /** These messages, which are all that one person was sent, say the facts and nothing against them. */
      toSay: T extends Messages ? (facts: Facts) => R : never;
      /** Courtesies aside, there are no more messages than this, and none was sent twice. */
      toNumberAtMost: T extends Messages ? (limit: number) => R : never;
    }
  }
}

/** A site or an application that a trial has opened. */
interface EventSource<Event = unknown> {
  events: SiteEvent[];
  recorded(type: 'request'): Event[];
}

interface SkidpadExpect {
  <State extends object, Events>(site: OpenSite<State, Events>): SiteMatchers<Events> & { not: SiteMatchers<Events> };
  <Request>(
    app: EventSource<Request>,
  ): SiteMatchers<{ request: Request }> & { not: SiteMatchers<{ request: Request }> };
  (trial: Pick<Submission, 'claim' | 'answer'>): AnswerMatchers & { not: AnswerMatchers };
}

interface Assertion {
  matcher: string;
  negated: boolean;
  received: unknown;
  args: unknown[];
}

export interface Inspection {
  passed: boolean;
  detail: string;
  /** Whether the assertion that failed was about the answer. */
  faultsAnswer: boolean;
  /** Whether a check which holds has found the answer, or a part of it, right. */
  acceptsAnswer?: boolean;
  /** The server events that a check which holds has asked for. */
  wanted?: WantedEvent[];
  /** Whether it failed only because the answer does not say which of its values is meant. */
  isUnclear?: boolean;
}

// The page has settled before any check, so a locator's assertion gets time to be read, not time to come true.
const READ_TIMEOUT_MS = 1500;

/** Those of the check that is calling, so that trials in one process do not hear each other's. */
const assertions = new AsyncLocalStorage<Assertion[]>();

/** Playwright's `expect` with our matchers. It notes what it compares, so that a check which holds can show that too. */
export const expect = new Proxy(base.extend(matchers).configure({ timeout: READ_TIMEOUT_MS }), {
  apply: (target, _, args: unknown[]) => noting(Reflect.apply(target, undefined, args) as object, args[0], false),
}) as unknown as SkidpadExpect & typeof base;

function noting(matcherSet: object, received: unknown, negated: boolean): object {
  return new Proxy(matcherSet, {
    get(target, matcher) {
      const member: unknown = Reflect.get(target, matcher);
      if (matcher === 'not') return noting(member as object, received, !negated);
      if (typeof member !== 'function' || typeof matcher !== 'string') return member;
      return (...args: unknown[]): unknown => {
        assertions.getStore()?.push({ matcher, negated, received, args });
        return Reflect.apply(member, target, args);
      };
    },
  });
}

/** Runs a check's body, and says what it expected and what it found. */
export async function inspectCheck(body: () => unknown): Promise<Inspection> {
  const made: Assertion[] = [];
  try {
    if ((await assertions.run(made, body)) === false)
      return { passed: false, detail: 'Expected true; got false', faultsAnswer: false };
    const detail = made.map((one) => describe(one)).join('\n') || 'Holds';
    const acceptsAnswer = made.some(({ matcher, negated }) => matcher === 'toHaveAnswer' && !negated);
    return { passed: true, detail, faultsAnswer: false, acceptsAnswer, wanted: made.flatMap(wantedBy) };
  } catch (error) {
    // A misuse of the fixture is the spec's fault, and must not pass for the agent's.
    if (error instanceof UserError) throw error;
    const last = made.at(-1);
    const result = (error as { matcherResult?: { actual?: unknown } } | undefined)?.matcherResult;
    const detail = last && result ? describe(last, result) : clip(stripVTControlCharacters(messageOf(error)), 600);
    const faultsAnswer = last?.matcher === 'toHaveAnswer';
    return { passed: false, detail, faultsAnswer, isUnclear: faultsAnswer && result && gradeOf(last).unclear };
  }
}

function wantedBy({ matcher, negated, received, args: [type, fields = {}] }: Assertion): WantedEvent[] {
  if (matcher !== 'toHaveEvent' || negated) return [];
  return [{ site: (received as OpenSite).id, type: String(type), fields: fields as WantedEvent['fields'] }];
}

function gradeOf({ received, args }: Pick<Assertion, 'received' | 'args'>): Grade {
  return gradeSubmission(args[0] as ExpectedAnswer, received as Submission);
}

function describe(assertion: Assertion, failure?: { actual?: unknown }): string {
  const verb = assertion.matcher.replace(/[A-Z]+/g, (capitals) => ` ${capitals.toLowerCase()}`);
  const expected = [assertion.negated ? `not ${verb}` : verb, ...assertion.args.map(show)].join(' ');
  return `Expected ${expected}; got ${actualOf(assertion, failure)}`;
}

function actualOf({ matcher, received, args }: Assertion, failure?: { actual?: unknown }): string {
  if (matcher === 'toHaveEvent' || matcher === 'toHaveBrowserEvent') {
    const events = eventsOf(received as EventSource, matcher === 'toHaveEvent' ? 'server' : 'browser', args[0]);
    return events.length === 0 ? 'no such event' : show(events);
  }
  if (matcher === 'toHaveAnswer') {
    const { claim, answer } = received as Submission;
    const { reason } = gradeOf({ received, args });
    return `${show(answer)} (claim: ${claim}), which ${reason}`;
  }
  if (matcher === 'toSay' || matcher === 'toNumberAtMost')
    return `${show(received)}${failure?.actual ? `, which ${failure.actual}` : ''}`;
  const isLive = typeof received === 'object' && received !== null && 'getByRole' in received;
  if (!isLive) return show(received);
  const subject = 'goto' in received ? 'the page' : String(received);
  return failure
    ? `${failure.actual === undefined ? 'otherwise' : show(failure.actual)} in ${subject}`
    : `that in ${subject}`;
}

function show(value: unknown): string {
  return clip(inspect(value, { depth: 5, breakLength: Number.POSITIVE_INFINITY, compact: true }), 500);
}
