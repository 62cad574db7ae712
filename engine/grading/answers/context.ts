import { blank, type Mention, type Prose, SENTENCE_END, type Sought, spansOf, within } from './prose.ts';
import type { Question } from './question.ts';
import { escaped } from './wording.ts';

/** The words around a mention, in lower case, with "§" for each other mention. */
export interface Context {
  /** As far as its clause goes. */
  before: string;
  after: string;
  /** As far as its sentence goes. */
  sentenceBefore: string;
  sentenceAfter: string;
  /** Those of its sentence that belong to no other mention. */
  own: string;
  /** Its clause as it was written, capitals and all. */
  written: string;
  /** The sentence before its own. */
  previous: string;
  isInFirstSentence: boolean;
  isInLastSentence: boolean;
  isMarked: boolean;
}

export const CLAUSE_END =
  /[;()[\]]|, | - | (?=(?:and|but|while|whereas|because|since|so|though|although|which|then|versus|vs)\b)/;
// Words further off than this are not read, which keeps the work in step with the length of the text.
const REACH = 200;
export const MAX_MENTIONS = 500;

/** The values that an answer names, but for those that only repeat the goal; and its text with "§" for each. Undefined for too many. */
export function placeMentions(
  prose: Prose,
  question: Question,
  find: Sought['find'],
): { mentions: (Mention & Context)[]; outline: string } | undefined {
  const { text } = prose;
  const inGoal = find({ text: question.goal, marks: [] });
  // A goal that names the right value offers a choice, so its other values are candidates too.
  const offersChoice = inGoal.some(({ isRight }) => isRight);
  const titles = question.titles.flatMap((title) => spansOf(text, new RegExp(escaped(title), 'gi')));
  const found = find(prose);
  if (found.length > MAX_MENTIONS) return undefined;
  const isInTitle = within(text, titles);
  const fillsTitle = ({ start, end }: Mention): boolean => question.titles.includes(text.slice(start, end));
  const repeats = (mention: Mention): boolean =>
    inGoal.some((original) => {
      if (original.value !== mention.value) return false;
      const isCommon = offersChoice || /^\d{1,3}$/.test(mention.value);
      const [here, there] = [neighboursOf(text, mention), neighboursOf(question.goal, original)];
      return !isCommon || here.some((word, side) => word !== undefined && word === there[side]);
    });
  const kept = found.filter((one) => (isInTitle(one) ? offersChoice && fillsTitle(one) : !repeats(one)));

  const weighty = kept.filter(({ isIncidental, isRight }) => isRight || !isIncidental);
  const outline = blank(blank(text, titles), weighty, '§');
  const isMarked = within(text, prose.marks);
  const short = (words: string): string => words.replace(/§+/g, '§').toLowerCase();
  const mentions = kept.map((mention) => {
    const { start, end } = mention;
    const earlier = outline.slice(Math.max(0, start - REACH), start).split(SENTENCE_END);
    const later = outline.slice(end, end + REACH).split(SENTENCE_END);
    const sentenceBefore = short(earlier.at(-1) ?? '');
    const sentenceAfter = short(later[0] ?? '').replace(/\.(["')]?)$/, '$1');
    const clauses = sentenceBefore.slice(sentenceBefore.lastIndexOf(';') + 1).split(CLAUSE_END);
    const before = clauses.at(-1) ?? '';
    const after = sentenceAfter.split(CLAUSE_END)[0] ?? '';
    const lead = clauses.slice(clauses.findLastIndex((clause) => clause.includes('§')) + 1).join(' ');
    const own = `${(lead || before).split('§').at(-1)} ${text.slice(start, end).toLowerCase()} ${after.split('§')[0]}`;
    return {
      ...mention,
      ...{ before, after, sentenceBefore, sentenceAfter, own },
      written: `${(earlier.at(-1) ?? '').split(/[;§]/).at(-1)} ${(later[0] ?? '').split(CLAUSE_END)[0]?.split('§')[0]}`,
      previous: short(earlier.at(-2) ?? ''),
      isInFirstSentence: earlier.length === 1 && start <= REACH,
      isInLastSentence: later.length === 1 && end + REACH >= text.length,
      isMarked: isMarked(mention) || isMarked({ start: end - 1, end }),
    };
  });
  return { mentions, outline: short(outline) };
}

/** The word on each side, where it is one that tells this use of a value from another. */
function neighboursOf(text: string, { start, end }: Mention): (string | undefined)[] {
  const before = /([a-z]+) $/i.exec(text.slice(Math.max(0, start - 20), start))?.[1];
  const after = /^[ -]([a-z]+)/i.exec(text.slice(end, end + 20))?.[1];
  return [before, after].map((word) =>
    /^(is|was|are|the|a|of|has|have)$/i.test(word ?? '') ? undefined : word?.toLowerCase().replace(/s$/, ''),
  );
}
