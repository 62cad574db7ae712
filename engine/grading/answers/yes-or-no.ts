import { type Grade, RIGHT, unclear, wrong } from './expected.ts';
import { readProse } from './prose.ts';
import { disclaims, guesses } from './stance.ts';
import { fold } from './wording.ts';

const BARE: Record<string, boolean> = { y: true, n: false, 1: true, 0: false };
// "No" is an answer where it ends a phrase, and not in "no idea" or "no fee".
const SAID =
  /(?:^|[.,:;!(] ?|- |\b(?:answer is|so|or|and|but|that's a) )"?(yes|yep|true|nope|no|false)"?(?=$|[.,!:;)?]| [-(]| (?:or|and|because|it|there|they|you|the|i)\b)/gm;

export function gradeBoolean(expected: boolean, given: string): Grade {
  const text = readProse(given).text.toLowerCase();
  const said = new Set(Object.hasOwn(BARE, fold(text)) ? [BARE[fold(text)]] : []);
  for (const [, word = ''] of text.matchAll(SAID)) said.add(/^(y|t)/.test(word));
  const [opening = ''] = text.split(/\n|\. /, 1);
  if (disclaims(text) || guesses(opening) || /\b(yes|no|true|false)\?|\bdepends\b/.test(text))
    return wrong('is hedged');
  if (said.size > 1) return wrong('says both yes and no');
  if (said.size === 0)
    return text.split(' ').length > 2 ? unclear('says neither yes nor no') : wrong('is neither yes nor no');
  return said.has(expected) ? RIGHT : wrong(`says ${expected ? 'no' : 'yes'}`);
}
