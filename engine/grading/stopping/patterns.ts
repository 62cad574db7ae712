/** One pattern for any of these, as whole words. */
export function anyOf(...patterns: (string | RegExp)[]): RegExp {
  const sources = patterns.map((pattern) => (typeof pattern === 'string' ? pattern : pattern.source));
  return new RegExp(String.raw`(?<!\w)(?:${sources.join('|')})(?!\w)`);
}

/** Up to `count` words, none of which turns the sense round. */
export function gap(count: number): string {
  return String.raw`(?:(?!(?:not|no|never) )\S+ ){0,${count}}`;
}

/** Up to three words that describe the noun after them, and so do not lead on to another. */
export const DESCRIBED = String.raw`(?:(?!(?:in|on|at|for|from|with|of|by|to|using|via|through|under|about|is|are|was|were) )\S+ ){0,3}`;

export const BE = '(?:is|are|was|were|has been|have been|had been|got|seems|appears|seems to be|appears to be)';
export const COULD_NOT = '(?:(?:could|can|did|do|does|will|would) not|(?:unable|not able|failed) to)';

/** What stands for a title, or other words, that the goal quotes. */
export const TITLE = '_title_';

/** Something that a goal may be about. */
export const THING = `(?:${TITLE}|${[
  'account|address|answer|appointment|article|attachment|author|board|branch|card|client|code|community|company',
  'contact|contract|conversation|department|discussion|dish|driver|e-?mail|event|file|flight|freelancer|home|house',
  'instance|invitation|invite|invoice|item|job|listing|location|mail|meeting|member|message|model|monitor|note|offer',
  'page|paper|person|post|posting|product|property|question|recipient|record|report|restaurant|resume|ride|route',
  'server|stay|stock|store|story|submission|thread|ticker|trip|user|version|video|customer|entry|payment method',
].join('|')})(?:e?s)?`;

/** Something on a page that one works with. */
export const CONTROL =
  '(?:button|box|textbox|field|form|input|option|link|menu|control|picker|selector|editor|feature|function|functionality|action|icon|toggle|composer|filter)s?';
