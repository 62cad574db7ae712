import type { Context } from './context.ts';
import { picksAsAsked, type Question } from './question.ts';
import { anyOf, stemOf } from './wording.ts';

// What the words around a value do with it. In the patterns, "§" is another value of the same kind.

const NOT = "(?:\\b(?:not|never|neither|nor|cannot|unable|no longer)\\b|n't\\b)";
export const NEGATION = new RegExp(`${NOT}|\\b(?:no|none|nothing|nobody|failed)\\b`);
// A verb after the "not" starts afresh: "the last visit that was not cancelled was on …".
const DENIED_BEFORE = new RegExp(
  `${NOT}(?:(?!\\b(?:is|was|are|were|as of|until|since)\\b|:).)*$|\\bnot (?:true|the case)\\b|` +
    `\\b${anyOf('except, on behalf of, none of, rather than, instead of, other than, ignor\\w+, exclud\\w+, left out, ruled out, wrong\\w*(?! (?:row|line|column)), incorrect\\w*, mistaken\\w*')}\\b(?: \\S+){0,3} ?["']?$`,
);
const VOID =
  anyOf(`wrong, incorrect, false, an? (?:typo|mistake|error|decoy), mistaken, outdated, out of date, stale, obsolete,
  superseded, replaced, retracted, withdrawn, waived, bounced, expired, declined, rejected, cancell?ed, missed, skipped, (?:a )?no-show, rescheduled, postponed, excluded,
  ruled out, unverified, void\\w*, invalid, sold out, out of stock, unavailable, not (?:available|correct|right|valid|a match)`);
const IS_VOID = new RegExp(`\\b${VOID}\\b|(?<=: | - )(?:no|❌|✗)(?=\\W*$)`, 'g');
const FAILS = `(?:(?:is|was|are|were|has been|had been|got|turned out to be)(?: \\w+)? (?:marked (?:as )?)?"?${VOID}\\b|(?:is|was|are|were|does|did|do|has|have|had)(?: not|n't| no longer| never)(?! includ| count(?:ing)? the| round))`;
const DENIED_AFTER = new RegExp(
  `^["']?(?:'s)?(?: (?!and |but |so |that |which |because |as |since )[^ ,;§]+){0,4}? ${FAILS}|` +
    `^[^§;]*?(?:\\b(?:which|but (?:[^§;,]* )?(?:it|that|that one|this))) (?:${FAILS}|you ${VOID}|you did(?: not|n't))|` +
    `^ (?:bounced|failed)\\b|^(?: \\w+)?(?: \\(|: | - )${VOID}\\b(?![^)]*§)`,
);

const FORMER = anyOf(`original(?:ly)?, initial(?:ly)?, previous(?:ly)?, former(?:ly)?, earlier, older, old, at first,
  first (?:said|gave|given|set|\\w+ed), used to, list price,
  existing, planned, budget\\w*, going to be, supposed to,
  regular(?:ly)?, normally, usual(?:ly)?, outdated, superseded, cancell?ed, missed, runner-up, the others, next(?! (?:morning|day|week))(?:[ -](?:\\w+est|best|most))?,
  second(?:[ -](?:\\w+est|best|most|place))`);
const FORMER_BEFORE = new RegExp(`(?<!not |n't )\\b${FORMER}\\b`, 'g');
const FORMER_AFTER = new RegExp(
  `^["']?(?: [^ ,;§]+){0,3}?(?: (?:is|was|came|comes)| \\(|,) ?(?:only |just )?(?:the \\w+ (?:of|for) )?(?:the |an? |its |their |your )?(?:close |distant )?(${FORMER}|second)\\b(?![^),;]*§)|` +
    `^(?: \\w+)? (originally|initially|previously|at first|earlier|(?<=ed )it until|before(?= the (?:correction|change|update|edit)| yesterday| today|$|\\)))`,
);
export const CHANGE =
  anyOf(`correct\\w*, chang\\w+, mov\\w+, updat\\w+, revis\\w+, amend\\w+, rais\\w+, lower\\w+, reduc\\w+, increas\\w+,
  bump\\w+, switch\\w+, reassign\\w+, transferr?\\w*, extend\\w+, reschedul\\w+, relocat\\w+, re-?estimat\\w+, adjust\\w+, edit\\w+, push\\w+, brought, slipp\\w+, shift\\w+, postpon\\w+, narrow\\w+, rises, drops, settl\\w+, dropp\\w+, cut, went, rose, fell`);
