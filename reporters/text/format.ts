import { stripVTControlCharacters } from 'node:util';

export * from './figures.ts';

/** Text from an agent or a page, on one line and unable to steer a terminal. */
export function plainLine(text: string): string {
  return stripVTControlCharacters(text).replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu, ' ');
}
