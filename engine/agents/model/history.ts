import type { Observation } from '../../browser/actions/observe.ts';
import type { Entry } from './protocol.ts';

// Deliberately low: markup and numbers take more tokens than prose does.
const CHARACTERS_PER_TOKEN = 3;
const IMAGE_TOKENS = 1500;
const OLD_RESULT_TOKENS = 300;
const MIN_PAGE_CHARACTERS = 400;

/** One exchange: what the model saw, what it said, and what came of it. */
export interface Turn {
  observation: Observation;
  reply: Entry;
  results: Entry[];
}

export interface HistoryLimits {
  tokens: number;
  /** How many observations to send, the current one included. */
  observations: number;
}

export function estimateTokens(entries: Entry[]): number {
  return entries.reduce((sum, entry) => {
    const text = entry.role === 'assistant' ? JSON.stringify(entry.items) : entry.text;
    // A character outside ASCII is a token or more.
    return (
      sum +
      4 +
      Math.ceil(Buffer.byteLength(text) / CHARACTERS_PER_TOKEN) +
      ('image' in entry && entry.image ? IMAGE_TOKENS : 0)
    );
  }, 0);
}

/**
 * The conversation to send, within the limits. The opening always stays, and a call always keeps its result. What
 * goes first: old observations, then the oldest turns down to half the room, then the end of the current page.
 */
export function fitHistory(opening: Entry[], turns: Turn[], current: Observation, limits: HistoryLimits): Entry[] {
  const room = limits.tokens - estimateTokens(opening);
  const now: Entry = { role: 'user', ...current };
  const past = (from: number, observations: number): Entry[] => [
    ...(from > 0 ? [{ role: 'user' as const, text: `(Your first ${from} turns are left out.)` }] : []),
    ...turns.slice(from).flatMap((turn, index, kept) => entriesOf(turn, kept.length - index, observations)),
  ];

  let observations = limits.observations;
  while (observations > 1 && estimateTokens([...past(0, observations), now]) > room) observations--;
  const pastRoom = Math.max(room - estimateTokens([now]), room / 2);
  let from = 0;
  while (from < turns.length - 1 && estimateTokens(past(from, observations)) > pastRoom) from++;

  let kept = past(from, observations);
  if (estimateTokens(kept) > pastRoom) {
    const spare = pastRoom - estimateTokens(kept.filter(({ role }) => role !== 'tool'));
    const results = kept.filter(({ role }) => role === 'tool').length;
    kept = kept.map((entry) => (entry.role === 'tool' ? cut(entry, spare / results) : entry));
  }
  return [...opening, ...kept, cut(now, room - estimateTokens(kept))];
}

function entriesOf({ observation, reply, results }: Turn, age: number, observations: number): Entry[] {
  const seen: Entry =
    age < observations
      ? { role: 'user', ...observation }
      : { role: 'user', text: observation.text.split('\n', 1)[0] ?? '' };
  const isRecent = age <= observations;
  return [seen, reply, ...results.map((entry) => (isRecent ? entry : cut(entry, OLD_RESULT_TOKENS)))];
}

function cut(entry: Entry, tokens: number): Entry {
  if (entry.role === 'assistant' || estimateTokens([entry]) <= tokens) return entry;
  const notice = '\n[Cut to fit. Read the rest with inspect and "find", or with extract.]';
  const bytes = (tokens - estimateTokens([{ ...entry, text: notice }]) - 2) * CHARACTERS_PER_TOKEN;
  const head = Buffer.from(entry.text)
    .subarray(0, Math.max(MIN_PAGE_CHARACTERS, Math.floor(bytes)))
    .toString();
  return head.length < entry.text.length ? { ...entry, text: head + notice } : entry;
}
