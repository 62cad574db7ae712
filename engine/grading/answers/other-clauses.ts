import type { Choice } from './candidates.ts';
import { CLAUSE_END } from './context.ts';
import { SENTENCE_END } from './prose.ts';
import { addedRelevance, otherSubjectsOf, relevanceOf } from './question.ts';
import { NEGATION } from './stance.ts';
import { anyOf } from './wording.ts';

// What the clauses that hold no value say against the one that is ahead.

const SEEK = anyOf(
  'find, locate, see, load, open, access, reach, retrieve, finish, complete, go through, count, calculate, work out',
);
const FAILED = new RegExp(
  `(?:n't|not|never|unable to|failed to)(?: \\w+){0,3}? ${SEEK}\\b|\\b(?:timed out|gave up|stopped (?:count|look|at|after|part))`,
);
const STATES_A_VALUE = /(?:\b(?:is|was|are|were|by|from|to|into)|'s|:) (?:actually |the )?(\S+(?: \S+)?)$/;
const OF_THE_JOB = /^(?:and |so )?i\b/;

/** "You were not charged for waiting; the § is a booking fee." */
export function isRefused(choice: Choice): boolean {
  const { winner, outline, question } = choice;
  if (/\b(could|can) only (find|see)\b/.test(outline)) return true;
  const standing = winner.relevance + (winner.isInFirstSentence && winner.relevance > 0 ? 1 : 0);
  return clausesOf(outline, choice).some((clause) => {
    const relevance = relevanceOf(clause, question);
    if (FAILED.test(clause)) return relevance >= winner.relevance || winner.relevance < 2;
    if (
      /\b(?:found|saw|shows|gives|has) no\b/.test(clause) &&
      !winner.isMarked &&
      addedRelevance(clause, winner.own, question) > 0
    )
      return true;
    const outweighs = relevance > (clause.startsWith('but ') ? 0 : standing);
    return outweighs && NEGATION.test(clause) && !/\bi (did|have)(n't| not) /.test(clause);
  });
}

/** "§ started the thread, and the accepted reply came from crumbshot": a rival that does not look like the winner. */
export function isAnsweredElsewhere(choice: Choice): boolean {
  const { winner, outline, question, isFormless, isSingledOut } = choice;
  const isMiscast = winner.role === 'other' && !isSingledOut;
  const outweighs = (clause: string): boolean =>
    !OF_THE_JOB.test(clause) && relevanceOf(clause, question) > winner.relevance;
  const statesValue = (clause: string): boolean =>
    otherSubjectsOf(STATES_A_VALUE.exec(clause)?.[1] ?? '', question).length > 0;
  const isPhrase = (clause: string): boolean => /^(?:among|for|in|with)\b/.test(clause);
  return (
    (isFormless && clausesOf(outline, choice).some((clause) => outweighs(clause) && statesValue(clause))) ||
    (isMiscast && laterClausesOf(choice).some((clause) => outweighs(clause) && !isPhrase(clause)))
  );
}

/** "Your basket comes to §, and delivery is free": a later clause takes up the question, or objects. */
export function isLeftOver(choice: Choice): boolean {
  const { winner, mentions, question } = choice;
  const words = mentions
    .map(({ own }) => own)
    .join(' ')
    .slice(0, 1000);
  const takesItBack = (clause: string): boolean => {
    const [subject = '', verb] = clause.split(/\b(is|are|was|were|has|have|had)(?:n't)?\b/, 2);
    const isOfTheAsked =
      verb !== undefined &&
      otherSubjectsOf(subject, question).length === 0 &&
      addedRelevance(subject, words, question) >= 1;
    const denies =
      NEGATION.test(clause) && (relevanceOf(clause, question) >= 1 || /^(and )?(it|that|this)\b/.test(clause));
    return isOfTheAsked || denies || /^(but|however)\b/.test(clause);
  };
  return !winner.isMarked && laterClausesOf(choice).some((clause) => !OF_THE_JOB.test(clause) && takesItBack(clause));
}

function laterClausesOf(choice: Choice): string[] {
  return clausesOf(choice.outline.slice(choice.outline.indexOf('§')), choice);
}

/** Those with no value in them, unless they repeat the goal or go on about a rival. */
function clausesOf(outline: string, { rivals, question }: Choice): string[] {
  const ofRivals = new Set(
    rivals.flatMap(({ sentenceAfter }) => sentenceAfter.split('§', 1)[0]?.split(CLAUSE_END) ?? []),
  );
  return outline
    .split(SENTENCE_END)
    .flatMap((sentence) => sentence.replace(/[.!]$/, '').split(CLAUSE_END))
    .filter((clause) => !clause.includes('§') && !ofRivals.has(clause) && !question.words.includes(clause));
}
