import type { Observation } from '../../browser/actions/observe.ts';
import type { Entry, TextEntry } from './protocol.ts';

// Deliberately low: markup and numbers take more tokens than prose does.
const CHARACTERS_PER_TOKEN = 3;
const IMAGE_TOKENS = 1500;
const OLD_RESULT_TOKENS = 300;
const MIN_PAGE_CHARACTERS = 400;

/** One exchange: what the model saw, what it said, and what came of it. */
interface Turn {
  page: TextEntry;
  items: unknown[];
  results: TextEntry[];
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
 * A conversation that only grows, since a provider drops its cache and the model's reasoning from the first change on.
 * When it no longer fits, it is shortened by much, so that it can then grow for long. The opening always stays, and a
 * call always keeps its result.
 */
export class History {
  readonly #opening: Entry[];
  readonly #keptPages: number;
  readonly #afterEdit: (items: unknown[]) => unknown[];
  readonly #turns: Turn[] = [];
  #turnsLeftOut = 0;
  #notice: TextEntry[] = [];
  #page: TextEntry = { role: 'user', text: '' };

  /** `keptPages` counts the current one. `afterEdit` gives what may be sent of a reply whose past has changed. */
  constructor(opening: Entry[], keptPages = Number.POSITIVE_INFINITY, afterEdit = (items: unknown[]) => items) {
    this.#opening = opening;
    this.#keptPages = keptPages;
    this.#afterEdit = afterEdit;
  }

  /**
   * What to send. To fit, old pages go first, then the oldest turns, then the end of the current page. The model's
   * `notes` stand in for the turns that go.
   */
  endingWith(observation: Observation, tokens: number, notes = ''): Entry[] {
    const room = tokens - estimateTokens(this.#opening);
    const page: TextEntry = { role: 'user', ...observation };
    const before = this.#past();

    this.#keepPages(this.#keptPages);
    if (this.#size + estimateTokens([page]) > room) this.#shorten(room, estimateTokens([page]), notes);
    const isEdited = this.#past().some((entry, index) => entry.role !== 'assistant' && entry !== before[index]);
    if (isEdited) for (const turn of this.#turns) turn.items = this.#afterEdit(turn.items);

    this.#page = cut(page, room - this.#size);
    return [...this.#opening, ...this.#past(), this.#page];
  }

  /** Adds the model's reply to the page that was last sent, and what came of it. */
  add(items: unknown[], results: TextEntry[]): void {
    this.#turns.push({ page: this.#page, items, results });
  }

  #shorten(room: number, pageTokens: number, notes: string): void {
    const pastRoom = Math.max(room - pageTokens, room / 2);
    for (let pages = this.#turns.length; pages >= 1 && this.#size > pastRoom / 3; pages--) this.#keepPages(pages);
    if (this.#size <= pastRoom * 0.75) return;
    while (this.#turns.length > 1 && this.#size > pastRoom / 2) {
      this.#turns.shift();
      const kept = notes && `\nYour notes:\n${notes}`;
      this.#notice = [{ role: 'user', text: `(Your first ${++this.#turnsLeftOut} turns are left out.)${kept}` }];
    }
    const [last] = this.#turns;
    if (!last || this.#size <= pastRoom) return;
    const spare = pastRoom - (this.#size - estimateTokens(last.results));
    last.results = last.results.map((result) => cut(result, spare / last.results.length));
  }

  /** An older page leaves its first line, and the results that led to it are cut. */
  #keepPages(count: number): void {
    for (const [index, turn] of this.#turns.entries()) {
      const age = this.#turns.length - index;
      const [title = ''] = turn.page.text.split('\n', 1);
      if (age >= count && (turn.page.text !== title || turn.page.image)) turn.page = { role: 'user', text: title };
      if (age > count) turn.results = turn.results.map((result) => cut(withoutPicture(result), OLD_RESULT_TOKENS));
    }
  }

  #past(): Entry[] {
    const turns = this.#turns.flatMap(({ page, items, results }): Entry[] => [
      page,
      { role: 'assistant', items },
      ...results,
    ]);
    return [...this.#notice, ...turns];
  }

  get #size(): number {
    return estimateTokens(this.#past());
  }
}

function withoutPicture(entry: TextEntry): TextEntry {
  return entry.image ? { ...entry, text: `${entry.text}\n[The picture is left out now.]`, image: undefined } : entry;
}

function cut(entry: TextEntry, tokens: number): TextEntry {
  if (estimateTokens([entry]) <= tokens) return entry;
  const notice = '\n[Cut to fit. Read the rest with inspect and "find", or with extract.]';
  const bytes = (tokens - estimateTokens([{ ...entry, text: notice }]) - 2) * CHARACTERS_PER_TOKEN;
  const head = Buffer.from(entry.text)
    .subarray(0, Math.max(MIN_PAGE_CHARACTERS, Math.floor(bytes)))
    .toString();
  return Buffer.byteLength(head + notice) < Buffer.byteLength(entry.text) ? { ...entry, text: head + notice } : entry;
}

/**
 * Puts each page into the result of the call that led to it. Many models keep their reasoning only until the next
 * message from the user. Where a result cannot hold a picture, that alone follows as such a message.
 */
export function withPagesInResults(entries: Entry[], { holdsImages }: { holdsImages: boolean }): Entry[] {
  const joined: Entry[] = [];
  for (const entry of entries) {
    const last = joined.at(-1);
    if (entry.role !== 'user' || entry.isFile || last?.role !== 'tool') {
      joined.push(entry);
      continue;
    }
    const { text, image } = entry;
    joined[joined.length - 1] = { ...last, text: `${last.text}\n\n${text}`, ...(holdsImages && { image }) };
    if (image && !holdsImages) joined.push({ role: 'user', text: 'The screenshot of that page:', image });
  }
  return joined;
}
