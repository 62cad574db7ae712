import type { Scene } from '../../engine/trial/spec-run.ts';
import type { SiteEvent } from '../../sites/kit/events.ts';
import { serveSites } from '../../sites/kit/server.ts';

export const SITES_VARIABLE = 'SKIDPAD_INTERNAL_BENCH_SITES';

export interface BareSite {
  startUrl: string;
  /** Answers with what the server has yet to see: nothing, once the work is done. */
  doneUrl: string;
  timeZone: string;
}

/** A scenario's world, served ahead of its bare test as a `webServer` would be. */
export async function serveWorld(
  { host, startUrl }: Scene,
  referenceEvents: SiteEvent[],
): Promise<BareSite & { close(): Promise<void> }> {
  const typesOf = (events: SiteEvent[]): string[] =>
    events.filter(({ source }) => source === 'server').map(({ type }) => type);
  const last = typesOf(referenceEvents).slice(-1);
  host.app.get('/done', (c) => c.json(last.filter((type) => !typesOf(host.log.all).includes(type))));
  const { origin, directUrl, close } = await serveSites(host);
  return { startUrl: directUrl(startUrl), doneUrl: `${origin}/done`, timeZone: host.setting.timeZone, close };
}
