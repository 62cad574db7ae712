import { inspect } from 'node:util';
import { clip } from '../../common/clip.ts';

/** What `expect.stringMatching` and its kin return. */
export interface Pattern {
  asymmetricMatch(value: unknown): boolean;
  sample?: unknown;
  inverse?: boolean;
}

export function isPattern(value: unknown): value is Pattern {
  return typeof (value as Partial<Pattern> | null | undefined)?.asymmetricMatch === 'function';
}

/** A value on one line, for a report. */
export function show(value: unknown): string {
  return clip(inspect(inWords(value, 6), { depth: 5, breakLength: Number.POSITIVE_INFINITY, compact: true }), 500);
}

/** A pattern reads as it was written: "string matching /^OF-/". */
function inWords(value: unknown, depth: number): unknown {
  if (typeof value !== 'object' || value === null || depth === 0) return value;
  if (isPattern(value)) {
    const name = String(value).replace(/(?<=.)[A-Z]/g, ' $&');
    const { sample } = value;
    const given = sample === undefined ? '' : typeof sample === 'function' ? sample.name : show(sample);
    return { [inspect.custom]: () => `${name.toLowerCase()} ${given}`.trim() };
  }
  if (Array.isArray(value)) return value.map((item) => inWords(item, depth - 1));
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, inWords(inner, depth - 1)]));
}
