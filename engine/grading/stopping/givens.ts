import { anyOf, CONTROL, THING, TITLE } from './patterns.ts';
import { plainText } from './plain-text.ts';

const LEADS_ON =
  / (?:in|on|at|for|from|with|of|by|to|under|about|that|which|is|are|was|were|has|can|could|does|did|or|\w+ing(?= the| why| that))\b.*/;
const SEARCHED_IN_VAIN = anyOf(
  '(?:via|through|by|in|using|from|on) (?:\\S+ ){0,2}(?:search\\w*|results|home ?page|front page|feed|first page)',
);
const KNOWN_THING = new RegExp(`^(?:the|that|this) ${THING}$`);
const TOO_COMMON = new RegExp(`^(?:.{0,3}|${CONTROL}|this|that|your|else|more|other|time|date|such|have|page|site)$`);

/**
 * Whether what a clause finds missing is something that the goal names, and so takes as given. "There is no Books
 * department" is a reason of its own; "there is no waiting list" is a remark.
 */
export function deniesAGiven(text: string, goal: string): boolean {
  if (SEARCHED_IN_VAIN.test(text)) return false;
  const denied = (/\b(?:no(?! longer)|find|locate|not any) (.+)/.exec(text)?.[1] ?? text).replace(LEADS_ON, '');
  const given = new Set([TITLE, ...plainText(goal, '').split(/\W+/)]);
  return KNOWN_THING.test(denied) || denied.split(/[^\w-]+/).some((word) => !TOO_COMMON.test(word) && given.has(word));
}
