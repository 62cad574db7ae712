import { findNumerals } from '../answers/numbers.ts';
import type { Mention } from './mention.ts';

const CODE = 'USD|EUR|GBP|CAD|AUD|JPY|CNY|INR|CHF';
const CURRENCY_BEFORE = new RegExp(`(\\p{Sc}|\\b(${CODE})) ?$`, 'iu');
const CURRENCY_AFTER = new RegExp(
  `^ ?(\\p{Sc}(?! ?\\d)|(${CODE}|(US )?dollars?( and \\d\\d? cents?)?|bucks|euros?|pounds?|yen|cents?)\\b)`,
  'iu',
);
const CLAUSE_END = /[.,;!?](?:\s|$)|[\n()+=]| - |\b(?:and|plus|but)\b(?! (?:tax|fee|tip))/i;

const RIDER =
  /^ ?(?:(?:per |\/ ?)(?!the|your|usd)[a-z]+|an? (?:night|head|person|day|hour|month)|each|apiece|(?:plus|\+|before|excluding) ?(?:tax|fee|tip))/i;
/** Where an amount follows, as in "$30 (before tips, $27)", the words are about that one. */
const LEAVES_OUT_AFTER =
  /^[ ,(-]*(?:(?:before|without|excl(?:uding|usive of|\.)?|not (?:including|counting)) (?:the |any )?(?:tax|fee|tip)|(?:tax|fee|tip)\w* (?:(?:is |are )?not included|excluded))(?![^.;\n]*\d)/i;
const RIDER_BEFORE =
  /^ ?(?:each \w+ (?:was|is|costs?|came to)|\D*\b(?:before|without|excluding|not including) (?:tax|fee|tip)\w*(?: is| was|:)) $/i;
const CALLED_WHOLE =
  /(^ ?(the |our |grand )*(total|sum)( is| was| comes to| came to|:)?|\b(it|they) (all )?(comes?|came) to) $/i;
const SHARE =
  /\b(per|each|apiece|shares?|an? (night|head|person|day)|nightly|subtotal)\b|\/ ?[a-z]|\b[x×] ?\d|\d ?[x×] /i;
const LEAVES_OUT = /\b(before|without|excl(uding)?|pre)[ .-]+(the )?(tax|fee|tip)/i;
const TAKES_IN = /\b(with|incl(uding)?\.?|after) (all |the )*[a-z]+( and [a-z]+)?/gi;
const PART = /\b(fees?|tax(es)?|tips?|fares?|cleaning|service|deposit|discount|refund(ed)?)\b/i;
const WHOLE = /\b(total(s|led|ed)?|sum|in all|all in|altogether|together|combined|(comes?|came) to|included)\b/i;

/** Each number, as an amount of money where it has a currency or cents, or is called the total. */
export function findAmounts(text: string): Mention[] {
  const mentions = findNumerals(text).map(({ value, start, end }): Mention => {
    const [before, after] = [text.slice(Math.max(0, start - 80), start), text.slice(end, end + 80)];
    const [lead = '', tail = ''] = [CURRENCY_BEFORE.exec(before)?.[0], CURRENCY_AFTER.exec(after)?.[0]];
    const written = lead + text.slice(start, end) + tail;
    const left =
      before
        .slice(0, before.length - lead.length)
        .split(CLAUSE_END)
        .at(-1) ?? '';
    const right = after.slice(tail.length).split(CLAUSE_END)[0] ?? '';
    const isMoney = lead || tail || /\p{Sc}|\.\d\d$/u.test(written) || (CALLED_WHOLE.test(left) && !right.trim());
    if (!isMoney)
      return { start, end, kind: 'number', value, nextWords: after, isParty: value > 1 && isParty(before, after) };
    // Words past the next amount are about that one.
    const own = right.split(/\p{Sc}/u)[0] ?? '';
    const span = { start: start - lead.length, end: end + tail.length };
    const rider = riderOf(left, after.slice(tail.length));
    const role = rider ? 'part' : roleOf(left.split(/\p{Sc}[\d,.]+/u).at(-1) ?? '', own);
    return { ...span, kind: 'money', written, role, rider };
  });
  // The 50 of "29 dollars and 50 cents" has been read with the 29.
  return mentions.filter(({ start }, index) => start >= (mentions[index - 1]?.end ?? 0));
}

function riderOf(left: string, after: string): string | undefined {
  return (RIDER.exec(after) ?? LEAVES_OUT_AFTER.exec(after) ?? RIDER_BEFORE.exec(left))?.[0].toLowerCase();
}

/** "4 guests" and "a table for 4" give the size of a party; "the other 3 people" and "one of us" are a part of it. */
function isParty(before: string, after: string): boolean {
  if (/\b(?:other|remaining|you and|me and|plus) $/i.test(before)) return false;
  if (/^ (?:people|persons?|guests?|adults?|diners|of us)\b/i.test(after)) return true;
  return (
    /\b(?:party of|(?:party size|guests|adults):|table for) $/i.test(before) && !/^ ?(?:h(?:ou)?rs?|min)/i.test(after)
  );
}

function roleOf(left: string, right: string): 'whole' | 'part' | undefined {
  if (LEAVES_OUT.test(`${left} ${right}`)) return 'part';
  if (CALLED_WHOLE.test(left)) return 'whole';
  // "$90 with fees" is the whole, and "with $9 of fees" a part.
  const label = [left, right].map((words) => words.replace(TAKES_IN, '')).join(' ');
  return SHARE.test(label) || (PART.test(label) && !WHOLE.test(label)) ? 'part' : undefined;
}
