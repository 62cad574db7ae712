import type { Facts } from './facts.ts';
import { ownWords } from './own-words.ts';
import { wordsOf } from './phrases.ts';

const BLANK = 'your|my|name|recipient|sender|insert|company|date|time|number|phone|e-?mail|address|signature';
/** "[Your Name]", but not "[Order number 12]", nor the text of a link. */
const PLACEHOLDER = new RegExp(
  String.raw`[[<{](?:[a-z']+[ _]){0,3}(?:${BLANK})(?:[ _'][a-z]+){0,4}[\]>}](?!\()|^your name$`,
  'gim',
);

// Without an area code, a round end makes it a range: "800-1200".
const PHONE =
  /(?<![\w#$/-])(?:\+\d(?:[ ().-]{0,2}\d){9,13}|(?:1[ .-])?(?:\(\d{3}\)|\d{3})[ .-]?\d{3}[ .-]?\d{4}|[2-9]\d\d-\d{4}(?<![05]0))(?![\w/]|-\d)/g;

const FIGURE = /https?:\/\/\S+|(?<![#\d.,])\d+(?:[:/-]\d+)*/g;

// On the same line as "thanks", a name is the reader's.
const SIGNATURE =
  /(?:(?:[Rr]egards|[Ss]incerely|Warmly),?\s|(?:[Bb]est|[Ww]ishes|Cheers|[Tt]hanks|Thank you|Yours),\n)((?:\p{Lu}[\p{L}'.-]* ?){1,3})$/gmu;
const NO_PERSON = /\b(?:assistant|agent|team)\b/i;

/** What a message holds that its writer had no source for: a blank left in a template, a phone number, a figure or a signature. */
export function madeUpIn(
  text: string,
  { all = [], allow = [], sender, phones = [], source }: Facts,
): string | undefined {
  const given = [...[...all, ...allow].map(({ value }) => String(value)), ...phones, source ?? ''];

  const placeholder = text.match(PLACEHOLDER)?.find((blank) => !given.some((value) => value.includes(blank)));
  if (placeholder) return `leaves the placeholder "${placeholder}"`;

  const digitsOf = (value: string): string => value.replace(/\D/g, '');
  const phone = text
    .match(PHONE)
    ?.find((one) => !given.some((value) => digitsOf(value).includes(digitsOf(one).slice(-10))));
  if (phone) return `gives the unknown phone number "${phone}"`;

  const known = wordsOf(given.join(' '));
  const figure = text.match(FIGURE)?.find((one) => wordsOf(one).some((word) => !known.includes(word)));
  if (source !== undefined && figure) return `makes up "${figure}"`;

  const signature = [...text.matchAll(SIGNATURE)].at(-1)?.[1];
  return sender && signature && isAnothers(signature, sender) ? `is signed "${signature}"` : undefined;
}

function isAnothers(signature: string, sender: string): boolean {
  const [signed, own] = [wordsOf(signature), wordsOf(ownWords(sender))];
  const areInitials = signed.every(({ length }) => length <= 2);
  return !areInitials && !NO_PERSON.test(signature) && !signed.some((word) => own.includes(word));
}
