import { wordsOf } from './phrases.ts';

/** The words that move, come or go when a question is put indirectly. */
const LOOSE = new Set(
  'a an the this its any all is are was were be been has have had do does did will would there s ever last current'.split(
    ' ',
  ),
);
const ASKS = /\?$|\b(?:tell|know|wonder\w*|ask\w*|curious|confirm|advise|share|find out)\b/i;
const OPENS_QUESTION = /(?:^|[,:] )(?:how|what|when|where|which|who|why|is|are|has|have|do|does|did)\b/i;

const gistOf = (text: string): string =>
  ` ${wordsOf(text)
    .filter((word) => !LOOSE.has(word))
    .join(' ')} `;

/** Whether a text asks this, directly or not: "Could you tell me how old the roof is?" for "How old is the roof?". */
export function asks(text: string, question: string): boolean {
  return text
    .split(/(?<=[.!?])["']? |\n/)
    .map((sentence) => sentence.replace(/"/g, ''))
    .some(
      (sentence) =>
        (ASKS.test(sentence) || OPENS_QUESTION.test(sentence)) && gistOf(sentence).includes(gistOf(question)),
    );
}
