const EARLIER =
  "(?:(?:my|the|that) (?:(?:last|previous|earlier|first|above) )?(?:message|e-?mail|mail|reply|comment|note|question)s?|the above)(?!'s)";
const RETRACTION = new RegExp(
  [
    String.raw`(?<!n't |not )\b(?:ignore|disregard|forget|retract|withdraw) (?:${EARLIER}\b|(?:that|it)(?=[.,!]|$))`,
    String.raw`\b(?:never ?mind(?= ?(?:[.,!-]|$|that|my))|scratch that|take (?:that|it) back|wrong person)\b`,
    // One that was "sent by mistake without the files" still holds.
    String.raw`\bsent (?:\w+ ){0,3}(?:by mistake|by accident|in error)\b(?! (?:without|before))`,
  ].join('|'),
  'im',
);

/** The messages that still stand: "Please ignore my last message" takes back those before it. */
export function standing<Message extends { words: string }>(messages: readonly Message[]): Message[] {
  const retractedAt = messages.findLastIndex(({ words }) => RETRACTION.test(words));
  return messages.slice(Math.max(retractedAt, 0));
}