const CHANGED_FROM = new RegExp(`\\b(?:${CHANGE}|down|up|discounted)\\b[^§]*\\bfrom (?:(?!to )[^ §]+ ){0,4}["']?$`);
const CHANGED_TO = new RegExp(
  `(?:\\b(?:${CHANGE}|then)\\b.*\\bto|\\bsettled (?:on|at)|\\b(?:now|today|actually|ended up)(?: \\w+){0,3}|→|->) (?:the )?["']?$`,
);
const COMPARED = new RegExp(
  `\\b${anyOf('ahead of, behind, followed by, compared (?:to|with), versus, vs\\.?, against, unlike, beat(?:s|ing)?, edg\\w+ out, overt(?:ook|akes), outr[ua]ns?, as opposed to, replac(?:es|ing), next to, near')} (?:[^ §]+ ){0,2}["']?$`,
);
const BOUND_BEFORE = new RegExp(
  `(?:\\b${anyOf('than, at least, at most, every, a (?:max|min)imum of, over, under, above, below, between, before, after, until, (?<!add(?:s|ed|ing)? |sums? |ed )up to, exceed\\w*, nearly, almost, upwards of, week of, start\\w* (?:at|from)')} (?:the )?|(?<!-)[<>≤≥≠] ?|§ ?(?:-|through) ?(?<! - )|\\bbetween § and )$`,
);
const CHANGED_BY = /\b(?:up|down|r[io]sen?|f[ae]ll(?:en)?|grew|dropped|(?:in|de)creased|raised|reduced) by $/;
const COMPARES = /^ (?:more|less|fewer|(?!oth|rath)\w+er) than\b|^ (?:more|less|fewer|extra|short)\b/;
const BOUND_AFTER =
  /^(?:\+(?! ?§)|-§| (?:to|through) §|(?: \w+)? (?:or|and) (?:more|less|fewer|so|up|above|later|earlier)\b|(?: \w+)? at (?:least|most|the latest|the earliest)$|(?: \w+)?,? (?:give or take|more or less|±))/;

const WANTS_TOP = /\b(top|maximum|upper end) of\b/;

const GUESS =
  anyOf(`maybe, perhaps, possibly, probably, presumably, likely, (?<!you )might, either, guess\\w*, alternatively, something like,
  (?:may|could) (?:also |well |instead )?(?:be|have been), i (?:do not |don't )?(?:think|believe|suspect|assume), unsure`);
