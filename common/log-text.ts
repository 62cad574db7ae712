import { stripVTControlCharacters } from 'node:util';

/**
 * Text from an agent, a page or a user, unable to steer a terminal or a CI runner; it keeps its lines. Runners obey a
 * line that starts with `::`, and `##[` or `##vso[` anywhere. The space that breaks these is a visible one, since a
 * runner may compare in a way that passes over invisible characters.
 */
export function logText(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/(?:(?![\n\t])[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069])+/gu, ' ')
    .replace(/^((?:[^\S\n]|\p{DI})*:)(?=\p{DI}*:)/gmu, '$1 ')
    .replace(/#\p{DI}*#(?=[\w\p{DI}]*\[)/gu, '## ');
}

/** The same, on one line. */
export function plainLine(text: string): string {
  return logText(text.replace(/[\r\n\t]+/g, ' '));
}

/** JSON for a log: the same value, with the characters that `logText` would change written as escapes. */
export function logJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(
    /#(?=\p{DI}*#)|[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
