import { type Candidate, isOneValue, weighAll } from './candidates.ts';
import { CLAUSE_END, MAX_MENTIONS, placeMentions } from './context.ts';
import { type Grade, RIGHT, unclear, wrong } from './expected.ts';
import { favourite } from './favourite.ts';
import { type Prose, SENTENCE_END, type Sought } from './prose.ts';
import { type Question, relevanceOf } from './question.ts';
import * as stance from './stance.ts';
import { isSmallWord } from './wording.ts';

const LABEL =
  /(?:^|[,;-] |\b(?:so|and) )(?:the |my )?(?:final |short |correct )?(?:answer|result)(?: is:?|:| -) ?["']?$/;

/** Finds the value that an answer puts forward, among all that it names, and says whether it is the right one. */
export function gradeProse(sought: Sought, prose: Prose, question: Question): Grade {
  const placed = placeMentions(prose, question, sought.find);
  if (!placed) return wrong(`names more than ${MAX_MENTIONS} values`);
  const { mentions, outline } = placed;
  const all = weighAll(mentions, prose.text, sought, question);
  const candidates = all.slice(
    Math.max(
      0,
      all.findLastIndex((one) => !one.dismissal && stance.retracts(one)),
    ),
  );
  if (candidates.length === 0) return wrong(`holds no ${sought.noun}`);
  const isGuess = (one: Candidate): boolean =>
    (one.isRight || !(one.foreign || one.doubt || one.isIncidental)) && stance.isHedged(one) && !isRestated(one, all);
  if (stance.disclaims(outline) || candidates.some(isGuess)) return wrong('is hedged');

  const standing = candidates.filter(({ dismissal }) => !dismissal);
  if (standing.length === 0)
    return wrong((candidates.find(({ isRight }) => isRight) ?? candidates[0])?.dismissal ?? '');
  const declared = declaredAmong(standing, question);
  const finalists = declared.length > 0 ? declared : foremost(standing);
  const winner = isOneValue(finalists) ? soundest(finalists) : favourite(finalists, question);
  const hasRight = (pool: Candidate[]): boolean => pool.some(({ isRight, flaw }) => isRight && !flaw);

  if (!winner) {
    if (!/\p{L}/u.test(outline.replace(/\band\b/g, ''))) return wrong(`lists several values, where one is asked for`);
    const values = [...new Set(finalists.map(({ value }) => value))].slice(0, 5).join(', ');
    return hasRight(finalists) ? unclear(`names several values (${values})`) : wrong(`is not ${sought.right}`);
  }
  if (!winner.isRight) {
    const isBesideThePoint = declared.length === 0 && (winner.flaw || winner.doubt) && hasRight(standing);
    return isBesideThePoint ? unclear('names several values') : wrong(`is ${winner.value}, not ${sought.right}`);
  }
  if (winner.flaw) return wrong(winner.flaw);
  const doubt = winner.doubt ?? (declared.length > 0 ? undefined : doubtAbout(winner, candidates, outline, question));
  return doubt ? unclear(doubt) : RIGHT;
}

/** "72 minutes, or 1 h 12 min" is one value, and no choice of two. */
function isRestated(one: Candidate, all: Candidate[]): boolean {
  if (!/^[^§]*\bor\b/.test(one.sentenceAfter) || stance.guesses(one.before + one.sentenceAfter)) return false;
  const next = all.find(({ start }) => start > one.start);
  return next !== undefined && (next.foreign !== undefined || isOneValue([one, next]));
}

/** Of the mentions of one value, the one to go by. A flaw where it is first stated is not undone by repeating it. */
function soundest(pool: Candidate[]): Candidate | undefined {
  const [first] = pool;
  const sound = pool.find(({ flaw, doubt }) => !flaw && !doubt);
  return sound && first && (!first.flaw || sound.relevance >= first.relevance) ? sound : first;
}

/** Those that are called the answer, or else those that stand alone, if one of them does so first or last. */
function declaredAmong(standing: Candidate[], question: Question): Candidate[] {
  const labelled = standing.filter(
    ({ sentenceBefore, previous }) => LABEL.test(sentenceBefore) || (sentenceBefore === '' && LABEL.test(previous)),
  );
  const alone = standing.filter((one) => standsAlone(one, question));
  const isAtEdge = alone.some(
    (one) =>
      one.isInFirstSentence ||
      (one === standing[0] && /^\w+[.!]$/.test(one.previous)) ||
      (one.isInLastSentence && (one.sentenceAfter === one.after || isOneValue(standing))),
  );
  return standing.filter((one) => labelled.includes(one) || (isAtEdge && alone.includes(one)));
}

/** Whether it opens a sentence, with no more than its unit before a stop, a dash or a bracket. */
function standsAlone(one: Candidate, question: Question): boolean {
  if (!/^(?:the |about |approximately |[~≈] ?)?["'<]?$/.test(one.sentenceBefore) || stance.isOneOfSeveral(one))
    return false;
  // A name may be followed by a colon and its details. A number before a colon is a label, such as a year.
  const head = one.value.startsWith('"') ? one.after.replace(/^["']?: (?!§).*/, '') : one.after;
  const words = head.match(/[\p{L}\d§:]+/gu) ?? [];
  const isUnit = (word: string): boolean => !isSmallWord(word) && relevanceOf(word, question) > 0;
  const goesOn = /^[^§]{0,40}(?:[,;]| and| but) (?:the )?§/.test(one.sentenceAfter);
  return !goesOn && words.length <= 2 && (words.every(isUnit) || Boolean(one.flaw));
}

/** Those that are marked out, or else those in the main line of the text, or else the asides. */
function foremost(standing: Candidate[]): Candidate[] {
  const weighty = standing.filter(({ isIncidental }) => !isIncidental);
  const main = weighty.filter((one) => !stance.isAside(one));
  const isLikely = main.some(({ doubt }) => !doubt);
  const pools = [
    standing.filter(({ isMarked, isIncidental, isRight }) => isMarked && (!isIncidental || isRight)),
    isLikely ? main : [],
    weighty,
  ];
  return pools.find((pool) => pool.length > 0) ?? standing;
}

/** Why the right value, though foremost, may not be what the answer means. */
function doubtAbout(winner: Candidate, all: Candidate[], outline: string, question: Question): string | undefined {
  const others = all.filter(({ isRight, foreign, isIncidental }) => !isRight && !foreign && !isIncidental);
  const lastRight = all.findLast(({ isRight }) => isRight) ?? winner;
  if (stance.isDenied(lastRight, question)) return 'also denies its value';
  const isDifference = /\bby $/.test(winner.before) || /\bby how\b/.test(question.ask);
  const replaces = (one: Candidate): boolean =>
    one.start > lastRight.start && !one.dismissal && !one.doubt && stance.isUpdate(one);
  if (!isDifference && others.some(replaces)) return 'goes on to change its value';
  const isSaidInPassing = !winner.isMarked && (winner.isIncidental || stance.isAside(winner));
  if (isSaidInPassing && others.some(({ doubt }) => !doubt || winner.isIncidental))
    return 'names the value only in passing';

  // "You were not charged for waiting; the $3.40 is a booking fee."
  const refusal = outline
    .split(SENTENCE_END)
    .flatMap((sentence) => sentence.split(CLAUSE_END))
    .filter(
      (clause) =>
        !clause.includes('§') &&
        !question.words.includes(clause) &&
        stance.NEGATION.test(clause) &&
        !/\bi (did|have)(n't| not) (?!find|see|get)/.test(clause),
    )
    .some(
      (clause) =>
        relevanceOf(clause, question) > winner.relevance + (winner.isInFirstSentence && winner.relevance > 0 ? 1 : 0),
    );
  return refusal ? 'also says that there is no such value' : undefined;
}