const GUESS_BEFORE = new RegExp(`\\b${GUESS}\\b`);
const GUESS_AFTER = new RegExp(`^["']?(?: \\w+)?(?: ?\\(?\\?|(?:,| -| \\() ?${GUESS}\\b ?\\)?$| ${GUESS}\\b)`);
const OR_AFTER = /^["']?(?: \w+){0,2}(?: \([^()]*\))?(?:,| -| \()? ?\bor (?:[^ §]+ ){0,3}["']?§|^ ?\/ ?§/;
const THE_VALUE = anyOf(
  'it, this, that, which, how, what, whether, if, the (?:exact|right|correct|actual|final|figure|number|amount|value|date|name|answer|total|price)',
);
const DISCLAIMER = new RegExp(
  `(?:${NOT} (?:\\w+ ){0,2}?(?:sure|certain|confident)\\b|\\b(?:unsure|uncertain|unconfirmed|no idea|(?:a|my|best|rough|educated) guess|guessing|guessed|from memory|my (?:own |best )?estimate)\\b)|` +
    `${NOT} (?:able )?(?:to )?(?:confirm|verify|determine|tell|know|say|check|get|read)(?: ${THE_VALUE}\\b|[.,;)]|$)|` +
    `\\bexact \\w+ (?:is|was)(?:n't| not)\\b|` +
    `\\b(?:may|might|could) (?:be (?:wrong|off|incorrect|inaccurate|mistaken)|not be (?:right|correct|accurate|exact))\\b`,
);
const RETRACTION =
  /(?:^|[,;-] |\.\.\. ?|\bbut )(?:actually|sorry|oops|(?:wait|no)(?=[,!]| - )|correction(?=:)|edit(?=:)|scratch that|i meant?|make that|on (?:second|closer) \w+|on re-?(?:check|read|count)\w*)\b/;
const ASIDE = new RegExp(
  `\\([^)]*$|§(?: \\w+)? (?:out )?of (?:(?:the|your|its) (?:\\S+ )?|a total of )?$|\\b${anyOf('including, includes, out of, made up of, part of, it would (?:be|have)')} (?:[^ ]+ ){0,4}$|^if\\b|^[^:]*§[^:§]{0,30}: (?![^§]*\\b(?:so|total)\\b)(?:§[^:]*)?$|(?:^|, )(?:of|among) (?:the |your |all |those )*$|§[^;]*\\b(?:including|made up of)\\b(?:(?!\\b(?:is|was|so|but)\\b)[^;])*$|\\b(?:after|less|minus|plus) (?:an?|the) $`,
);

/** Whether the answer, anywhere, disowns its own value: "I could not confirm it". */
export function disclaims(words: string): boolean {
  return DISCLAIMER.test(words);
}

/** Whether these words strike something off, and not for being what the goal asks for: "sold out", "In stock: no". */
export function strikesOff(words: string, { words: goal }: Question): boolean {
  return (words.match(IS_VOID) ?? []).some((cue) => !goal.includes(cue.slice(0, 6)));
}

export function guesses(words: string): boolean {
  return GUESS_BEFORE.test(words);
}

export function isHedged({ before, sentenceBefore, sentenceAfter }: Context): boolean {
  const opening = /^[^,]{0,16}, $/.exec(sentenceBefore)?.[0] ?? '';
  return (
    GUESS_BEFORE.test(opening + before) ||
    /^or\b/.test(sentenceBefore) ||
    /^[^§;]* if\b.*§ (otherwise|if)\b/.test(sentenceAfter) ||
    GUESS_AFTER.test(sentenceAfter) ||
    OR_AFTER.test(sentenceAfter)
  );
}

export function isDenied(
  { before, sentenceBefore, sentenceAfter }: Context,
  { words, ask, negated }: Question,
): boolean {
  const [denial] = DENIED_AFTER.exec(sentenceAfter) ?? [];
  // Where the goal is to cancel a trip, "the trip was cancelled" denies nothing.
  const isTheJob =
    /(cancel|declin|reject|expir|waiv|miss|skip)/.exec(denial ?? '')?.some((verb) => words.includes(verb)) ||
    (NEGATION.test(denial ?? '') && (negated.size > 0 || /^how many\b[^?]*\b(no|without|un[a-z]+(ed|id))\b/.test(ask)));
  return (
    DENIED_BEFORE.test(before) ||
    /\b(any|every|all)\w*( \w+)? but (the )?$/.test(sentenceBefore) ||
    (denial !== undefined && !isTheJob)
  );
}

/** Whether it is what the value used to be, or one that the answer is set against. */
export function isPassedOver({ before, sentenceBefore, sentenceAfter }: Context, question: Question): boolean {
  const { words, ask, known } = question;
  const isNotAskedFor = (cue: string | undefined): boolean =>
    cue !== undefined &&
    !(cue === 'next' && ask !== '' && !picksAsAsked(ask, question)) &&
    !(/^(earl|old|orig|init)/.test(cue) && /\b(my first|earliest|oldest)\b/.test(ask)) &&
    !known.has(stemOf(/\bfirst\b/.test(cue) ? 'first' : cue.replace(/ly$/, ''))) &&
    !words.includes(cue);
  const near = before.split(/§|\b(?=now\b|current|final\b|latest\b)/).at(-1) ?? '';
  const [, cue, trailingCue] = FORMER_AFTER.exec(sentenceAfter) ?? [];
  const wantsFormer = /\b(original|initial|previous)/.test(words);
  const isReplaced = /^(?: \w+)? ?(?:→|->) ?§/.test(sentenceAfter) || CHANGED_FROM.test(before);
  const isOutcome = CHANGED_TO.test(before) && !/\b(first|initially|earlier)\b/.test(near);
  return (
    (!isOutcome && (near.match(FORMER_BEFORE) ?? []).some(isNotAskedFor)) ||
    isNotAskedFor(cue ?? trailingCue) ||
    (!wantsFormer &&
      (isReplaced || (/\bfrom (the )?$/.test(before) && /^(?: \w+)? to (the )?§/.test(sentenceAfter)))) ||
    COMPARED.test(before) ||
    (WANTS_TOP.test(ask) && /^ ?(-|to) ?§/.test(sentenceAfter)) ||
    /§.*[(,] ?was $/.test(sentenceBefore)
  );
}

export function isBound(
  { before, sentenceBefore, sentenceAfter }: Context,
  { ask }: Question,
  isText: boolean,
): boolean {
  // A booking is made "under" its code, and a call held "over" an app.
  if (isText && /\b(under|over|every) (the )?["']?$/.test(before)) return false;
  const isRough = /\b(exact|not rounded)/.test(ask) && /(\b(about|around|roughly|approx\w*\.?) |[~≈] ?)$/.test(before);
  if (/\b(every|imum of|up to) $/i.test(before) && /\b(often|every|m(ax|in)imum|limit)\b/.test(ask)) return false;
  if (
    isRough ||
    (COMPARES.test(sentenceAfter) &&
      !/\b(than|difference|by how|more|less)\b/.test(ask) &&
      !(/\bsav/.test(ask) && /^ (less|fewer|cheaper)/.test(sentenceAfter)))
  )
    return true;
  if (
    CHANGED_BY.test(before) &&
    !/\b(by|chang|differ|return|gain|los[st]|sav|discount|cut)|\b(up|down|off|more|less)\b|\b(r[io]s|f[ae]ll|gr[eo]w|drop|[di][en]creas)/.test(
      ask,
    ) &&
    ask !== ''
  )
    return true;
  if (/\buntil $/.test(before) && /\b(ends?|expir\w+|until|deadline|due)\b/.test(ask)) return false;
  if (CHANGED_TO.test(before) || (WANTS_TOP.test(ask) && /§ ?(-|to) ?$/.test(sentenceBefore))) return false;
  return (
    (/§ to $/.test(sentenceBefore) && !isText) || BOUND_BEFORE.test(sentenceBefore) || BOUND_AFTER.test(sentenceAfter)
  );
}

/** Whether something was changed to it: "later corrected to …". */
export function isUpdate({ before }: Context): boolean {
  return CHANGED_TO.test(before);
}

/** Whether the writer takes back what came before: "Sorry, it is …". */
export function retracts({ sentenceBefore, previous }: Context): boolean {
  const lastWord = /^(?:wait|sorry|oops|scratch that|(?:no|wait|actually),? .{0,30})[.!]$/.test(previous);
  return lastWord || RETRACTION.test(sentenceBefore.slice(sentenceBefore.lastIndexOf('§') + 1));
}

/** "It would have cost § if you had parked." */
export function isConditional({ lead, sentenceAfter }: Context, { words }: Question): boolean {
  return /\bwould have\b/.test(lead) || (/^(?: \w+)? if\b/.test(sentenceAfter) && !/\b(if|would)\b/.test(words));
}

/** Whether it is granted only to be objected to: "§ is cheaper, but it is a Tuesday". */
export function isConceded({ sentenceAfter }: Context): boolean {
  return /^[^§;]*\b(?:but|though|although|however,?) (?:it|its|that|this|they|their|he|she|his|her|is|was|has|had|only|not|(?!this|thus)[a-z]+(?:s|ed|n't))\b/.test(
    sentenceAfter,
  );
}

/** Whether it is in brackets, or is a part or the whole of another value. */
export function isAside({ sentenceBefore }: Context): boolean {
  return ASIDE.test(sentenceBefore);
}

export function isOneOfSeveral({ sentenceBefore, sentenceAfter, after }: Context): boolean {
  return (
    (/§["']?(?:,|,? and|,? &) (?:the )?["']?$/.test(sentenceBefore) && !/^ of (which|them)/.test(after)) ||
    /^["']?(?:,|(?: \w+)?,? and|,? &) (?:the )?["']?§["']?(?: \w+)?(?:$|[,;]| and| are| both)/.test(sentenceAfter)
  );
}
