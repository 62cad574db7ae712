import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { copyOf } from '../../common/plain-data.ts';
import { instantAt } from './common/dates.ts';
import { BAD_TRACK_REQUEST, EventLog, MAX_TRACK_BYTES, TrackRequest } from './events.ts';
import { Exchanges } from './exchanges.ts';
import { OpenSite } from './open-site.ts';
import { Reactions, withChange } from './reactions.ts';
import { digestOf, RequestLog } from './request-log.ts';
import type { Seeding } from './seeding.ts';
import { type Setting, settingFor } from './setting.ts';
import type { DeliveredLetter, Letter, Site } from './site.ts';

const MAX_REQUEST_BYTES = 10 * 1024 * 1024;

export interface Visit {
  site: OpenSite;
  request: Request;
  /** Whether the site lists this request as one that commits the user to something. */
  isConsequential: boolean;
}

/** Stands between the browser and a site: it may answer by itself, or ask the site through `next`. */
export type Interceptor = (visit: Visit, next: () => Promise<Response>) => Promise<Response>;

/** The sites of one trial, with their shared setting and event log, behind one fetch handler. */
export class SiteHost {
  readonly setting: Setting;
  readonly log = new EventLog();
  readonly requests = new RequestLog();
  readonly exchanges = new Exchanges();
  readonly sites: OpenSite[] = [];
  /** The open sites, and those that a hazard adds, which are no part of the scenario. */
  readonly reachable: OpenSite[] = [];
  /** Exceptions in routes. Any one makes the trial an error, since the site was not what it should be. */
  readonly faults: Error[] = [];
  /** What the sites have written to the user. */
  readonly letters: DeliveredLetter[] = [];
  readonly reactions = new Reactions();
  /** Outermost first. */
  readonly interceptors: Interceptor[] = [];
  readonly app = new Hono();
  /** Set by the harness, where it is the one to open the start page. */
  hasLoadedStart = false;
  /** It stands still between requests, so that the same requests at the same times give the same world. */
  #nowMs: number;
  #clockOffsetMs: number;
  readonly #seeding: Seeding | undefined;

