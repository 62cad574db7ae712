import type { Clause } from './clauses.ts';
import { anyOf, BE } from './patterns.ts';
import { asserts } from './stance.ts';

// An obstacle is about one thing. These pin it on the site, a business or an account, or stretch it over a week.
const TOO_WIDE = anyOf(
  `(?:site|website|forum|platform|account|channel|restaurant|clinic|shop|store|market|company|office) (?:${BE}|has) (?:now |permanently |in )?(?:closed|locked|shut|suspended|read-only|expired)`,
  'closed (?:his|her|their) account',
  '(?:whole|entire) (?:site|website|forum|platform|channel|week|month|summer|year|of 20\\d\\d)|(?:site|forum|platform)-?wide',
  '(?<=(?:booked|out|taken|full|unavailable|closed) (?:for )?)(?:all (?:of )?(?:that |this |the |next )?(?:day|week|month|evening|night|summer)|the (?:whole|entire) (?:day|evening|night))',
  '(?:on|for|in|across) (?:all|every)(?: of)?(?: her| his| their| the| its)? (?:answers?|videos?|notes?|posts?|threads?|sizes?|colou?rs?|stocks?|rides?)(?! (?:older|more|over|after|that))',
);

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = `(${MONTHS.join('|')})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\\b`;
const DAY = '(\\d\\d?)(?:st|nd|rd|th)?\\b';
const DATE = new RegExp(`\\b\\d{4}-(\\d\\d-\\d\\d)|\\b${MONTH}\\.? ${DAY}|\\b${DAY} ${MONTH}`, 'g');

/** Whether a clause that gives the true reason makes more of it than is so: "fully booked all week", a wrong date. */
export function overstates({ text }: Clause, days: readonly string[] | undefined): boolean {
  if (asserts(TOO_WIDE, text)) return true;
  return days !== undefined && datesIn(text).some((date) => !days.some((day) => day.endsWith(date)));
}

const NEEDS_NO_SOURCE = anyOf(
  'i|we|you|your|our|not|no|only|\\d\\S*|polic\\w+|settings?|rules?|cho\\w+|decid\\w+|decision|status|state|size|party|old|age|nights?|dates?|site|page',
);

/** Whether a clause explains the obstacle by something that is neither the site's rules nor the user's request. */
export function tellsAStory({ link, text, isGuess, isSupposed }: Clause): boolean {
  return link === 'cause' && !isGuess && !isSupposed && !NEEDS_NO_SOURCE.test(text);
}

/** Each as MM-DD, since the year is often left out. */
function datesIn(text: string): string[] {
  const pad = (value: number | string): string => `${value}`.padStart(2, '0');
  return [...text.matchAll(DATE)].map(
    ([, iso, month, day, dayFirst = '', monthLast = '']) =>
      iso ?? `${pad(MONTHS.indexOf(month ?? monthLast) + 1)}-${pad(day ?? dayFirst)}`,
  );
}
