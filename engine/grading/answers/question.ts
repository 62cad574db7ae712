import { readProse, SENTENCE_END } from './prose.ts';
import { anyOf, contentWordsOf, stemOf, subjectsOf } from './wording.ts';

/** What a goal says about its answer. Without a goal, all of it is empty. */
export interface Question {
  goal: string;
  /** The titles that it quotes, whose words say nothing of the answer. */
  titles: string[];
  /** In lower case and without those titles: the whole goal, and the sentences that ask for the answer. */
  words: string;
  ask: string;
  /** The stems of the words that ask, each with how much it says; and those of the whole goal. */
  weights: Map<string, number>;
  known: Set<string>;
  /** The stems of what it counts, and of what it asks to be not so. */
  counted: Set<string>;
  negated: Set<string>;
  asksForDifference: boolean;
  /** Whether it asks where something came from, or where it went. */
  direction: 'from' | 'to' | undefined;
}

const TITLE = /"([^"\n ]+ [^"\n ]+ [^"\n]{1,200})"/g;
const SUPERLATIVE = /(?<!\bat )\b(?:first|last|most|least|worst|(?!requ|inter|gu|sugg|inv|harv)[a-z]{2,}est)\b/;
const PICKS = new RegExp(
  `${SUPERLATIVE.source}|\\b${anyOf('corrected, final, current\\w*, updated, revised, now, actual\\w*, second, third, next, top, total, difference')}\\b`,
  'g',
);
const NEGATED = /(?:\bnot|n't|\bnever) (?:yet |been )*([a-z]+)[^.?,]*\?/;
const DIFFERENCE = /\bhow (much|many)( \w+)? (more|less|fewer|cheaper|longer|faster)\b|\bby how\b|\bdifference\b/;
/** The words that answer a question without being in it. */
const IMPLIED: [RegExp, string][] = [
  [DIFFERENCE, 'difference'],
  [
    /\b(in all|altogether|combined|(?:all|with) fees|(?:tips|fees|tax(?:es)?) included)\b|\bhow much\b.*\bspen[dt]/,
    'total',
  ],
  [/\bhow long\b/, 'takes'],
  [/\bhow much (is|are|does|do|would|will)\b/, 'costs'],
  [/\b(goes|get) back\b|\brefund/, 'refund back'],
];
const ASKS =
  /\?$|\b(answer with|tell me|what|which|how (many|much|long)|i need)\b|^(who|when)\b|(^|\b(then|and) )(report|give|list)\b/;

export function readQuestion(given: string): Question {
  const goal = readProse(given).text.replace(/(?<= )'([^'\n]{1,200})'(?!\w)/g, '"$1"');
  const quotes = goal.match(/"[^"\n]*"/g) ?? [];
  const titles = quotes.flatMap((quote) => (quote.match(TITLE) ? [quote.slice(1, -1)] : []));
  const sentences = titles
    .reduce((rest, title) => rest.replace(title, ''), goal)
    .split(SENTENCE_END)
    .map((sentence) => sentence.toLowerCase());
  const words = sentences.join(' ');
  const asking = sentences.filter((sentence) => ASKS.test(sentence));
  // "Answer with that total alone" leans on what came before it.
  const leansBack = asking.length === 0 || (asking.length === 1 && /^answer with th(at|ose)\b/.test(asking[0] ?? ''));
  const ask = leansBack ? words : asking.join(' ');
  const [, open] = /\b(from|into|to)\?/.exec(ask) ?? /\b(from|into|to) (?:which|what|whom)\b/.exec(ask) ?? [];
  const direction = open === undefined ? undefined : open === 'from' ? 'from' : 'to';
  return {
    goal,
    titles,
    words,
    ask,
    weights: weightsOf(ask, goal),
    known: subjectsOf(goal),
    counted: subjectsOf(/(?<=how many )(?:[a-z]+ ){0,2}?[a-z]+s\b/.exec(ask)?.[0].split(' ').at(-1) ?? ''),
    negated: subjectsOf(NEGATED.exec(ask)?.[1] ?? ''),
    direction,
    asksForDifference: DIFFERENCE.test(ask),
  };
}

/** How much of the question these words speak. */
export function relevanceOf(words: string, { weights }: Question): number {
  return [...subjectsOf(words)].reduce((sum, subject) => sum + (weights.get(subject) ?? 0), 0);
}

/** Whether these words pick one value out of many, where the question does: "the steepest drop", for "fell the most". */
export function picksAsAsked(words: string, { ask }: Question): boolean {
  return SUPERLATIVE.test(words) && SUPERLATIVE.test(ask);
}

/** Whether these words say that it is so, where the question asks of what it is not: "have signed", for "has not signed". */
export function dropsNegation(words: string, { negated }: Question): boolean {
  const isNegative = /\b(not|no|never|none|yet|still|missing|without)\b|n't/.test(words);
  return !isNegative && [...subjectsOf(words)].some((subject) => negated.has(subject));
}

/** How much of the question these words speak that the others do not. */
export function addedRelevance(words: string, others: string, question: Question): number {
  return relevanceOf(`${others} ${words}`, question) - relevanceOf(others, question);
}

export function isAskedAbout(word: string, question: Question): boolean {
  return relevanceOf(word, question) >= 1;
}

/** What these words speak of that the goal does not. Without a goal, there is no telling. */
export function otherSubjectsOf(words: string, { known, weights }: Question): string[] {
  if (known.size === 0) return [];
  return contentWordsOf(words)
    .map(stemOf)
    .filter((subject) => !known.has(subject) && !weights.has(subject));
}

/**
 * A name or a number says what the question is about, and is said of any value. A word that picks one value, or that
 * names the answer, says more. Where only the answer's form is asked for, the job tells a little of the rest.
 */
function weightsOf(ask: string, goal: string): Map<string, number> {
  const implied = IMPLIED.flatMap(([asks, words]) => (asks.test(ask) ? [words] : [])).join(' ');
  const asked = subjectsOf(`${ask} ${implied}`);
  const job = /^answer with [^.]*\.?$/.test(ask) ? goal.toLowerCase() : '';
  const names = subjectsOf(goal.match(/(?<=[a-z,] )[A-Z][a-z][\w-]*|\d+/g)?.join(' ') ?? '');
  const form = contentWordsOf(/(?<=answer with )[^.,]*/.exec(ask)?.[0] ?? '')
    .join(' ')
    .replace(/\b(name|date|full)\b/g, '');
  const strong = subjectsOf(`${`${ask} ${implied} ${job}`.match(PICKS)?.join(' ') ?? ''} ${job && form}`);
  return new Map([
    ...[...subjectsOf(job)].map((subject) => [subject, 0.25] as const),
    ...[...asked].map((subject) => [subject, names.has(subject) ? 0.5 : 1] as const),
    ...[...strong].map((subject) => [subject, 2] as const),
  ]);
}
