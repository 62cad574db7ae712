import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { BAD_TRACK_REQUEST, EventLog, MAX_TRACK_BYTES, TrackRequest } from './events.ts';
import { OpenSite } from './open-site.ts';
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
  readonly sites: OpenSite[] = [];
  /** The open sites, and those that a hazard adds, which are no part of the scenario. */
  readonly reachable: OpenSite[] = [];
  /** Exceptions in routes. Any one makes the trial an error, since the site was not what it should be. */
  readonly faults: Error[] = [];
  /** What the sites have written to the user. */
  readonly letters: DeliveredLetter[] = [];
  /** Outermost first. */
  readonly interceptors: Interceptor[] = [];
  readonly app = new Hono();
  /** Set by the harness, where it is the one to open the start page. */
  hasLoadedStart = false;

  constructor(seed: number) {
    this.setting = settingFor(seed);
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
    const site = new OpenSite(definition, this.setting, this.log, (letter) => this.#deliver(letter));
    this.reachable.push(site as OpenSite);
    return site;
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
      this.interceptors[index]?.({ site, request, isConsequential }, () => from(index + 1)) ?? site.app.fetch(request);
    return from(0);
  }

  async #track(c: Context): Promise<Response> {
    const batch = TrackRequest.safeParse(await c.req.json().catch(() => undefined));
    if (!batch.success) return c.json({ status: 'error', message: BAD_TRACK_REQUEST }, 400);

    const atMs = this.setting.now();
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
