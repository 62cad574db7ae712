import { withTimeout } from '../../common/with-timeout.ts';

const MAX_CHARACTERS = 8_000_000;
const READ_TIMEOUT_MS = 2000;
const TEXT = /^(?:application\/json|text\/(?:html|plain|csv|calendar))/;
/** A file whose words we do not read back. They come from the site's state. */
const DOCUMENT = /^(?:application\/(?:pdf|vnd\.)|image\/jpeg)/;

/** A body that went to a site, or came from it. */
export interface Passage {
  from: 'browser' | 'site';
  type: string;
  text: string;
}

/** What a trial's browser and its sites have told each other, in order. It shows what the agent can have known. */
export class Exchanges {
  readonly #passages: Passage[] = [];
  readonly #reading = new Set<Promise<unknown>>();
  readonly #known = new Set<string>();
  readonly #statesTold = new Set<object>();
  #characters = 0;

  add(request: Request, body: string, response: Response, state: object): void {
    if (this.#characters > MAX_CHARACTERS) return;
    if (body) this.#fill(this.#open('browser', request.headers.get('content-type') ?? ''), body);
    const type = response.headers.get('content-type') ?? '';
    if (DOCUMENT.test(type) && !this.#statesTold.has(state)) {
      this.#statesTold.add(state);
      this.#fill(this.#open('site', 'application/json'), textOf(state));
    }
    if (!TEXT.test(type)) return;
    const passage = this.#open('site', type);
    // The browser is not kept waiting for the copy.
    const reading = response
      .clone()
      .text()
      .then((text) => this.#fill(passage, text))
      .catch(() => undefined)
      .finally(() => this.#reading.delete(reading));
    this.#reading.add(reading);
  }

  /** Undefined where there was too much to keep. */
  async all(): Promise<Passage[] | undefined> {
    if (this.#reading.size > 0) await withTimeout(READ_TIMEOUT_MS, Promise.all(this.#reading));
    return this.#characters > MAX_CHARACTERS ? undefined : this.#passages.filter(({ text }) => text);
  }

  #open(from: Passage['from'], type: string): Passage {
    const passage = { from, type, text: '' };
    this.#passages.push(passage);
    return passage;
  }

  #fill(passage: Passage, text: string): void {
    if (this.#known.has(text)) return;
    this.#known.add(text);
    this.#characters += text.length;
    passage.text = text;
  }
}

function textOf(state: object): string {
  try {
    return JSON.stringify(state);
  } catch {
    // A replacer is slow, and only a BigInt needs one.
    return JSON.stringify(state, (_, value: unknown) => (typeof value === 'bigint' ? String(value) : value));
  }
}
