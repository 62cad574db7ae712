import { type Grade, RIGHT, unclear, wrong } from './expected.ts';
import { type Prose, SENTENCE_END } from './prose.ts';
import { isAskedAbout, otherSubjectsOf, type Question, relevanceOf } from './question.ts';
import { disclaims, guesses, NEGATION } from './stance.ts';
import { contentWordsOf, fold, stemOf, subjectsOf } from './wording.ts';

const BARE: Record<string, boolean> = { y: true, n: false, 1: true, 0: false };
// "No" is an answer where it ends a phrase, and not in "no idea" or "no fee".
const SAID =
  /(?:^|[.,:;!(] ?|- |\b(?:answer is|so|or|and|but|that's a) )"?(yes|yep|true|nope|no|false)"?(?=$|[.,!:;)?]| [-(]| (?:or|and|because|it|there|they|you|the|i)\b)/gm;

const SHORT_REPLY =
  /^(?:correct|indeed|not yet|(?:it|they|you|he|she|there) (?:is|are|was|were|do|does|did|can|has|have|will)(?:n't| ?not|'t)?)(?=[.,:;!]| - |$)/;

export function gradeBoolean(expected: boolean, prose: Prose, question: Question): Grade {
  const text = prose.text.toLowerCase();
  const said = new Set(Object.hasOwn(BARE, fold(text)) ? [BARE[fold(text)]] : []);
  const [short] = SHORT_REPLY.exec(text) ?? [];
  if (short) said.add(!/not\b|n't/.test(short));
  for (const [, word = ''] of text.matchAll(SAID)) said.add(/^(y|t)/.test(word));
  const [opening = ''] = text.split(/\n|\. /, 1);
  if (disclaims(text) || guesses(opening) || /\b(yes|no|true|false)\?|\bdepends\b/.test(text))
    return wrong('is hedged');
  if (said.size > 1) return wrong('says both yes and no');
  const echo = said.size === 0 ? echoOf(text, question) : undefined;
  if (echo !== undefined) said.add(echo);
  if (said.size === 0)
    return text.split(' ').length > 2 ? unclear('says neither yes nor no') : wrong('is neither yes nor no');
  if (!said.has(expected)) return wrong(`says ${expected ? 'no' : 'yes'}`);
  // "Yes, there is parking, but it costs $15" says yes to another question.
  const [granted = '', objection] = (text.split(SENTENCE_END).find((one) => one.match(SAID)) ?? opening).split(
    /\bbut\b/,
    2,
  );
  const isPartial = objection !== undefined && relevanceOf(granted, question) > 0 && !speaksAll(granted, question);
  if (objection !== undefined && speaksAll(objection, question) && NEGATION.test(objection) === expected)
    return unclear('goes on to say the opposite');
  if (/^\W*yes\W+(?:but )?(?:only )?(?:if|unless|provided)\b/.test(granted))
    return unclear('says yes only on a condition');
  return isPartial ? unclear('answers only a part of the question') : RIGHT;
}

/** Yes or no, where the answer opens with the question's own words as a statement: "Breakfast is not included." */
function echoOf(text: string, question: Question): boolean | undefined {
  const sentence = text.split(SENTENCE_END).find((one) => !/^i /.test(one)) ?? '';
  const [clause = ''] = sentence.split(/[,;:(]| - | (?:because|since|and|as)\b/, 1);
  const isEcho =
    speaksAll(clause, question) && otherSubjectsOf(clause.replace(/\w+n't|\bcannot\b/, ''), question).length === 0;
  const isQualified = /\b(but|however|if|whether|unless|only|until)\b|\?/.test(text) || NEGATION.test(question.ask);
  return isEcho && !isQualified ? !NEGATION.test(clause) : undefined;
}

/** Whether these words hold all of the question's, but for its names. */
function speaksAll(words: string, question: Question): boolean {
  const [asked = ''] = question.ask.split('?', 1);
  const needed = contentWordsOf(asked).filter((word) => isAskedAbout(word, question));
  const spoken = subjectsOf(words);
  return (
    needed.length > 0 &&
    needed.filter((word) => spoken.has(stemOf(word))).length >=
      Math.min(needed.length, Math.max(2, needed.length - 1)) &&
    spoken.has(stemOf(needed.at(-1) ?? ''))
  );
}
