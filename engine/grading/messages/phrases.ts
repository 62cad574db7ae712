import { type Mention, type Span, spanOf, withFree } from './mention.ts';

const LETTER = String.raw`[\p{L}\d]`;
const GAP = String.raw`[^\p{L}\d]`;

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

function findWhole(text: string, pattern: string): RegExpExecArray[] {
  // "Can" is not in "can't", though "Friday" is in "Friday's".
  return [...text.toLowerCase().matchAll(new RegExp(`(?<!${LETTER})${pattern}(?!${LETTER}|'t\\b)`, 'gu'))];
}

/** Where a text has these words in a row, whatever their case and whatever punctuation lies between them. */
export function findPhrase(text: string, phrase: string): Span[] {
  return findWhole(text, wordsOf(phrase).join(`${GAP}*`)).map(spanOf);
}

export const charactersOf = (code: string): string => wordsOf(code).join('');

/** A pattern for the codes that could be taken for this one: for `GL-511714`, "GL" and any digits. */
export function shapeOf(code: string): string {
  const [, prefix = '', digits] = /^(\D*)(\d[^\p{L}]*)$/u.exec(code) ?? [];
  if (!digits) return `(?=[a-z]{0,20}\\d)(?=\\d{0,20}[a-z])[a-z\\d]{${charactersOf(code).length}}`;
  const lead = charactersOf(prefix) || (prefix.includes('#') ? '#' : '');
  const groups = wordsOf(digits).map(({ length }) => (lead ? '\\d{1,12}' : `\\d{${length}}`));
  return `${lead && `${lead}[ #-]{0,3}`}${groups.join('[ .-]?')}`;
}

/** These codes, however they are spaced, and any others of their shapes. */
export function findCodes(text: string, codes: readonly string[]): Mention[] {
  const spelled = (code: string): string => [...charactersOf(code)].join('[ ./_-]{0,3}');
  const mentionsOf = (code: string, pattern: string): Mention[] =>
    findWhole(text, pattern).map((match) => ({
      ...spanOf(match),
      kind: 'code',
      characters: charactersOf(match[0]),
      shape: shapeOf(code),
    }));
  return [
    ...codes.map((code) => mentionsOf(code, `#?${spelled(code)}`)),
    ...codes.map((code) => mentionsOf(code, shapeOf(code))),
  ].reduce(withFree, []);
}
