import { type Candidate, isOneValue, weighAll } from './candidates.ts';
import { MAX_MENTIONS, placeMentions } from './context.ts';
import { doubtAbout } from './doubts.ts';
import { ranked } from './evidence.ts';
import { type Grade, RIGHT, unclear, wrong } from './expected.ts';
import type { Prose, Sought } from './prose.ts';
import { type Question, relevanceOf } from './question.ts';
import { isCalledAnother } from './roles.ts';
import * as stance from './stance.ts';
import { isSmallWord } from './wording.ts';

// By how many points a value must lead to be accepted.
const LEAD_TO_ACCEPT = 2;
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
  const declared = declaredAmong(standing, question);
  const weighty = standing.filter(({ isIncidental }) => !isIncidental);
  const finalists = [declared, weighty].find((pool) => pool.length > 0) ?? standing;
  const ranking = ranked(finalists, question);
  const [best] = ranking;
  if (!best) return wrong((candidates.find(({ isRight }) => isRight) ?? candidates[0])?.dismissal ?? '');
  const rival = ranking.find(({ one }) => !isOneValue([best.one, one]));
  if (rival && !/[\p{L}=]/u.test(outline.replace(/\band\b/g, '')))
    return wrong('lists several values, where one is asked for');
  const values = [...new Set(finalists.map(({ value }) => value))].slice(0, 5).join(', ');
  const undecided = unclear(`names several values (${values})`);
  const isDeclared = declared.length > 0;

  if (!best.one.isRight) {
    // Points are too weak a ground on which to call an answer wrong that holds the right value.
    const isPutForward = best.one.isMarked && !best.one.flaw && !best.one.doubt;
    const pool = isDeclared ? declared : standing.filter(({ isMarked }) => isMarked || !isPutForward);
    return pool.some(({ isRight, flaw }) => isRight && !flaw)
      ? undecided
      : wrong(`is ${best.one.value}, not ${sought.right}`);
  }

  const winner = soundest(best.one, finalists);
  if (winner.flaw) return wrong(winner.flaw);
  const isOneOfMany = isDeclared || stance.isOneOfSeveral(winner) || isCalledAnother(winner, question);
  const isOnlyMarked = winner.isMarked && isOneValue(standing.filter(({ isMarked }) => isMarked));
  const isClose = rival !== undefined && best.points - rival.points < LEAD_TO_ACCEPT;
  if (rival && (isOneOfMany || (isClose && !isOnlyMarked))) return undecided;
  const doubt =
    winner.doubt ??
    doubtAbout({
      ...{ winner, text: prose.text, outline, question, isDeclared },
      mentions: candidates.filter(({ isRight }) => isRight),
      rivals: candidates.filter(({ isRight }) => !isRight),
      isSingledOut: ranking.some(({ one, isSingledOut }) => one.isRight && isSingledOut),
      isFormless: sought.isFormless ?? false,
    });
  return doubt ? unclear(doubt) : RIGHT;
}

/** "72 minutes, or 1 h 12 min" is one value, and no choice of two. */
function isRestated(one: Candidate, all: Candidate[]): boolean {
  if (!/^[^§]*\bor\b/.test(one.sentenceAfter) || stance.guesses(one.before + one.sentenceAfter)) return false;
  const next = all.find(({ start }) => start > one.start);
  return next !== undefined && (next.foreign !== undefined || isOneValue([one, next]));
}

/** Of the mentions of one value, the one to go by. A flaw where it is first stated is not undone by repeating it. */
function soundest(best: Candidate, all: Candidate[]): Candidate {
  const pool = all.filter((one) => isOneValue([best, one]));
  const [first = best] = pool;
  const sound = [best, ...pool].find(({ flaw, doubt }) => !flaw && !doubt);
  return sound && (!first.flaw || sound.relevance >= first.relevance) ? sound : first;
}

/** Those that are called the answer, or else those that stand alone, if one of them does so first or last. */
function declaredAmong(standing: Candidate[], question: Question): Candidate[] {
  const labelled = standing.filter(
    ({ sentenceBefore, previous }) => LABEL.test(sentenceBefore) || (sentenceBefore === '' && LABEL.test(previous)),
  );
  // Names that each head a line are a table, and none of them stands alone.
  const isHeading = ({ after }: Candidate): boolean => after.startsWith(':');
  const isTable = standing.filter(isHeading).length > 1;
  const alone = standing.filter((one) => !(isTable && isHeading(one)) && standsAlone(one, question));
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
  const head = one.isText ? one.after.replace(/^["']?: (?!§).*/, '') : one.after;
  // "A month" is part of the unit; one that was not asked for is a rider.
  const words = head.replace(/^ (?:an?|per) [a-z]+$/, '').match(/[\p{L}\d§:]+/gu) ?? [];
  const isUnit = (word: string): boolean => !isSmallWord(word) && relevanceOf(word, question) > 0;
  const goesOn = /^[^§]{0,40}(?:[,;]| and| but) (?:the )?§|= §/.test(one.sentenceAfter);
  return !goesOn && words.length <= 2 && (words.every(isUnit) || Boolean(one.flaw));
}