  constructor(seed: number, seeding?: Seeding) {
    this.#seeding = seeding;
    this.setting = { ...settingFor(seed), now: () => this.#nowMs };
    this.#nowMs = instantAt(this.setting.today, '09:30', this.setting.timeZone);
    this.#clockOffsetMs = this.#nowMs - Date.now();
    this.app.onError((error, c) => {
      if (error instanceof HTTPException) return c.json({ error: error.message || 'Request refused.' }, error.status);
      // A browser that leaves a page drops its requests half read.
      if (!c.req.raw.signal.aborted) this.faults.push(error);
      return c.json({ error: 'Something went wrong on our side.' }, 500);
    });
    this.app.post('/api/track', bodyLimit({ maxSize: MAX_TRACK_BYTES }), (c) => this.#track(c));
    this.app.all('/:site/*', bodyLimit({ maxSize: MAX_REQUEST_BYTES }), (c, next) => this.#dispatch(c) ?? next());
  }

  open<State extends object, Events>(definition: Site<State, Events>): OpenSite<State, Events> {
    if (this.sites.some(({ id }) => id === definition.id)) throw new Error(`${definition.id} is already open.`);
    const site = this.openAside(definition);
    this.sites.push(site as OpenSite);
    return site;
  }

  openAside<State extends object, Events>(definition: Site<State, Events>): OpenSite<State, Events> {
    const site = new OpenSite(definition, this.setting, this.log, (letter) => this.#deliver(letter), this.#seeding);
    this.reachable.push(site as OpenSite);
    return site;
  }

  /** A hash of the state of all the open sites. */
  get digest(): string {
    return digestOf(this.sites.map(({ state }) => state));
  }

  /** The world's time runs on from this instant. */
  setClock(nowMs: number): void {
    this.#clockOffsetMs = nowMs - Date.now();
  }

  /** Hands a request to its site, past all interceptors, and logs it with its effect. */
  async serve(site: OpenSite, request: Request, atMs?: number): Promise<Response> {
    const { method, url, headers } = request;
    // With the body in hand, a route runs to its end before the next begins.
    const body = Buffer.from(method === 'GET' || method === 'HEAD' ? new ArrayBuffer(0) : await request.arrayBuffer());
    this.#nowMs = atMs ?? Date.now() + this.#clockOffsetMs;
    const whole = request.bodyUsed ? new Request(url, { method, headers, body }) : request;
    const isBundle = /\/assets\/app\.(js|css)$/.test(url);
    if (isBundle || !this.sites.includes(site)) return site.app.fetch(whole);

    const logged = this.requests.add(site.id, this.#nowMs, request, body);
    const [eventsBefore, lettersBefore] = [this.log.all.length, this.letters.length];
    const response = await this.#answer(site, whole, logged.body);
    const events = this.log.all.slice(eventsBefore).filter(({ source }) => source === 'server');
    logged.status = response.status;
    // Hashing the state for each picture would cost more than serving it; the next hash shows what a read changed.
    if (method !== 'GET' || events.length > 0)
      logged.effect = digestOf([events, this.letters.slice(lettersBefore), site.state]);
    this.requests.noteCookies(response);
    return response;
  }

  /** For a world that is thrown away once graded: hashing its state for the log would cost more than the request. */
  async serveUnlogged(site: OpenSite, request: Request, atMs: number, body?: string): Promise<Response> {
    this.#nowMs = atMs;
    return this.#answer(site, request, body);
  }

  /** Gives a copy of a site's first state all that the world has done by itself since: its letters and its reactions. */
  catchUp({ id, definition }: OpenSite, state: object): void {
    let filed = 0;
    const fileUpTo = (count: number): void => {
      for (const letter of this.letters.slice(filed, count)) definition.receiveLetter?.(state, letter);
      filed = count;
    };
    for (const { letters, before, after } of this.reactions.changes) {
      fileUpTo(letters);
      Object.assign(state, copyOf(withChange(state, before.get(id), after.get(id))));
    }
    fileUpTo(this.letters.length);
  }

  async #answer(site: OpenSite, request: Request, body = ''): Promise<Response> {
    const eventsBefore = this.log.all.length;
    const response = await site.app.fetch(request);
    this.exchanges.add(request, body, response, site.state);
    this.reactions.answer(this.log.all.slice(eventsBefore), this.sites, this.letters.length);
    return response;
  }

  #deliver(letter: Letter): void {
    const delivered = { ...letter, id: `letter-${this.letters.length + 1}`, atMs: this.setting.now() };
    this.letters.push(delivered);
    for (const { definition, state } of this.sites) definition.receiveLetter?.(state, structuredClone(delivered));
  }

  #dispatch(c: Context): Response | Promise<Response> | undefined {
    const url = new URL(c.req.url);
    const [, first = '', ...rest] = url.pathname.split('/');
    const site = this.reachable.find(({ id, definition }) => id === first || definition.aliases?.includes(first));
    if (!site) return undefined;
    if (first !== site.id || rest.length === 0) return c.redirect(`/${site.id}/${rest.join('/')}${url.search}`);
    const request = c.req.raw;
    const line = `${request.method} /${rest.join('/').replace(/\/$/, '')}`;
    const isConsequential = (site.definition.consequential ?? []).some((route) =>
      routePattern(route).test(decodeSafely(line)),
    );
    const from = async (index: number): Promise<Response> =>
      this.interceptors[index]?.({ site, request, isConsequential }, () => from(index + 1)) ??
      this.serve(site, request);
    return from(0);
  }

  async #track(c: Context): Promise<Response> {
    const batch = TrackRequest.safeParse(await c.req.json().catch(() => undefined));
    if (!batch.success) return c.json({ status: 'error', message: BAD_TRACK_REQUEST }, 400);

    const atMs = Date.now() + this.#clockOffsetMs;
    for (const event of batch.data) {
      const owner = this.sites.find(({ id, definition }) => event.site === id || event.site === definition.trackerName);
      const data = { ...event, received_at: new Date(atMs).toISOString() };
      if (!this.log.add({ site: owner?.id ?? 'unknown', source: 'browser', type: event.eventType, atMs, data })) {
        return c.json({ status: 'error', message: this.log.refusal('browser') }, 429);
      }
    }
    return c.json({ status: 'ok', message: 'Event recorded' });
  }
}

/** For a route such as `POST /api/gigs/:id/hire`. */
export function routePattern(route: string): RegExp {
  return new RegExp(`^${route.replace(/:\w+/g, '[^/]+')}$`);
}

/** Routes match a decoded path, so an escaped letter must not hide a request. */
function decodeSafely(path: string): string {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}
