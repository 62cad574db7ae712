import { remembered } from './common/remembered.ts';

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe' };

/**
 * Whether each word of a query starts a word of the texts, whatever the case, accents or plurals, and wherever the
 * words are split: "usbc hubs" finds "USB-C Hub", and "32 oz" finds "32oz".
 */
export function matchesWords(query: string, ...texts: string[]): boolean {
  const asked = wordsOf(query);
  if (asked.length === 0) return true;
  const text = texts.join(' ');
  const words = wordsOf(text);
  const has = (word: string): boolean => {
    const stem = word.length > 3 ? word.replace(/s$/, '') : word;
    return (
      words.some((other) => other.startsWith(stem)) ||
      [word, stem, ...otherNumbersOf(word)].some((form) => isRunOf(words, form)) ||
      (word === 'and' && text.includes('&'))
    );
  };
  const hasPair = (first = '', second = ''): boolean =>
    first !== '' && second !== '' && !areFigures(first, second) && has(first + second);
  return asked.every((word, index) => has(word) || hasPair(asked[index - 1], word) || hasPair(word, asked[index + 1]));
}

const wordsOf = remembered((text: string): readonly string[] => {
  const plain = text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}|['’]/gu, '')
    .replace(/[øłđıßæœ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
});

/** Figures never run together: 12 is not "1.2". */
const areFigures = (first: string, second: string): boolean => /\d$/.test(first) && /^\d/.test(second);

/** The singular or plural, where it takes more than an s. */
function otherNumbersOf(word: string): string[] {
  if (word.length <= 3) return [];
  const forms = [word.replace(/ies$/, 'y'), word.replace(/y$/, 'ies'), word.replace(/(?<=[sxzho])es$/, '')];
  return forms.filter((form) => form !== word);
}

/** Whether whole words that follow each other spell this one. Whole, so that "theme" does not find "the menu". */
function isRunOf(words: readonly string[], wanted: string): boolean {
  return words.some((first, start) => {
    let run = first;
    for (let next = start + 1; next < words.length && run !== wanted && wanted.startsWith(run); next++) {
      const word = words[next] ?? '';
      if (areFigures(run, word)) return false;
      run += word;
    }
    return run === wanted || run === `${wanted}s`;
  });
}
