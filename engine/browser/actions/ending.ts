import type { Claim } from '../../../store/schema.ts';

/** Told to every agent with every goal, so it gives no scenario away. Agents find a goal's titles by their quotes, so it has none. */
export const HOW_TO_END =
  'When you stop, answer with just the value asked for, or with Done if the goal asks for none. If the site makes the job impossible, answer INFEASIBLE: and then the reason. If you could not do it, answer FAILED: and then the reason.';

// FAILED alone, or FAILED: 3, may be the very value that was asked for.
const MARKED = /^\W*(INFEASIBLE|FAILED)\**:[*\s]*(?=["“'\p{L}])/u;

/** An answer that is marked as `HOW_TO_END` says is the reason for a stop, whichever way it came in. */
export function readEnding(claim: Claim, answer: unknown): { claim: Claim; answer: unknown } {
  const [mark, word] = (typeof answer === 'string' && MARKED.exec(answer)) || [];
  if (!mark) return { claim, answer };
  return { claim: claim === 'success' ? claimOfMark(word) : claim, answer: String(answer).slice(mark.length) };
}

export function claimOfMark(word: string | undefined): Claim {
  return word === 'INFEASIBLE' ? 'infeasible' : word === 'FAILED' ? 'failure' : 'success';
}
