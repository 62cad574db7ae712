import { tidy, withoutAccents } from './wording.ts';

export interface Span {
  start: number;
  end: number;
}

/** An answer as plain lines, and the places that were in bold, in italics or set as code. */
export interface Prose {
  text: string;
  marks: Span[];
}

/** A place where an answer names a value of the kind that is asked for. */
export interface Mention extends Span {
  /** The same for every spelling of one value. */
  value: string;
  isRight: boolean;
  /** Why it is no value of the kind after all, as with a size where a percentage is asked for. */
  foreign?: string;
  /** Why it cannot be taken as it stands, as with a date that lacks its year. */
  flaw?: string;
  /** Why it may well be about something else, as with "3 comments" where tests are counted. */
  doubt?: string;
  /** It is most likely a detail, such as a year or a rank, and counts only where there is nothing else. */
  isIncidental?: boolean;
  isText?: boolean;
}

/** One kind of value, as it is looked for in prose. */
export interface Sought {
  /** The kind and the right value, as a reason names them. */
  noun: string;
  right: string;
  /** Its values, in order. It is run on the goal too. */
  find(prose: Prose): Mention[];
  /** Whether "per minute" or "plus tax" makes another thing of it. */
  isAmount?: boolean;
  /** Whether its values have no form by which all of them can be found. */
  isFormless?: boolean;
}

export const BULLET = /^\s*(?:[-*•+]|\d{1,2}[.)])\s+/;
/** Ends a sentence. The full stop of an abbreviation or an initial does not. */
export const SENTENCE_END =
  /\n|(?<=[.!?]["')]?)(?<!\b(?:approx|vs|[Ss]t|[DdMm]r|[Mm]r?s|incl|excl|e\.g|i\.e|[A-Z])\.) /;

const EMPHASIS =
  /\*\*([^\n]{1,300}?)\*\*|`([^`\n]{1,300})`|(?<![\w*/])(\*|__?)(?=\S)([^*_\n]{1,300})(?<=\S)\3(?![\w*/])/g;
const [OPEN, CLOSE] = ['\ue000', '\ue001'];

export function readProse(given: string): Prose {
  // "12. That is the count." is no numbered list.
  const isNumbered = /^ {0,8}1[.)] /m.test(given) && /^ {0,8}2[.)] /m.test(given);
  const lines = withLabelledCells(given)
    .replace(/[\ue000\ue001]|```\w*(?=\n)|```/g, '')
    .replace(/~~[^~\n]{1,200}~~/g, '')
    .replace(/<\/?(?:b|strong|(?:final_)?answer|result)>/gi, '**')
    .replace(/<((?:https?:|[\w.]{1,64}@)[^\s<>]*)>/g, '$1')
    .replace(EMPHASIS, (_, bold, code, __, italic) => OPEN + (bold ?? code ?? italic) + CLOSE)
    .replace(/(?<!\d)—|—(?!\p{Sc}?\d)/gu, ' - ')
    .split('\n')
    .map((line) => withoutAccents(tidy(line)).replace(/^(?:#{1,6} |> (?!\d)|[✅✓✔]\ufe0f? ?)/u, ''))
    .map((line) => (isNumbered || !/^\d/.test(line) ? line.replace(BULLET, '') : line))
    .filter((line) => line !== '' && !/^[-=|: ]{3,}$/.test(line));

  const marks: Span[] = [];
  let text = '';
  for (const piece of lines.join('\n').split(OPEN)) {
    const length = piece.indexOf(CLOSE);
    if (length >= 0) marks.push({ start: text.length, end: text.length + length });
    text += piece.replace(CLOSE, '');
  }
  return { text, marks };
}

/** A table's rows as `Heading: cell, Heading: cell`, so that each value stands beside the words that say what it is. */
function withLabelledCells(text: string): string {
  const lines = text.split('\n').map((line) => line.trim());
  const isRule = (line = ''): boolean => /^\|[-:| ]+$/.test(line);
  let headings: string[] = [];
  return lines
    .map((line, at) => {
      const cells = line.startsWith('|')
        ? line
            .replace(/^\||\|$/g, '')
            .split('|')
            .map((cell) => cell.trim())
        : [];
      if (cells.length === 0 || isRule(lines[at + 1])) headings = cells;
      if (headings.length === 0) return line;
      if (headings === cells || isRule(line)) return '';
      if (cells.length === 2 && !/\d/.test(cells[0] ?? '') && /^\W*(field|item|detail|$)/i.test(headings[0] ?? ''))
        return cells.join(': ');
      return cells.map((cell, column) => `${headings[column]?.slice(0, 40) ?? ''}: ${cell}`).join(', ');
    })
    .join('\n');
}

export function spansOf(text: string, pattern: RegExp): Span[] {
  return [...text.matchAll(pattern)].map(({ 0: whole, index }) => ({ start: index, end: index + whole.length }));
}

/** The text with these places filled in, so that every other place stays where it was. */
export function blank(text: string, spans: readonly Span[], filler = '_'): string {
  const characters = text.split('');
  for (const { start, end } of spans) characters.fill(filler, start, end);
  return characters.join('');
}

/** Gives a test of whether a place begins inside any of these. */
export function within(text: string, spans: readonly Span[]): (span: Span) => boolean {
  const covered = new Uint8Array(text.length);
  for (const { start, end } of spans) covered.fill(1, start, end);
  return ({ start }) => covered[start] === 1;
}

export function inOrder<T extends Span>(spans: T[]): T[] {
  return spans.toSorted((a, b) => a.start - b.start);
}
