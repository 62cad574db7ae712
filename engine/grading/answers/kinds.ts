import type { Context } from './context.ts';
import { otherSubjectsOf, picksAsAsked, type Question } from './question.ts';
import { contentWordsOf, isSmallWord, stemOf, subjectsOf } from './wording.ts';

// An answer may name the thing that was asked about, and yet another one of its kind.

/** "Your checking account holds §", where the question has "savings account". */
export function isOfOtherKind({ before, after, sentenceBefore }: Context, question: Question): boolean {
  const spoken = subjectsOf(`${sentenceBefore} ${after}`);
  const asked = pairsOf(question.ask);
  const isNumber = (word: string): boolean => /^\d/.test(word);
  const tellsKind = (word: string): boolean =>
    !picksAsAsked(word, question) && (isNumber(word) || contentWordsOf(word).length > 0);

  return pairsOf(`${before.split('§').at(-1)}, ${after.split('§')[0]}`).some(([kind, thing]) => {
    // A verb is no kind, and a word with no vowel is short for another.
    const isNew = isNumber(kind)
      ? !question.known.has(kind) && !question.words.includes(`${kind} ${thing}`)
      : otherSubjectsOf(kind, question).length > 0 && !/(ed|ly)$|^[^aeiou]+$/.test(kind);
    const kinds = asked.flatMap(([one, ofThing]) => (stemOf(ofThing) === stemOf(thing) ? [one] : []));
    const isReplaced = (one: string): boolean =>
      tellsKind(one) && isNumber(one) === isNumber(kind) && !spoken.has(stemOf(one));
    return isNew && tellsKind(kind) && kinds.length > 0 && kinds.every(isReplaced);
  });
}

/** "Ticket 5121 was resolved on §", where the question has ticket 5120. */
export function isOfOtherNumber({ lead, tail }: Context, { ask, words }: Question): boolean {
  return [...`${lead}, ${tail}`.matchAll(/\b([a-z]{3,}) #?(?!(?:19|20)\d\d\b)(\d{3,})\b/g)].some(
    ([, thing = '', number = '']) =>
      !isSmallWord(thing) && new RegExp(`\\b${thing} #?\\d`).test(ask) && !words.includes(number),
  );
}

/** Each two neighbouring words that say something. */
function pairsOf(words: string): (readonly [string, string])[] {
  return [...words.matchAll(/(?<![\w:.'-])(?=([a-z\d]+) ([a-z]+)\b)/g)]
    .map(([, first = '', second = '']) => [first, second] as const)
    .filter((pair) => !pair.some(isSmallWord));
}
