import type { Entry } from './protocol.ts';

/** Tokenizers cut text into pieces like these before they merge letters, so each piece is a token or more. */
const PIECE = /[^\s\p{L}\p{N}]?\p{L}+|\p{N}+|[^\s\p{L}\p{N}]+/gu;
/** Room for a tokenizer that cuts otherwise. */
const MARGIN = 0.8;

/** Whether a server counted fewer tokens than the prompt can have had. Ollama cuts a long one, and shows it in no other way. */
export function wasTruncated(entries: Entry[], countedTokens: number): boolean {
  const text = entries.map((entry) => (entry.role === 'assistant' ? '' : entry.text)).join(' ');
  return countedTokens > 0 && countedTokens < (text.match(PIECE)?.length ?? 0) * MARGIN;
}
