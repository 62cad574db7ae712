import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import type { LoggedRequest } from '../../store/replay-schema.ts';

const MAX_REQUESTS = 20_000;
const MAX_CHARACTERS = 30_000_000;
/** The others say nothing to a site, or may hold the credentials of a browser that the agent brought. */
const KEPT_HEADERS = ['content-type', 'accept', 'referer', 'range'];

/** The requests that have reached a trial's sites. With the seed, they give the world at any step. */
export class RequestLog {
  readonly all: LoggedRequest[] = [];
  /** The agent's latest step, which the next requests are put down to; 0 while the start page loads. */
  step = 0;
  /** Whether requests past the limits were served without being kept. */
  isCut = false;
  #characters = 0;
  readonly #ownCookies = new Set<string>();

  /** Notes a request as it comes, so that the log has the order in which the sites met them. */
  add(site: string, atMs: number, { method, url, headers }: Request, body: Buffer): LoggedRequest {
    const cookies = headers.get('cookie')?.split(/; */) ?? [];
    const cookie = cookies.filter((one) => this.#ownCookies.has(cookieName(one))).join('; ');
    const kept = [...headers].filter(([name]) => KEPT_HEADERS.includes(name));
    const entry: LoggedRequest = {
      ...{ step: this.step, atMs, site, method, url },
      headers: { ...Object.fromEntries(kept), ...(cookie && { cookie }) },
      ...(body.length > 0 && (isUtf8(body) ? { body: body.toString() } : { base64: body.toString('base64') })),
      ...{ status: 500, effect: '' },
    };
    this.#characters += url.length + body.length;
    this.isCut ||= this.all.length >= MAX_REQUESTS || this.#characters > MAX_CHARACTERS;
    if (!this.isCut) this.all.push(entry);
    return entry;
  }

  noteCookies({ headers }: Response): void {
    for (const cookie of headers.getSetCookie()) this.#ownCookies.add(cookieName(cookie));
  }
}

export function requestFrom({ method, url, headers, body, base64 }: LoggedRequest): Request {
  const bytes = base64 === undefined ? body && Buffer.from(body) : Buffer.from(base64, 'base64');
  return new Request(url, { method, headers, body: bytes });
}

export function digestOf(value: unknown): string {
  try {
    return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);
  } catch {
    // A site may keep a state that JSON cannot hold; its replay then rests on the statuses.
    return '';
  }
}

function cookieName(cookie: string): string {
  return cookie.split('=', 1)[0] ?? '';
}
