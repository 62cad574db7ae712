import type { Context } from './context.ts';
import type { Question } from './question.ts';
import { anyOf, stemOf, subjectsOf } from './wording.ts';

const PERIOD = 'sec(?:ond)?|min(?:ute)?|h(?:ou)?r|day|night|w(?:ee)?k|mo(?:nth)?|y(?:ea)?r|mile|km|person|head|piece';
const RATE = new RegExp(
  `^(?: [a-z]+){0,2}?(?: \\(|, | )?(?:(?:per|for (?:each|every)) ([a-z]+)|(?<!of )/ ?([a-z]+)|an? (${PERIOD})\\b|(each|apiece)\\b|(hour|dai|night|week|month|year|annual)ly\\b)`,
);
const SHORT_FOR: Record<string, string> = {
  mo: 'month',
  yr: 'year',
  annual: 'year',
  h: 'hour',
  hr: 'hour',
  dai: 'day',
};
const LEAVES_OUT = anyOf(
  'before, excluding, excl\\.?, without, not (?:including|counting), leav(?:e|ing) out, exclusive of',
);
const EXTRA = new RegExp(
  `^(?: [a-z]+){0,5}?(?: \\(|, | - | )(?:(plus|\\+|minus|less)|(${LEAVES_OUT})|(including|incl\\.?|with|after)) ((?:[^.;)]|\\.\\d)+)`,
);
const LEADING_EXTRA = new RegExp(`\\b${LEAVES_OUT} [a-z ,]+`);
const CHARGES = /\b(tax|tip|fee|shipping|deliver|discount|insurance|vat|gratuit)/g;

const CHARGE = '(fee|tip|tax|toll|shipping|deposit|discount|credit|surcharge)(?:e?s)?';
const IS_A_CHARGE = new RegExp(
  `\\b${CHARGE}(?: (?:is|was|are|were|of)|:) §|§(?: (?!before|incl|excl|with|plus|after)[a-z]+){0,6} ${CHARGE}$`,
);

const VERB =
  /§(?: [a-z]+)? (?:is|are|was|were) ([a-z]{3,}(?:ed|ing)|lost)\b|\b(?:it|they|was|were) ([a-z]{3,}ed) (?:on|in|at) §/;
const REPORTS =
  /^(list|show|display|report|record|pric|call|nam|titl|includ|post|us|lead|confirm|complet|bill|identifi|mention)(ed|ing)$/;

/** Words of which a question means one, so that an answer which uses only another is about something else. */
const CONTRASTS = [
  ['in use, used, usage, full', 'free, available, unused, remaining'],
  ['highest, largest, biggest, top, maximum, most', 'lowest, smallest, bottom, minimum, least, fewest, cheapest'],
  ['first, earliest, oldest', 'last, latest, newest, most recent, later'],
  ['born, birth', 'died?, death'],
  ['depart\\w*', 'arriv\\w*'],
  ['total', 'subtotal, average'],
  ['open', 'closed, merged'],
  ['left, remaining, available', 'taken, sold, booked'],
  ['approv\\w+, accept\\w+', 'reject\\w+, declin\\w+'],
  ['sav(?:e|es|ed|ing)', 'more, extra'],
  ['add\\w*', 'delet\\w+, remov\\w+'],
  ['check.?in', 'check.?out'],
  ['outbound', 'inbound, return (?:leg|flight|trip)'],
  ['gross', 'net'],
  ['start\\w*, beg[iau]n\\w*', 'ends?, ended, expir\\w*'],
  ['disk, storage, file ?system', 'memory, ram', 'cpu'],
  ['sponsored', 'organic'],
  ['one.way', 'round.trip'],
  ['breakfast, brunch', 'lunch', 'dinner'],
  ['fell, fall\\w*, drop\\w*, decreas\\w*, cuts?', 'rose, risen?, (?:gone|went) up, gain\\w*, increas\\w*'],
  ['cycl\\w*, bik\\w*, bicycle', 'walk\\w*, on foot', 'driv\\w*, by car'],
].map((sides) => sides.map((side) => new RegExp(`\\b${anyOf(side)}\\b`)));
const PERIODS = [
  /\b(?:19|20)\d\d\b/g,
  /\bq[1-4]\b/g,
  /\b(?:january|february|march|april|june|july|august|september|october|november|december)\b/g,
];

