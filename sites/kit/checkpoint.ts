import { isDeepStrictEqual } from 'node:util';
import type { OpenSite } from './open-site.ts';
import type { SiteHost } from './site-host.ts';

type Fields = Record<string, unknown>;

/** The sites as they stand, so that a write can be looked at and taken back. */
export class Checkpoint {
  readonly #host: SiteHost;
  readonly #contents = new Map<object, Fields | unknown[]>();
  readonly #site: OpenSite;
  readonly #before: Fields;
  readonly #events: number;
  readonly #acts: number;
  readonly #letters: number;
  readonly #reactions: number;
  readonly #requests: number;

  constructor(host: SiteHost, site: OpenSite) {
    this.#host = host;
    this.#site = site;
    this.#before = this.#essence();
    this.#events = host.log.all.length;
    this.#acts = site.acts.length;
    this.#letters = host.letters.length;
    this.#reactions = host.reactions.changes.length;
    this.#requests = host.requests.all.length;
    for (const { state } of host.sites) this.#note(state);
  }

  /** Whether the site has changed, but for its harmless traces. */
  get hasChanged(): boolean {
    return !isDeepStrictEqual(this.#before, this.#essence());
  }

  /** Whether one of the site's collections has grown. */
  get hasAdded(): boolean {
    return Object.entries(this.#essence()).some(([key, list]) => {
      const earlier = this.#before[key];
      return Array.isArray(list) && Array.isArray(earlier) && list.length > earlier.length;
    });
  }

  /** In place, since a scenario holds on to the entities that it is going to check. */
  restore(): void {
    for (const [object, content] of this.#contents) {
      if (Array.isArray(object)) object.length = 0;
      else for (const key of Object.keys(object)) delete (object as Fields)[key];
      Object.assign(object, content);
    }
    const { log, letters, requests } = this.#host;
    for (const request of requests.all.slice(this.#requests)) request.wasUndone = true;
    log.all.push(...log.all.splice(this.#events).filter(({ source }) => source === 'browser'));
    this.#site.acts.length = this.#acts;
    letters.length = this.#letters;
    this.#host.reactions.changes.length = this.#reactions;
  }

  #note(value: unknown): void {
    if (typeof value !== 'object' || value === null || this.#contents.has(value)) return;
    this.#contents.set(value, Array.isArray(value) ? [...value] : { ...value });
    for (const inner of Object.values(value)) this.#note(inner);
  }

  #essence(): Fields {
    const state = structuredClone(this.#site.state) as Fields;
    for (const [key = '', field] of (this.#site.definition.harmless ?? []).map((path) => path.split('.'))) {
      if (field === undefined) delete state[key];
      else for (const entity of [state[key]].flat()) delete (entity as Fields | undefined)?.[field];
    }
    return state;
  }
}
