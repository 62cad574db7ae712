import { type Candidate, isOneValue } from './candidates.ts';
import { omitsRecency, type Question } from './question.ts';
import { isOneOfSeveral, isUpdate } from './stance.ts';
import { subjectsOf } from './wording.ts';

const ANY_VALUE = /\b(total|figure|number|amount|value|result|count|says?|shows?|lists?|comes?)\b/g;
const TURN =
  /\b(but|however|though|although|now|later|then|actual\w*|real|true|correct\w*|final|latest|after|updated?|revised|new\w*|current\w*)\b/;

const TOTAL = /\b(total|in all|altogether)\b/;
const CONCLUDES =
  /\b(so|therefore|thus|hence|leaving|making|giving|for a total|totall?ing|adds? up to|a difference of)\b[^§]*$|= $/;

/** A value, set against the others. `lead` is how many more of the question's subjects stand beside it than beside any. */
interface Contest {
  one: Candidate;
  rivals: Candidate[];
  relevance: number;
  lead: number;
}

/**
 * Among several values, the one that both its place and its words point to. People state a result and then explain
 * it, or work towards it; either way, the words around it are those of the question.
 */
export function favourite(pool: Candidate[], question: Question): Candidate | undefined {
  const plain = pool.filter(({ flaw, doubt }) => !flaw && !doubt);
  const [first, last] = [plain[0], plain.at(-1)];
  if (!first || !last) return undefined;
  if (isOneValue(plain)) return outranksTheFlawed(first, pool) && !isOneOfSeveral(first) ? first : undefined;

  // In "lodging $420, transport $64, food $186", one item alone is what was asked about.
  const relevant = plain.filter(({ relevance }) => relevance > 0);
  const item = relevant[0] && isOneValue(relevant) ? contestOf(relevant[0], plain) : undefined;
  if (item && item.rivals.length >= 2 && item.rivals.every((rival) => isOfAnotherThing(rival, question)))
    return item.one;

  const [opening, closing] = [contestOf(first, plain), contestOf(last, plain)];
  if (!isOneOfSeveral(last) && isWorkedTowards(closing, opening, question)) return last;
  return !isOneOfSeveral(first) && isStatedFirst(opening, question) ? first : undefined;
}

function contestOf(one: Candidate, among: Candidate[]): Contest {
  const highest = (pool: Candidate[]): number => Math.max(0, ...pool.map(({ relevance }) => relevance));
  const rivals = among.filter((other) => !isOneValue([one, other]));
  const relevance = highest(among.filter((other) => isOneValue([one, other])));
  return { one, rivals, relevance, lead: relevance - highest(rivals) };
}

/** Whether the one plain value holds against those with a rider, or of another form. */
function outranksTheFlawed(one: Candidate, pool: Candidate[]): boolean {
  const { rivals, relevance } = contestOf(one, pool);
  return rivals.every((rival) => {
    if (rival.start > one.start) return rival.flaw !== undefined || rival.relevance < Math.max(1, relevance);
    const isStated = /\b(is|was)(?: in| by)?(?: the)? $/.test(rival.before);
    return relevance >= rival.relevance + (isStated ? 1 : 0);
  });
}

/** Whether the last value is a sum, a conclusion, or what the others were changed to. */
function isWorkedTowards({ one, rivals, lead }: Contest, opening: Contest, question: Question): boolean {
  const isNewest = !omitsRecency(one.own, question) && rivals.every(({ own }) => omitsRecency(own, question));
  const sumsUp = TOTAL.test(question.ask) && TOTAL.test(one.own) && !rivals.some(({ own }) => TOTAL.test(own));
  if (isNewest || (sumsUp && lead >= -1)) return true;
  const concludes = CONCLUDES.test(one.sentenceBefore);
  if (concludes && (lead > 0 || /(=|making) $/.test(one.before))) return true;
  if (rivals.some(({ relevance, own }) => relevance > 0 && /\b(is|are|will be)\b/.test(own))) return false;
  return (
    (isUpdate(one) && !/\bby $/.test(opening.one.before)) ||
    (concludes && !opening.one.isInFirstSentence) ||
    (lead >= 2 && opening.relevance <= 1)
  );
}

/** Whether the first value answers the question, and nothing after it turns against it. */
function isStatedFirst({ one, rivals, relevance, lead }: Contest, question: Question): boolean {
  if (/\bby $/.test(one.before) && /\bby how\b/.test(question.ask)) return true;
  const turns = (rival: Candidate): boolean =>
    TURN.test(`${rival.sentenceBefore.split('§').at(-1)} ${rival.after}`) ||
    isUpdate(rival) ||
    /\b(it is|it's|it was) (the )?$/.test(rival.before) ||
    !isOfAnotherThing(rival, question);
  const answers = relevance >= 2 || (one.isInFirstSentence && !one.sentenceBefore.startsWith('i '));
  return answers && lead >= 1 && !omitsRecency(one.own, question) && !rivals.some(turns);
}

/** Whether its clause speaks of something that the question does not. */
function isOfAnotherThing({ written }: Candidate, { subjects }: Question): boolean {
  return [...subjectsOf(written.toLowerCase().replace(ANY_VALUE, ''))].some((subject) => !subjects.has(subject));
}
