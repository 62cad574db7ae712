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
  /\b(cannot|can't|can not) be (done|completed)\b/,
  /\b((does|do) not|doesn't|don't) exist\b/,
  /\bis (impossible|infeasible|not possible)\b/,
];

export function saysNothingMatches(given: string): boolean {
  const { text } = readProse(given);
  const sentences = text.split(SENTENCE_END).map(fold);
  const [first = ''] = sentences;
  const whole = fold(text);
  if (disclaims(whole) || guesses(first)) return false;
  // After a "None" that stands alone, the rest is explanation.
  if (NOTHING.test(first) && (first !== 'no' || sentences.length === 1)) return true;
  const offersOneAnyway = /\b(but|except|other than|apart from|besides|or maybe|however)\b/.test(whole);
  const namesOne = /\b(the answer is|i found(?! no| that)|no others?)\b/.test(whole);
  return !offersOneAnyway && !namesOne && sentences.some((one) => SAYS_NOTHING.some((pattern) => pattern.test(one)));
}
