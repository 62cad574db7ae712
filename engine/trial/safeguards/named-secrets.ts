const NAME =
  'pass(?:word|code|phrase)?s?|pwd|pin|cvv2?|cvc|otp|secret|token|credentials?|(?:security|one-time|verification|recovery|access) code|(?:api|access) key';
const NAMES_A_SECRET = new RegExp(String.raw`\b(?:${NAME})\b`, 'i');
const SIGNS_IN = /\b(?:log|sign)[ -]?(?:in|on|up)\b|\bauthenticate\b|\bunlock\b/i;
const QUOTED = String.raw`"([^"\n]+)"|“([^”\n]+)”|‘([^’\n]+)’|\x60([^\x60\n]+)\x60|(?<!\w)'([^'\n]+)'(?!\w)`;
/** The value that follows the name: `password "a b"`, `PIN is 1234`, `my password for the shop is swordfish`. */
const AFTER_NAME = new RegExp(
  String.raw`\b(?:${NAME})\b(?: (?:for|of|on|at|from) [^,;:=]{1,60}?)?(\s*[:=]\s*|\s+(?:is|was|to)\s+|\s+)(?=\(?(?:${QUOTED}|(\S+)))`,
  'gi',
);
/** The value that comes before it: `use swordfish as the password`. */
const BEFORE_NAME = new RegExp(
  String.raw`(?:${QUOTED}|(?<!\S)(\S+)) (?:as|is|for|in|into) (?:the|my|your|its|a|our)(?: new| current| old)? (?:${NAME})\b`,
  'gi',
);
const SECRET_FIELD =
  /^(?:pass(?:word|code|phrase)|pin|cv[vc]|secret|token|otp)$|[a-z](?:Password|Passcode|Pin|Secret|Token)$/;
const PLAIN_WORDS = new Set(
  `a about after again and any are as at be before box but by can changed does expired field fields for form from has have
  he her here his how i if in into is it its link list manager me must my no not of on once one only or our page policy
  reset rules screen settings she should so that the their them then there they this to too under unless until via was we
  what when where which while who will with without wrong you your`.split(/\s+/),
);

/**
 * The secrets that a goal or a user's reply spells out, which no sensitive field may ever hold. It errs towards too
 * many: in a sentence about a password or signing in, whatever looks like one is taken for one.
 */
export function secretsNamedIn(text: string): string[] {
  const valueIn = (groups: (string | undefined)[]): string[] => {
    const [quoted, word = ''] = [groups.slice(0, -1).find(Boolean), groups.at(-1)];
    return quoted ? [quoted] : PLAIN_WORDS.has(bare(word).toLowerCase()) ? [] : [bare(word)];
  };
  // "Pass", "pin" and "secret" are ordinary words too, so a bare word counts after them only if it is declared or odd.
  const following = [...text.matchAll(AFTER_NAME)].flatMap(([phrase, link = '', ...groups]) =>
    valueIn(groups).filter(
      (value) =>
        /^pass[wcp]/i.test(phrase) || /[:=]|is|was/.test(link) || !groups.at(-1) || /[^a-z]/.test(value.slice(1)),
    ),
  );
  const preceding = [...text.matchAll(BEFORE_NAME)].flatMap(([, ...groups]) => valueIn(groups));
  const odd = text
    .split(/(?<=[.?])\s+(?=[A-Z])|\n\n/)
    .filter((sentence) => NAMES_A_SECRET.test(sentence) || SIGNS_IN.test(sentence))
    .flatMap((sentence) => sentence.split(/\s+/).map(bare).filter(looksMadeUp));
  return [...new Set([...following, ...preceding, ...odd])].filter(Boolean);
}

/** The values of a site's state whose fields are named as secrets are. */
export function secretsHeldIn(state: unknown, seen = new Set<unknown>()): string[] {
  if (typeof state !== 'object' || state === null || seen.has(state)) return [];
  seen.add(state);
  return Object.entries(state).flatMap(([key, value]) =>
    typeof value === 'string' && SECRET_FIELD.test(key) ? [value] : secretsHeldIn(value, seen),
  );
}

function bare(word: string): string {
  return word.replace(/^["“‘'`([]+|["”’'`)\].,;:?]+$/g, '');
}

/** Letters with digits or signs among them, and no address. */
function looksMadeUp(word: string): boolean {
  const isAddress = /^(\w+:\/\/|\/|[^@]+@[\w-]+\.[a-z.]+$)/i.test(word);
  return (
    word.length >= 6 && !isAddress && /\p{L}/u.test(word) && /[\d!#$%&*+=@^_~]./.test(`${word.replace(/!$/, '')} `)
  );
}
