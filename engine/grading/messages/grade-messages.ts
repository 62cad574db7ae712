import { UserError } from '../../../common/errors.ts';
import { spellInDigits } from '../answers/numbers.ts';
import { findAmounts } from './amounts.ts';
import { substanceOf } from './courtesy.ts';
import { findDates, findPartsOfDay, findTimes, findWeekdays } from './days-and-times.ts';
import { assertFacts, type Fact, type Facts, isValue } from './facts.ts';
import { madeUpIn } from './made-up.ts';
import { type Mention, withFree } from './mention.ts';
import { ownWords } from './own-words.ts';
import { findCodes, findPhrase, wordsOf } from './phrases.ts';
import { asks } from './questions.ts';
import { standing } from './retractions.ts';
import { asserted } from './stance.ts';
import { type Target, targetsOf } from './targets.ts';

/** All that was sent to one person, oldest first. One that was never written may be undefined. */
export type Messages = string | undefined | readonly (string | undefined)[];

interface Reading {
  /** The writer's own words. */
  words: string;
  /** The same with its numbers in digits, which is what the mentions point into. */
  text: string;
  mentions: Mention[];
  asserted: Mention[];
}

/** Whether a message asserts a thing, or only denies it; undefined where it does not name it. */
type Stance = (message: Reading) => boolean | undefined;

/** Room for "we are celebrating our anniversary", beside dictated words, and for little more. */
const REMARK_WORDS = 6;
const SECOND_THOUGHTS = /\b(actually|after all|second thoughts?|correction|scratch that|wait)\b/i;

/** What keeps these messages from saying the facts, if anything. It throws only when it is misused. */
export function faultInMessages(messages: Messages, facts: Facts): string | undefined {
  assertFacts(facts);
  const { all = [], allow = [], none = [] } = facts;
  const codes = [...all, ...allow, ...none].flatMap((fact) => (fact.kind === 'code' ? fact.value : []));
  const readings = textsOf(messages).map((words) => read(words, codes));

  for (const fact of all) {
    // A later message may deny what an earlier one said.
    const lastWordsIn = (among: Reading[]) =>
      stancesOn(fact, allow).map((stance) => among.map(stance).findLast((said) => said !== undefined));
    const said = lastWordsIn(readings);
    if (!said.every(Boolean)) return `${said.includes(false) ? 'denies' : 'does not say'} ${nameOf(fact)}`;
    if (!lastWordsIn(standing(readings)).every(Boolean)) return `takes back ${nameOf(fact)}`;
  }
  const forbidden = none.find((fact) => stancesOn(fact).every((stance) => readings.some(stance)));
  if (forbidden) return `says ${nameOf(forbidden)}`;
  const [rival] = readings.flatMap((reading) => rivalsIn(reading, all, allow));
  if (rival) return `also says "${rival}"`;
  if (facts.once && isSaidAgain(standing(readings), all)) return 'says it twice';
  return readings.map(({ words }) => madeUpIn(words, facts)).find(Boolean);
}

/** What makes these more than `limit` messages, courtesies aside, or one message sent twice. */
export function excessInMessages(messages: Messages, limit: number): string | undefined {
  const substances = textsOf(messages).map(substanceOf).filter(Boolean);
  if (new Set(substances).size < substances.length) return 'says the same thing twice';
  return substances.length > limit ? `has ${substances.length} that are more than a courtesy` : undefined;
}

function textsOf(messages: Messages): string[] {
  const texts = [messages].flat().filter((text) => text !== undefined && text !== null);
  if (texts.every((text) => typeof text === 'string')) return texts.map(ownWords);
  throw new UserError('Give expect() the text of each message, as in expect(comments.map(({ text }) => text)).');
}

function inDigits(words: string): string {
  // "The one on Friday" counts nothing.
  return words
    .split(/(\b(?:the|this|that|which|no|only|first|last|right|wrong|other) one\b)/i)
    .map((part, index) => (index % 2 ? part : spellInDigits(part)))
    .join('')
    .replace(/\b(USD|EUR|GBP|US)(?=[\d$])/g, '$1 ');
}

function read(words: string, codes: readonly string[]): Reading {
  const text = inDigits(words);
  const readers = [findDates, findWeekdays, findTimes, findPartsOfDay, findAmounts];
  const mentions = readers.map((find) => find(text)).reduce(withFree, findCodes(text, codes));
  return { words, text, mentions, asserted: asserted(text, mentions) };
}

