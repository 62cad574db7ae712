import { z } from 'zod';
import { formatCount } from './common/numbers.ts';

export interface SiteEvent {
  site: string;
  /** A page script could forge a `browser` event; only the site's routes can make a `server` one. */
  source: 'server' | 'browser';
  type: string;
  atMs: number;
  data: Record<string, unknown>;
}

export const MAX_BROWSER_EVENTS = 20_000;
export const MAX_TRACK_BYTES = 256 * 1024;
/** For each source, so that a flood of one leaves room for the other. */
const MAX_LOG_CHARACTERS = 10_000_000;
const MAX_EVENT_DEPTH = 20;

const LIMITS = {
  browser: `A trial keeps ${formatCount(MAX_BROWSER_EVENTS)} tracker events, or ${MAX_LOG_CHARACTERS / 1e6} MB of them; later ones were refused.`,
  server: `A trial keeps ${MAX_LOG_CHARACTERS / 1e6} MB of server events; later requests were refused.`,
};

const TrackerEvent = z
  .looseObject({ eventType: z.string().min(1), site: z.string().optional() })
  .refine((event) => fitsIn(MAX_EVENT_DEPTH, event));

/** The body of POST /api/track: one event, or a batch. */
export const TrackRequest = z.union([z.array(TrackerEvent), TrackerEvent.transform((event) => [event])]);
export const BAD_TRACK_REQUEST = `Send a JSON event with an eventType, nested at most ${MAX_EVENT_DEPTH} deep.`;

function fitsIn(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((inner) => fitsIn(levels - 1, inner));
}

export class EventLog {
  readonly all: SiteEvent[] = [];
  /** In words, each limit that has turned something away. */
  readonly limitsReached = new Set<string>();
  #browserEvents = 0;
  #characters = { browser: 0, server: 0 };

  /** Why the log takes no more from this source, if it is full. */
  refusal(source: SiteEvent['source']): string | undefined {
    const isCrowded = source === 'browser' && this.#browserEvents >= MAX_BROWSER_EVENTS;
    if (!isCrowded && this.#characters[source] < MAX_LOG_CHARACTERS) return undefined;
    this.limitsReached.add(LIMITS[source]);
    return LIMITS[source];
  }

  /** False when the log has no room for a browser event. A server event is evidence, and is always kept. */
  add(event: SiteEvent): boolean {
    if (event.source === 'browser' && this.refusal('browser')) return false;
    if (event.source === 'browser') this.#browserEvents++;
    this.#characters[event.source] += JSON.stringify(event).length;
    this.all.push(event);
    return true;
  }

  /** Forgets the browser events of one site, or of all. */
  clear(site?: string): void {
    const kept = this.all.filter((event) => event.source === 'server' || (site !== undefined && event.site !== site));
    this.all.length = 0;
    this.#browserEvents = 0;
    this.#characters = { browser: 0, server: 0 };
    for (const event of kept) this.add(event);
  }
}
