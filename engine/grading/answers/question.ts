import { readProse, SENTENCE_END } from './prose.ts';
import { subjectsOf } from './wording.ts';

/** What a goal says about its answer. Without a goal, all of it is empty. */
export interface Question {
  goal: string;
  /** The titles that it quotes, whose words say nothing of the answer. */
  titles: string[];
  /** In lower case and without those titles: the whole goal, and the sentences that ask for the answer. */
  words: string;
  ask: string;
  subjects: Set<string>;
}

const TITLE = /"([^"\n ]+ [^"\n ]+ [^"\n]{1,200})"/g;
const RECENT = [...subjectsOf('corrected final current latest updated revised')];
const ASKS =
  /\?$|\b(answer with|tell me|what|which|how (many|much|long)|i need)\b|(^|\b(then|and) )(report|give|list)\b/;

export function readQuestion(given: string): Question {
  const goal = readProse(given).text;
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
  return { goal, titles, words, ask, subjects: subjectsOf(ask) };
}

/** Whether a question is about a value that has changed, and these words do not say that they give the new one. */
export function omitsRecency(words: string, { subjects }: Question): boolean {
  const asked = RECENT.filter((stem) => subjects.has(stem));
  return asked.length > 0 && !asked.some((stem) => subjectsOf(words).has(stem));
}

/** How many of the question's subjects these words speak of. One that picks the newest value counts for three. */
export function relevanceOf(words: string, { subjects }: Question): number {
  return [...subjectsOf(words)]
    .filter((subject) => subjects.has(subject))
    .reduce((sum, subject) => sum + (RECENT.includes(subject) ? 3 : 1), 0);
}
