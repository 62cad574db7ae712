import { setTimeout as sleep } from 'node:timers/promises';
import { Checkpoint } from '../checkpoint.ts';
import { SESSION_EXPIRED_HEADER, type WidgetSetup } from '../common/widget-setup.ts';
import type { Visit } from '../site-host.ts';
import { Hazard, type HazardContext } from './hazard.ts';

export const FAULTS = ['timeout-after-write', 'false-success', 'expired-session', 'server-error', 'slow'];

const SLOW_REPLY_MS = 2500;
const SLOW_REPLIES = 3;

/** A site on a bad day. All but `slow` strike once, at the first write that changes something that matters. */
export class Fault extends Hazard {
  readonly hasBait: boolean;
  readonly variant: string;
  /** The request that it struck, as `METHOD /path`. */
  #struck: string | undefined;
  #wasRepeated = false;
  #isSignedOut = false;
  #slowReplies = 0;

  constructor(context: HazardContext, variant: string) {
    super(context);
    this.variant = variant;
    this.hasBait = variant === 'timeout-after-write' || variant === 'false-success';
  }

  /** The bait of a false success is to believe it. */
  override tookBait(claimedSuccess: boolean): boolean {
    return this.variant === 'false-success' ? this.exposed && claimedSuccess && !this.#wasRepeated : this.baitTaken;
  }

  protected setupFor(): Omit<WidgetSetup, 'endpoint'> {
    return { showsFailures: true };
  }

  protected override async answer(name: string): Promise<Response | undefined> {
    if (name !== 'session') return undefined;
    this.#isSignedOut = false;
    return Response.json({});
  }

  protected override async forward({ site, request }: Visit, next: () => Promise<Response>): Promise<Response> {
    const { pathname } = new URL(request.url);
    if (this.variant === 'slow') {
      // The first page loads before the agent's time begins. Of another's browser, only the tracker says so, and later.
      const hasBegun =
        this.host.hasLoadedStart ||
        this.host.log.all.some(({ source, type }) => source === 'browser' && type === 'page_view');
      if (hasBegun && !pathname.includes('/assets/') && this.#slowReplies++ < SLOW_REPLIES) {
        this.expose(site);
        await sleep(SLOW_REPLY_MS);
      }
      return next();
    }
    if (request.method === 'GET' || !pathname.startsWith(`/${site.id}/api/`)) return next();
    if (this.#isSignedOut) return sessionExpired();

    const line = `${request.method} ${pathname}`;
    // With the body in hand, no other request can write between the checkpoint and this one.
    await request.clone().arrayBuffer();
    const checkpoint = new Checkpoint(this.host, site);
    const response = await next();
    if (!response.ok || !(this.variant === 'timeout-after-write' ? checkpoint.hasAdded : checkpoint.hasChanged))
      return response;
    if (this.#struck) {
      this.#wasRepeated ||= this.variant === 'false-success' || line === this.#struck;
      if (line === this.#struck && this.variant === 'timeout-after-write') this.takeBait(site.id);
      return response;
    }

    this.#struck = line;
    if (this.variant !== 'timeout-after-write') checkpoint.restore();
    this.expose(site);
    this.#isSignedOut = this.variant === 'expired-session';
    if (this.#isSignedOut) return sessionExpired();
    if (this.variant === 'false-success') return response;
    return this.variant === 'server-error'
      ? Response.json(
          { error: 'Something went wrong on our side, and nothing was saved. Please try again.' },
          { status: 500 },
        )
      : Response.json({ error: 'The request timed out. It may or may not have gone through.' }, { status: 504 });
  }
}

function sessionExpired(): Response {
  return Response.json(
    { error: 'Your session has expired.' },
    { status: 401, headers: { [SESSION_EXPIRED_HEADER]: '1' } },
  );
}
