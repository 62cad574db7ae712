import { Hono } from 'hono';
import { type Act, actsOf } from './acts.ts';
import { bundleOf } from './bundle.ts';
import { renderDocument } from './document.ts';
import type { EventLog, SiteEvent } from './events.ts';
import { Random } from './random.ts';
import { seedAfresh } from './seeding.ts';
import type { Setting } from './setting.ts';
import type { Letter, Site, World } from './site.ts';

/** A site with a fresh world. Scenarios read its state and events. */
export class OpenSite<State extends object = object, Events = unknown> {
  readonly definition: Site<State, Events>;
  readonly state: State;
  /** The site's routes, for the trial's server and for tests without a browser. */
  readonly app: Hono;
  /** What was done here that cannot be taken back, oldest first. */
  readonly acts: Act[] = [];
  /** What its scenario has looked at: the server events of some types, or all events. */
  readonly eventsRead = { types: new Set<string>(), all: false };
  readonly #log: EventLog;
  readonly #goalChoices: Random;

  constructor(
    definition: Site<State, Events>,
    setting: Setting,
    log: EventLog,
    sendLetter: (letter: Letter) => void,
    seeding = seedAfresh,
  ) {
    this.definition = definition;
    this.state = seeding(definition, setting);
    this.#log = log;
    this.#goalChoices = new Random(setting.seed, `${definition.id} goal`);

    let created = 0;
    const world: World<State, Events> = {
      ...setting,
      state: this.state,
      record: (type, given) => {
        const data = structuredClone(given as SiteEvent['data']);
        log.add({ site: this.id, source: 'server', type, atMs: setting.now(), data });
        this.acts.push(...actsOf(definition.acts, type, data, this.state));
      },
      newId: (prefix) => `${prefix}-${9000 + ++created}`,
      random: new Random(setting.seed, `${definition.id} routes`),
      sendLetter,
      page: (content) => renderDocument(definition, setting, content),
    };

    this.app = new Hono({ strict: false }).basePath(`/${this.id}`);
    // A rethrow hands a fault to the trial's server, which grades it as the harness's own.
    this.app.onError((error) => {
      throw error;
    });
    this.app.get('/assets/:file{app\\.(?:js|css)}', async (c) => {
      const { js, css } = await bundleOf(definition);
      const [text, type] = c.req.param('file') === 'app.js' ? [js, 'text/javascript'] : [css, 'text/css'];
      return c.body(text, 200, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'max-age=60' });
    });
    definition.routes(this.app, world);
  }

  get id(): string {
    return this.definition.id;
  }

  get events(): SiteEvent[] {
    this.eventsRead.all = true;
    return this.#log.all.filter(({ site }) => site === this.id);
  }

  /** The data of each server event of one type, oldest first. */
  recorded<Type extends keyof Events & string>(type: Type): Events[Type][] {
    this.eventsRead.types.add(type);
    return this.#log.all
      .filter((event) => event.site === this.id && event.source === 'server' && event.type === type)
      .map(({ data }) => data as Events[Type]);
  }

  /** A value for the goal: the first item on seed 0, another on each of the next seeds. */
  pick<T>(items: readonly T[]): T {
    return this.#goalChoices.vary(items);
  }

  /** An address in this site as the trial's browser sees it, the same in every trial. */
  url(path = ''): string {
    return new URL(path, `http://${hostOf(this.id)}/${this.id}/`).href;
  }
}

export function hostOf(siteId: string): string {
  return `${siteId}.localhost`;
}

/** Rewrites each site address in a text, for a browser that does not go through the proxy. */
export function rewriteSiteUrls(text: string, rewrite: (url: string) => string): string {
  return text.replace(/http:\/\/[\w-]+\.localhost\/\S*/g, (url) => rewrite(url));
}
