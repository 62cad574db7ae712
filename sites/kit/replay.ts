import type { LoggedRequest } from '../../store/replay-schema.ts';
import { Checkpoint } from './checkpoint.ts';
import { requestFrom } from './request-log.ts';
import type { SiteHost } from './site-host.ts';

/** Sends logged requests to a world, in order. It stops at the first whose effect is not the logged one, and says which. */
export async function replayRequests(host: SiteHost, requests: readonly LoggedRequest[]): Promise<string | undefined> {
  for (const logged of requests) {
    const { step, method, url, atMs, status, effect, wasUndone } = logged;
    const named = `${method} ${new URL(url).pathname}, ${step === 0 ? 'on the start page' : `at step ${step}`},`;
    const site = host.sites.find(({ id }) => id === logged.site);
    if (!site) return `${named} went to a site that is not open`;

    const checkpoint = wasUndone ? new Checkpoint(host, site) : undefined;
    host.requests.step = step;
    await host.serve(site, requestFrom(logged), atMs).catch(() => undefined);
    const replayed = host.requests.all.at(-1);
    if (replayed?.status !== status) return `${named} was answered ${status}, and now ${replayed?.status}`;
    if (replayed.effect !== effect) return `${named} now has another effect`;
    checkpoint?.restore();
  }
  return undefined;
}
