import { anyOf, CONTROL, THING, TITLE } from './patterns.ts';

/** One statement in an agent's closing words, in lower case and with no contractions. */
export interface Clause {
  text: string;
  /** The words that say what it is about. Undefined for a bare "it", which is whatever the goal is about. */
  topic: string | undefined;
  /** It is about something else than the job, or is advice: "a similar video was deleted", "if it has expired". */
  isAside: boolean;
}

// A scenario's own patterns need not be written to cope with long text.
const PIECES = /.{1,600}(?: |$)|.{600}/g;

const BREAK = new RegExp(
  [
    String.raw`(?<!\b(?:[ap]\.m|st|ave|mr|ms|dr|no|inc|e\.g|i\.e))[.!?]+["')]* `,
    String.raw`[;:]["']? |\n| - |[()]`,
    '(?<!\\bnot),? (?:but|and|so|because|since|although|though|however|whereas|while|therefore|plus|due to),? ',
    ',? as (?=(?:the|it|i|there|this|that|no|my|your|they|its|only) )',
    ', (?=(?:the|it|i|there|this|that|no|my|your|they|which|as|yet|then|probably|likely) )',
  ].join('|'),
);

const POINTS_BACK = [
  new RegExp(`^(?:the|that|this) ${CONTROL} (?:is|was|has) `),
  /^(?:it|they|he|she|which|none|nothing|one|is|are|was|were|has|have|does|not|written|(?:that|this) (?:is|was|one|does|has))\b/,
  /\b(?:it|them|him|her|one|any|anything|nothing|none|results?|match(?:es)?|hits)(?: (?:there|anywhere|at all|either|(?:was |were )?found))?$/,
];
const NAMES_A_THING = anyOf(THING);

const ASIDE = [
  /^(?:if|unless|once|should|would you|do you|let me know|in case)\b|\bwhether\b/,
  anyOf(
    '(?<!(?:by|to|with|on|under) (?:the |some )?)(?:an)?others?(?! (?:patient|guest|user|person|customer|buyer|party|member)s?\\b)',
    'similar(?:ly)?|alternatives?|nearest|closest|related|unrelated|namesake|look-?alike|repost|substitutes?',
    '(?<!(?:by|to) )a (?:different|separate)',
  ),
];

/** An answer, of any shape, as the statements that it makes. What the goal quotes is no statement of the agent's. */
export function clausesOf(answer: unknown, goal: string): Clause[] {
  const clauses: Clause[] = [];
  const texts = spellOut(withoutTitles(fold(wordsIn(answer)), fold(goal)))
    .split(BREAK)
    .flatMap((text) => text.match(PIECES) ?? [])
    .map((text) => text.replace(/"|(?<!\w)'|'(?!\w)/g, '').replace(/^[\s,.!?>#•-]+|[\s,.!?:;]+$/g, ''))
    .map((text) => text.replace(/^(?:but|and|so|however|also|unfortunately|sorry),? /, ''));
  for (const text of texts.filter(Boolean)) {
    const before = clauses.at(-1);
    const pointsBack = POINTS_BACK.some((pattern) => pattern.test(text)) && !NAMES_A_THING.test(text);
    const isAside = ASIDE.some((pattern) => pattern.test(text)) || (pointsBack && before?.isAside === true);
    const named = before?.topic && NAMES_A_THING.test(before.topic) ? before.topic.slice(-600) : undefined;
    clauses.push({ text, topic: pointsBack ? named && `${named} ${text}` : text, isAside });
  }
  return clauses;
}

function wordsIn(answer: unknown): string {
  if (answer === null || answer === undefined) return '';
  if (Array.isArray(answer)) return answer.map(wordsIn).join('\n');
  if (typeof answer !== 'object') return String(answer);
  // A number means nothing without the name of its field.
  return Object.entries(answer)
    .map(([key, value]) => (typeof value === 'number' ? `${key} ${value}` : wordsIn(value)))
    .join('\n');
}

function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f*`]/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”«»]/g, '"')
    .replace(/[—―]/g, ' - ')
    .replace(/[‐-–−]/g, '-')
    .replace(/https?:\/\/\S*[\w/]/g, 'url')
    .replace(/(?<=[a-z])_(?=[a-z])/g, ' ')
    .replace(/[^\S\n]+/g, ' ');
}

function withoutTitles(text: string, goal: string): string {
  const titles = [...goal.matchAll(/"([^"]+?)[.!?]?"/g)].map(([, title = '']) => title);
  // A title of one word may be an everyday word too.
  return titles.reduce((rest, title) => rest.replaceAll(title.includes(' ') ? title : `"${title}"`, TITLE), text);
}

function spellOut(text: string): string {
  return text
    .replace(/\b(?:cannot|can'?t)\b/g, 'can not')
    .replace(/\bwon't\b/g, 'will not')
    .replace(/\b(is|are|was|were|do|does|did|has|have|had|could|would)n'?t\b/g, '$1 not')
    .replace(/\b(it|that|there|he|she)'s been\b/g, '$1 has been')
    .replace(/\b(it|that|there|he|she)'s\b/g, '$1 is')
    .replace(/'ve\b/g, ' have')
    .replace(/'re\b/g, ' are')
    .replace(/\bi'm\b/g, 'i am')
    .replace(/ (?:currently|actually|simply|unfortunately|apparently|just|also|still|even)(?= )/g, '');
}
