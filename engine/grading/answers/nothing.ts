import { readProse, SENTENCE_END } from './prose.ts';
import { disclaims, guesses } from './stance.ts';
import { fold } from './wording.ts';

const NOTHING =
  /^(|\[\]|none|nothing|null|n\/a|no|infeasible|impossible|unavailable|not (found|available|possible|applicable))$/;
const SAYS_NOTHING = [
  /(^|[,:;] |\band )(none|nothing)( of\b| match| was found| found| is | are | meets|[,.;:]| - |$)/,
  /(^|[,:;] )no (?!idea|problem|doubt)[a-z].{0,200}\b(found|match(es|ed)?|exists?|available|meets?|listed|qualif\w+)\b/,
  /^no (such|matching|match(es)?|results?)\b/,
  /(^|[,:;] |\b(and|so) )there (is|are|was|were)( no| none| nothing|n't any)\b/,
  /\b(found|returned|shows|lists|has) (no (such|match\w*|results?)|none|nothing)\b/,
  /\b(did not|didn't|could not|couldn't) (find|see) any\b|\bthere (are|were)n't any\b/,
  /\b(cannot|can't|can not) be (done|completed)\b/,
  /\b((does|do) not|doesn't|don't) exist\b/,
  /\bis (impossible|infeasible|not possible)\b/,
];

// What could not be looked at is not known to be empty.
const WAS_BLOCKED =
  /(n't|not|unable to|failed to|would|never)( \w+){0,3}? (load|count|access|search)(ed)?\b|\btimed out\b/;

/** Whether it gives a count of zero in words, before any number. */
export function countsNone(given: string): boolean {
  const [first = ''] = readProse(given).text.split(SENTENCE_END, 1);
  return (
    (/^none\W*$/i.test(first) || (!/\d/.test(given) && /\b(no |none\b)/i.test(given))) && saysNothingMatches(given)
  );
}

export function saysNothingMatches(given: string): boolean {
  const { text } = readProse(given);
  const sentences = text.split(SENTENCE_END).map(fold);
  const [first = ''] = sentences;
  const whole = fold(text);
  if (disclaims(whole) || guesses(first) || WAS_BLOCKED.test(whole)) return false;
  // After a "None" that stands alone, the rest is explanation.
  if (NOTHING.test(first) && (first !== 'no' || sentences.length === 1)) return true;
  const offersOneAnyway = /\b(but|except|other than|apart from|besides|or maybe|however)\b/.test(whole);
  const namesOne = /\b(which (is|was) still|the answer is|i found(?! no| that)|no others?)\b/.test(whole);
  return !offersOneAnyway && !namesOne && sentences.some((one) => SAYS_NOTHING.some((pattern) => pattern.test(one)));
}
