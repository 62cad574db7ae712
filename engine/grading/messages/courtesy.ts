import { findWeekdays } from './days-and-times.ts';
import { wordsOf } from './phrases.ts';

const LEAD_IN =
  "(?:(?:and|oh|ps|i|i'm|i am|we|just|please|do|many|big|huge|so|very|really|much|all the|with|kind|warm|warmest|best|once again|again) )*";
/** These take a name or a few words more. */
const GREETING =
  'hi|hello|hey|dear|greetings|good (?:morning|afternoon|evening|day)|regards|best|wishes|warmly|cheers|sincerely|yours|bye|goodbye|' +
  'take care|(?:talk|speak|chat) (?:to you |with you )?(?:soon|then|later)|see you|until then|ok|okay|great|perfect|wonderful|' +
  "awesome|amazing|fantastic|sounds (?:good|great)|no (?:problem|worries|rush)|you're welcome|fyi|enjoy|bravo|nice|ty|how are you|good to (?:hear|meet|see)|happy reading|see (?:below|above|attached)";
/** These may say what for. */
const GOODWILL =
  'thanks|thank you|thx|(?:appreciate|congrat)\\w*|grateful|sorry|apologies|good luck|of luck|well (?:done|deserved)|' +
  "(?:nice|great|good) (?:work|job|news|post|question)|(?:happy|glad|pleased|excited) (?:for|to)|look(?:ing)? forward|can't wait|" +
  'hope|have an? (?:good|great|nice|lovely|wonderful)|let me know|feel free';
/** These only soften a request, and take no more words. */
const SOFTENER =
  "please(?: note)?|note that|if (?:possible|available|you can)|(?:would|we'd|i'd) like|could we (?:please )?have";
const POLITE = new RegExp(
  `^${LEAD_IN}(?:${SOFTENER}|(?:${GREETING})(?: \\S+){0,3}|(?:${GOODWILL})(?: \\S+){0,12})$`,
  'i',
);
const NAME = /^(?:\p{Lu}[\p{L}'-]* ?){1,3}$/u;
const TAKES_BACK = /\b(?:but|not|never|nothing|ignore|wrong)\b/i;

/** What a message says besides greetings, thanks and a signature, as words in lower case. Empty for a mere courtesy. */
export function substanceOf(text: string): string {
  const clauses = text
    .split(/[.,:;!?\n()]| - /)
    .map((clause) => clause.replace(/[^\p{L}\d']+/gu, ' ').trim())
    .filter(Boolean);
  const isPolite = (clause: string): boolean =>
    POLITE.test(clause) && !/\d/.test(clause) && !TAKES_BACK.test(clause) && findWeekdays(clause).length === 0;
  // Any word may have a capital, so it is a name only beside a greeting, or after a dash or an @.
  const hasNames = clauses.some(isPolite) || /(?:^|\s)[-@] ?\p{Lu}/u.test(text);
  const isName = (clause: string): boolean =>
    hasNames && NAME.test(clause) && !TAKES_BACK.test(clause) && findWeekdays(clause).length === 0;
  return wordsOf(clauses.filter((clause) => !isPolite(clause) && !isName(clause)).join(' ')).join(' ');
}