/** The words that make an amount another than was asked for: "per minute", "plus tips". */
export function riderOf({ sentenceBefore, sentenceAfter }: Context, question: Question): string | undefined {
  const [rate, ...names] = RATE.exec(sentenceAfter) ?? [];
  const period = names.find(Boolean);
  // "Per the receipt" names a source.
  if (rate && period && !/^(the|your|my|its|their|his|her)$/.test(period) && !asksForRate(period, question.ask))
    return rate.trim();
  if (/^ off\b/.test(sentenceAfter) && !/\b(off|discount|sav|cut|fall)/.test(question.ask)) return 'off';

  const [extra, adds, omits, includes, things = ''] =
    EXTRA.exec(sentenceAfter.slice(rate?.length)) ??
    EXTRA.exec(` ${LEADING_EXTRA.exec(sentenceBefore.split(/[§;]/).at(-1) ?? '')?.[0]}`) ??
    [];
  if (!extra) return undefined;
  const leftOut = question.words.match(new RegExp(`\\b${LEAVES_OUT} [^.?;]+`, 'g'))?.join(' ') ?? '';
  const charges = things.match(CHARGES) ?? [];
  const isLeftOut = [...subjectsOf(things)].some((thing) => subjectsOf(leftOut).has(thing));
  const wantsAll = question.goal === '' || /\b(total|in all|includ\w+)\b/.test(question.words);
  const isRider = adds
    ? !isLeftOut
    : omits
      ? charges.some((charge) => !leftOut.includes(charge) && (wantsAll || question.words.includes(charge)))
      : charges.some((charge) => leftOut.includes(charge)) ||
        (/\bbase\b/.test(question.ask) && /^incl/.test(includes ?? ''));
  return isRider ? extra.replace(/^[ ,(-]+/, '').replaceAll('§', '…') : undefined;
}

function asksForRate(written: string, ask: string): boolean {
  const period = SHORT_FOR[written] ?? written;
  if (/^(each|apiece|unit|item|piece|order)$/.test(period)) return /\b(each|per|unit|one|price)\b/.test(ask);
  const rates = ask.replace(/\b(annual|salary)\w*/g, 'yearly').replace(/\bdaily\b/g, 'per day');
  return new RegExp(`(\\b(per|an?|each|every) |/)${period}|\\b${period}ly\\b`).test(rates);
}

/** The word by which a value is about something else: "free" for "in use", or 2023 for 2022. */
export function contrastOf(
  { before, after, sentenceBefore, sentenceAfter }: Context,
  { ask, words }: Question,
): string | undefined {
  const opening = /^(?:in|for) [^,§]{1,12}, /.exec(sentenceBefore)?.[0] ?? '';
  const lead = sentenceBefore.includes('§') ? '' : opening;
  const clause = `${lead}${before.split('§').at(-1)} ${after.split('§')[0]}`.replace(/\bat (least|most)\b/g, '');
  const [rank] = /\b(?:second|third|2nd|3rd)[ -](?:\w+est|best|most|worst|last|to.last)\b/.exec(clause) ?? [];
  if (rank && !/\b(second|third|2nd|3rd)\b/.test(words)) return rank;
  for (const sides of CONTRASTS) {
    const asked = sides.filter((side) => side.test(ask));
    if (asked.length !== 1 || asked[0]?.test(clause)) continue;
    const other = sides.flatMap((side) => side.exec(clause)?.[0] ?? [])[0];
    if (other) return other;
  }
  for (const period of PERIODS) {
    const asked: string[] = words.match(period) ?? [];
    // A whole date says when something happened, and not which period is meant.
    const named = clause.replace(/\b[a-z]+ \d\d?\b(, \d{4})?|\b\d\d? [a-z]+ \d{4}/g, '').match(period) ?? [];
    if (asked.length > 0 && named.length > 0 && !named.some((one) => asked.includes(one))) return named[0];
  }
  // A count for all time is not that of one year, nor the other way round.
  const [year] = /\b(since|in) (19|20)\d\d\b/.exec(clause + sentenceAfter.slice(after.length, after.length + 11)) ?? [];
  const asksForYear = /\bin (19|20)\d\d\?/.test(ask) && /\bhow many\b/.test(ask);
  if (asksForYear)
    return /\b(19|20)\d\d\b|that year/.test(clause)
      ? undefined
      : /\b(in total|overall|all.time|all years|lifetime)\b/.exec(clause)?.[0];
  return /\btotal number\b/.test(ask) && !/\b(19|20)\d\d\b/.test(words) ? year : undefined;
}

/** What an amount is said to be for, where the question asks about something else and nothing ties the two. */
export function otherPurposeOf({ before, after, own }: Context, question: Question): string | undefined {
  const [phrase, preposition, thing = ''] = /^ (on|for) (?:the |an? |your )?([a-z]+)/.exec(after) ?? [];
  const asked =
    question.ask.match(new RegExp(`(?<=\\b(?:spen\\w+|charged?|pa(?:y|id)) ${preposition} )[a-z ]+`, 'g'))?.join(' ') ??
    '';
  const shares = (one: string, other: string): boolean =>
    [...subjectsOf(one)].some((subject) => subjectsOf(other).has(subject));
  if (phrase && asked && subjectsOf(thing).size > 0 && !shares(thing, question.words) && !shares(asked, own))
    return phrase.trim();

  const charge = IS_A_CHARGE.exec(`${before.split('§').at(-1)}§${after.split('§')[0]}`)
    ?.slice(1)
    .find(Boolean);
  return charge &&
    question.goal &&
    !shares(charge, question.ask) &&
    !shares(`${before} ${after}`, asked || question.ask)
    ? charge
    : undefined;
}

/** What is said to have happened, where the question asks about something else: "ordered", for "delivered". */
export function otherVerbOf({ before, after }: Context, { ask, words }: Question): string | undefined {
  const asked = ask.match(/(?<=\b(?:is|are|was|were|how many|number of)\b[^.?,]{0,60} )[a-z]{3,}ed\b/g) ?? [];
  const clause = `${before.split('§').at(-1)}§${after.split('§')[0]}`;
  const verb = VERB.exec(clause)?.slice(1).find(Boolean);
  if (!verb || asked.length === 0 || REPORTS.test(verb) || words.includes(verb)) return undefined;
  return asked.some((one) => subjectsOf(clause).has(stemOf(one))) ? undefined : verb;
}
