import { remembered } from '../../../sites/kit/common/remembered.ts';
import { stemOf, tidy, withoutAccents } from '../answers/wording.ts';
import { wordsOf } from '../messages/phrases.ts';
import { areSame, type Detail, detailsIn, squeezed } from './details.ts';

/** Reading a line for details takes time that grows faster than its length. */
export const PIECES = /.{1,400}(?: |$)|.{400}/g;

/** A search for a wrong step reads the same pages in each of its worlds. */
const piecesOf = remembered((line: string): string[] => withoutAccents(tidy(line)).match(PIECES) ?? []);

/** Some text that an agent had before it. It is read only when something is looked up in it. */
export class Source {
  readonly #read: () => string[];
  readonly #details = new Map<string, Detail[]>();
  #lines?: string[];
  #stems?: Set<string>;
  #squeezed?: string;

  constructor(read: () => string[]) {
    this.#read = read;
  }

  get lines(): string[] {
    this.#lines ??= [...new Set(this.#read())].flatMap((line) => piecesOf(line));
    return this.#lines;
  }

  get details(): Detail[] {
    return this.lines.flatMap((line) => this.#detailsOf(line));
  }

  hasWord(word: string): boolean {
    this.#stems ??= new Set([...new Set(wordsOf(this.lines.join(' ')))].map(stemOf));
    return this.#stems.has(stemOf(word));
  }

  /** Whether one line has all these words, and so says much the same. */
  says(words: string[]): boolean {
    const stems = words.map(stemOf);
    if (!words.every((word) => this.hasWord(word))) return false;
    return this.lines.some((line) => {
      const own = wordsOf(line).map(stemOf);
      return stems.every((stem) => own.includes(stem));
    });
  }

  /** Whether a line has these very letters and digits in a row. */
  quotes(text: string): boolean {
    this.#squeezed ??= this.lines.map(squeezed).join(' ');
    return this.#squeezed.includes(squeezed(text));
  }

  has(detail: Detail): boolean {
    if (detail.sort === 'code') return this.#hasCode(detail.key);
    // An amount that is not small and round will hardly be there by chance, whatever its field is called.
    if (detail.sort === 'money' && (detail.cents % 500 !== 0 || detail.cents > 10_000)) {
      const number = new RegExp(`(?<![\\w.-])${String(detail.cents / 100).replace('.', '\\.')}(?:\\.?0+)?(?![\\w.-])`);
      if (detail.cents > 2000 && this.lines.some((line) => number.test(line))) return true;
    }
    const hint = hintOf(detail);
    return this.lines.some((line) => hint.test(line) && this.#detailsOf(line).some((one) => areSame(one, detail)));
  }

  #hasCode(key: string): boolean {
    if (/^\d{1,6}$/.test(key)) {
      const number = new RegExp(`(?<!\\d)${[...key].join(',?')}(?!\\d)`);
      return this.lines.some((line) => number.test(line));
    }
    return this.quotes(key);
  }

  #detailsOf(line: string): Detail[] {
    const details = this.#details.get(line) ?? detailsIn(line);
    this.#details.set(line, details);
    return details;
  }
}

/** A quick test that passes every line which may hold this detail. */
function hintOf(detail: Detail): RegExp {
  if (detail.sort === 'date') return new RegExp(`(?<!\\d)0?${detail.day}(?!\\d)`);
  if (detail.sort === 'figure') return new RegExp(detail.key.endsWith('%') ? '%|percent' : detail.key, 'i');
  if (detail.sort === 'money') return /\p{Sc}|dollar|cent|\b[A-Z]{3}\b/u;
  if (detail.sort === 'time') return /\d:\d|\d ?[ap]\.?m|noon|at \d/i;
  return detail.sort === 'soon' ? /tomorrow|next/i : /min|\d ?h|hour|day|night|week|month|year/i;
}
