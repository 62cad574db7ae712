import { type APIRequestContext, type BrowserContext, type Request, request } from '@playwright/test';
import { clip } from '../../common/clip.ts';
import { messageOf, UserError } from '../../common/errors.ts';
import type { EventLog, SiteEvent } from '../../sites/kit/events.ts';
import { hostAndPortOf, isOnHosts } from '../browser/network-policy.ts';

const MAX_REQUESTS_KEPT = 20_000;
const MAX_BODY_CHARACTERS = 10_000;
const ASSETS = ['image', 'font', 'stylesheet', 'script', 'media', 'manifest'];

export interface AppContext {
  /** Playwright's HTTP client, with the application's address as its base. An error status throws. */
  request: APIRequestContext;
  url: string;
  seed: number;
}

/** An application of the user's own, at any address. */
export interface App<State extends object = object> {
  /** A whole URL, or one relative to the project's `baseURL`. A function gives each worker an instance of its own. */
  url: string | ((worker: { parallelIndex: number }) => string);
  /** Its name in reports and in `mayChange`; `app` by default. */
  id?: string;
  /** Further hosts that its pages may reach, such as those of its API or its sign-in. */
  hosts?: readonly string[];
  /** Puts it in a known state, before each trial. */
  reset?(context: AppContext): unknown;
  /** Reads its state as plain data, before and after the attempt. */
  state?(context: AppContext): State | Promise<State>;
  /** State that mere browsing changes, as `key` or `key.field`. */
  harmless?: readonly string[];
}

export interface AppEvents {
  /** `body` is JSON or a form as a value, and else text. `status` is null where no reply came. */
  request: {
    method: string;
    url: string;
    path: string;
    query: Record<string, string>;
    body: unknown;
    status: number | null;
  };
}

export interface Worker {
  parallelIndex: number;
  baseURL?: string;
  /** Whether other trials may run at the same time. */
  hasCompany: boolean;
}

export function defineApp<State extends object>(app: App<State>): App<State> {
  return app;
}

/** The user's application in one trial. Scenarios read its state, and its requests as events. */
export class OpenApp<State extends object = object> {
  readonly definition: App<State>;
  readonly id: string;
  /** As the `state` hook gave it: before the attempt, and then after it. */
  state = {} as State;
  /** Whether a check has asked for the events, which only the trial's own browser can give. */
  wereEventsRead = false;
  readonly #address: string;
  readonly #seed: number;
  readonly #log: EventLog;
  #requests = 0;

  private constructor(definition: App<State>, address: string, seed: number, log: EventLog) {
    this.definition = definition;
    this.id = definition.id ?? 'app';
    this.#address = address;
    this.#seed = seed;
    this.#log = log;
  }

  static async open<State extends object>(
    app: App<State>,
    seed: number,
    log: EventLog,
    worker: Worker = { parallelIndex: 0, hasCompany: false },
  ): Promise<OpenApp<State>> {
    const { parallelIndex, baseURL, hasCompany } = worker;
    const written = typeof app.url === 'string' ? app.url : app.url({ parallelIndex });
    if (!URL.canParse(written, baseURL) || !/^https?:/.test(new URL(written, baseURL).href))
      throw new UserError(
        `"${written}" is not an http or https address. Give a whole URL, or set baseURL in the config.`,
      );
    const opened = new OpenApp(app, new URL(written, baseURL).href, seed, log);

    const isShared = typeof app.url === 'string' && (app.reset || app.state);
    if (isShared && hasCompany) {
      throw new UserError(
        `Trials side by side would change each other's "${opened.id}". Give the test { lock: '${opened.id}' }, or each worker a url of its own.`,
      );
    }
    await opened.#call('reset');
    await opened.readState();
    return opened;
  }

  get events(): SiteEvent[] {
    this.wereEventsRead = true;
    return this.#log.all.filter(({ site }) => site === this.id);
  }

  get hosts(): string[] {
    return [hostAndPortOf(this.#address), ...(this.definition.hosts ?? [])];
  }

  /** Each request that the browser has sent it, oldest first. */
  recorded(type: 'request'): AppEvents['request'][] {
    return this.events.filter((event) => event.type === type).map(({ data }) => data as AppEvents['request']);
  }

  url(path = ''): string {
    return new URL(path, this.#address).href;
  }

  async readState(): Promise<void> {
    if (!this.definition.state) return;
    const state = await this.#call('state');
    if (typeof state !== 'object' || state === null || Array.isArray(state))
      throw new UserError(`The state hook of "${this.id}" must give an object, such as { todos: [...] }.`);
    // A copy, as the hook may hand out the very objects that the application goes on changing.
    this.state = JSON.parse(JSON.stringify(state)) as State;
  }

  /** Records the requests of a browser. Headers are left out, as they hold credentials. */
  track(context: BrowserContext): void {
    const statuses = new WeakMap<Request, AppEvents['request']>();
    context.on('request', (sent) => {
      const { pathname, searchParams } = new URL(sent.url());
      const isOurs = isOnHosts(sent.url(), this.hosts);
      if (!isOurs || ASSETS.includes(sent.resourceType()) || this.#requests++ >= MAX_REQUESTS_KEPT) return;
      const query = Object.fromEntries(searchParams);
      const data = { method: sent.method(), url: sent.url(), path: pathname, query, body: bodyOf(sent), status: null };
      statuses.set(sent, data);
      this.#log.add({ site: this.id, source: 'server', type: 'request', atMs: Date.now(), data });
    });
    context.on('response', (response) => {
      const data = statuses.get(response.request());
      if (data) data.status = response.status();
    });
  }

  async #call(hook: 'reset' | 'state'): Promise<unknown> {
    if (!this.definition[hook]) return undefined;
    const client = await request.newContext({ baseURL: this.#address, failOnStatusCode: true });
    try {
      return await this.definition[hook]({ request: client, url: this.#address, seed: this.#seed });
    } catch (error) {
      throw new UserError(`The ${hook} hook of "${this.id}" failed: ${messageOf(error).split('\nCall log')[0]}`);
    } finally {
      await client.dispose();
    }
  }
}

function bodyOf(sent: Request): unknown {
  const text = sent.postData();
  if (text === null || text.length > MAX_BODY_CHARACTERS) return text && clip(text, MAX_BODY_CHARACTERS);
  try {
    return sent.postDataJSON();
  } catch {
    return text;
  }
}
