import { capitalized } from '../../sites/kit/common/words.ts';

/** Words of a goal. Its shape is its text with the values taken out. */
export interface Phrase {
  text: string;
  shape: string;
}

/** A tag for templates: say`archive ${it} by ${day}`. A phrase within keeps its shape; all else is a value. */
export function say(words: TemplateStringsArray, ...slots: (Phrase | string | number)[]): Phrase {
  const filled = (fill: (slot: Phrase | string | number) => string): string =>
    String.raw({ raw: words }, ...slots.map(fill));
  return {
    text: filled((slot) => (typeof slot === 'object' ? slot.text : String(slot))),
    shape: filled((slot) => (typeof slot === 'object' ? slot.shape : '_')),
  };
}

/** Words that are no value. */
export const plainWords = (text: string): Phrase => ({ text, shape: text });

export function joined(phrases: readonly Phrase[]): Phrase {
  return { text: phrases.map(({ text }) => text).join(' '), shape: phrases.map(({ shape }) => shape).join(' ') };
}

/** With a capital, and with a full stop unless it has its end already. */
export function sentence({ text, shape }: Phrase): Phrase {
  const stop = (words: string): string => (/[.?!]["”]?$/.test(words) ? '' : '.');
  return { text: capitalized(text) + stop(text), shape: capitalized(shape) + stop(shape) };
}