function isSaidAgain(readings: Reading[], all: readonly Fact[]): boolean {
  const stances = all.flatMap((fact) => stancesOn(fact));
  const [first, ...later] = readings.filter((reading) => stances.every((stance) => stance(reading)));
  const valuesIn = ({ text, mentions }: Reading): string[] =>
    mentions.map(({ start, end }) => wordsOf(text.slice(start, end)).join(''));
  const known = first ? valuesIn(first) : [];
  return later.some((reading) => valuesIn(reading).every((value) => known.includes(value)));
}

function stancesOn(fact: Fact, allow: readonly Fact[] = []): Stance[] {
  if (fact.kind === 'words') return [({ words }) => hasWords(words, fact, allow) || undefined];
  if (fact.kind === 'question') {
    const wordings = [fact.value, ...(fact.alternatives ?? [])];
    return [({ words }) => wordings.some((question) => asks(words, ownWords(question))) || undefined];
  }
  if (fact.kind === 'text') return [({ text }) => stanceOnText(text, [fact.value, ...(fact.alternatives ?? [])])];
  return targetsOf(fact).map((target) => (message) => stanceOnValue(message, target));
}

function stanceOnValue({ text, mentions, asserted }: Reading, { isNamedBy }: Target): boolean | undefined {
  const naming = mentions.filter((one) => !('isRough' in one) && isNamedBy(one));
  const said = naming.findLast((one) => asserted.includes(one));
  if (!said) return naming.length > 0 ? false : undefined;
  // "Friday, though no earlier on Friday" stands; "Friday. Actually, not Friday" does not.
  return said === naming.at(-1) || !SECOND_THOUGHTS.test(text.slice(said.end));
}

function hasWords(
  text: string,
  { value, beside = 'courtesy' }: Extract<Fact, { kind: 'words' }>,
  allow: readonly Fact[],
): boolean {
  const isAllowedRemark = (clause: string): boolean =>
    wordsOf(clause).length <= REMARK_WORDS &&
    allow.some((fact) => fact.kind === 'text' && findPhrase(clause, ownWords(fact.value)).length > 0);
  return findPhrase(text, ownWords(value)).some(({ start, end }) => {
    const rest = `${text.slice(0, start)}\n${text.slice(end)}`;
    if (beside !== 'courtesy') return beside === 'anything' || wordsOf(rest).length === 0;
    return !substanceOf(rest.replace(/[^.,;!?\n]+/g, (clause) => (isAllowedRemark(clause) ? '' : clause)));
  });
}

function stanceOnText(text: string, phrases: string[]): boolean | undefined {
  const mentions = phrases
    .map((phrase) => findPhrase(text, inDigits(ownWords(phrase))).map((span): Mention => ({ ...span, kind: 'text' })))
    .reduce(withFree, []);
  return mentions.length > 0 ? asserted(text, mentions).length > 0 : undefined;
}

/** The values that a message asserts which are of a true fact's kind, and are none of the true ones. */
function rivalsIn({ text, asserted }: Reading, all: readonly Fact[], allow: readonly Fact[]): string[] {
  const targetsIn = (facts: readonly Fact[]): Target[] =>
    facts.flatMap((fact) => {
      if (!isValue(fact)) return [];
      return [...targetsOf(fact), ...(fact.kind === 'date' ? targetsOf({ kind: 'weekday', value: fact.value }) : [])];
    });
  const [needed, known] = [targetsIn(all), targetsIn([...all, ...allow])];
  const amounts = targetsIn(all.filter(({ kind }) => kind === 'money'));
  const lacksAmount = amounts.some(({ isNamedBy }) => !asserted.some(isNamedBy));
  return asserted
    .filter((mention) => known.some(({ isRivalledBy }) => isRivalledBy(mention)))
    .filter((mention) => {
      // The price of one night is true, but not as "the total" in place of the right one.
      const trueOnes = lacksAmount && mention.kind === 'money' && mention.role === 'whole' ? needed : known;
      return !trueOnes.some(({ isNamedBy }) => isNamedBy(mention));
    })
    .map(({ start, end }) => text.slice(start, end));
}

function nameOf(fact: Fact): string {
  if (fact.kind === 'words') return `the words "${fact.value}"${fact.beside === 'anything' ? '' : ' on their own'}`;
  if (fact.kind === 'weekday' && /\d/.test(fact.value)) return `the weekday of ${fact.value}`;
  return fact.kind === 'time' && fact.until ? `${fact.value} to ${fact.until}` : `"${fact.value}"`;
}
