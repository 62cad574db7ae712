import { isDeepStrictEqual } from 'node:util';
import type { Mismatch } from '../../store/schema.ts';
import { isPattern, show } from './show.ts';

const MAX_DEPTH = 8;
/** Beyond this, the items of two lists are paired by their order, and not by likeness. */
const MAX_PAIRED = 30;

type Fields = Record<string, unknown>;

export interface Assertion {
  matcher: string;
  negated: boolean;
  received: unknown;
  args: unknown[];
  /** Playwright's result, if it failed. */
  failure?: { actual?: unknown };
}

/** A failed assertion, taken apart into the values that are wrong and those that are not there. */
export function mismatchesOf({ matcher, negated, received, args, failure }: Assertion): Mismatch[] {
  const [wanted] = args;
  const verb = matcher.replace(/[A-Z]+/g, (capitals) => ` ${capitals.toLowerCase()}`);
  const expected = [verb, ...args.map(show)].join(' ');
  const whole = (kind: Mismatch['kind'], actual: string): Mismatch[] => [
    { kind, path: '', expected: negated ? `not ${expected}` : expected, actual },
  ];
  if (matcher === 'toHaveAnswer') return whole('answer', show((received as Fields).answer));
  if (negated) return whole('wrong', 'just that');
  if (['toBe', 'toEqual', 'toStrictEqual', 'toMatchObject'].includes(matcher))
    return compare(wanted, received, [], matcher === 'toMatchObject');
  if (matcher === 'toHaveEvent' || matcher === 'toHaveBrowserEvent') return whole('missing', 'no such event');
  if (matcher.startsWith('toContain') && typeof received !== 'string')
    return whole('missing', received ? 'a list without it' : 'nothing');
  if (matcher === 'toHaveLength')
    return Number((received as Fields | undefined)?.length) > Number(wanted)
      ? whole('wrong', 'more')
      : whole('missing', 'fewer');
  const isBlank = [received].flat().every((one) => one === undefined || one === null || one === '');
  if (isBlank) return whole('missing', 'nothing');
  const isMessage = matcher === 'toSay' || matcher === 'toNumberAtMost';
  return whole('wrong', isMessage ? `text that ${failure?.actual}` : show(received));
}

function compare(expected: unknown, actual: unknown, path: string[], isPartial: boolean): Mismatch[] {
  if (isPattern(expected)) {
    if (expected.asymmetricMatch(actual)) return [];
    const { sample } = expected;
    if (String(expected) === 'ObjectContaining') return compare(sample, actual, path, true);
    if (String(expected) === 'ArrayContaining' && Array.isArray(sample) && Array.isArray(actual))
      return sample
        .filter((item) => actual.every((one) => compare(item, one, path, false).length > 0))
        .map((item) => mismatch(item, undefined, path));
  } else if (path.length < MAX_DEPTH) {
    if (Array.isArray(expected) && Array.isArray(actual)) return compareLists(expected, actual, path, isPartial);
    if (isFields(expected) && isFields(actual))
      return Object.keys(isPartial ? expected : { ...expected, ...actual }).flatMap((key) =>
        compare(expected[key], actual[key], [...path, key], isPartial),
      );
  }
  return isDeepStrictEqual(expected, actual) ? [] : [mismatch(expected, actual, path)];
}

function compareLists(expected: unknown[], actual: unknown[], path: string[], isPartial: boolean): Mismatch[] {
  const between = (item: unknown, other: unknown, index: number): Mismatch[] =>
    compare(item, other, [...path, String(index)], isPartial);
  if (expected.length === actual.length && expected.every((item, at) => between(item, actual[at], at).length === 0))
    return [];
  const left = [...actual];
  const unmet = [...expected.entries()].filter(([index, item]) => {
    const at = left.findIndex((other) => between(item, other, index).length === 0);
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
  if (unmet.length + left.length === 0) return [mismatch(expected, actual, path)];
  const found = left.flatMap((other) => {
    const options = unmet.slice(0, MAX_PAIRED).map(([index, item]) => between(item, other, index));
    const [closest] = options.toSorted((a, b) => a.length - b.length);
    if (!closest) return { ...mismatch(undefined, other, path), kind: 'wrong' as const };
    unmet.splice(options.indexOf(closest), 1);
    return closest;
  });
  return [...found, ...unmet.map(([index, item]) => mismatch(item, undefined, [...path, String(index)]))];
}

function mismatch(expected: unknown, actual: unknown, path: string[]): Mismatch {
  const text = (value: unknown): string => (value === undefined ? 'nothing' : show(value));
  const isBlank = actual === undefined || actual === null || actual === '' || actual === false;
  return { kind: isBlank ? 'missing' : 'wrong', path: path.join('.'), expected: text(expected), actual: text(actual) };
}

function isFields(value: unknown): value is Fields {
  return Object.prototype.toString.call(value) === '[object Object]';
}
