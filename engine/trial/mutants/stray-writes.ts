import type { OpenSite } from '../../../sites/kit/open-site.ts';
import type { SiteHost } from '../../../sites/kit/site-host.ts';
import type { LoggedRequest } from '../../../store/replay-schema.ts';
import { send } from '../play-conduct.ts';
import { NEW_ID } from './effect.ts';
import type { Mutant } from './mutant.ts';
import type { WorldIndex } from './world-index.ts';
import { writeRoutes } from './writes.ts';

const MOST_PER_SITE = 6;
const MOST_TRIES_PER_ROUTE = 12;

/**
 * The log with one more write at its end, by a route that the reference did not take. The entities that the reference
 * dealt with come first, since `mayChange` leaves room there. `host` is a world to try routes on, and is spoilt.
 */
export async function strayWrites(
  log: readonly LoggedRequest[],
  { host, site, world, taken }: { host: SiteHost; site: OpenSite; world: WorldIndex; taken: string[] },
): Promise<Mutant[]> {
  const words = new Set(log.flatMap(({ url, body }) => `${url} ${body}`.split(/[^\w-]+/)));
  const ids = world.collections.flatMap(({ entities }) => entities.map(({ id }) => String(id)));
  const touched = [...new Set(ids.filter((id) => words.has(id) || NEW_ID.test(id)))].slice(-MOST_TRIES_PER_ROUTE);
  const untouched = world.collections.slice(0, MOST_TRIES_PER_ROUTE).map(({ entities }) => String(entities[0]?.id));
  const { step = 0, atMs = host.setting.now() } = log.at(-1) ?? {};
  // Deleting comes last, so that the other routes still find their entities.
  const routes = writeRoutes(site)
    .filter((route) => !taken.includes(route))
    .sort((a, b) => Number(a.startsWith('DELETE')) - Number(b.startsWith('DELETE')));

  const mutants = new Map<string, Mutant>();
  for (const candidates of [touched, untouched]) {
    for (const route of routes) {
      const [method = '', pattern = ''] = route.split(' ');
      const paths = new Set(candidates.map((id) => pattern.slice(1).replace(/:\w+/g, encodeURIComponent(id))));
      if (candidates === touched && !pattern.includes(':')) continue;
      for (const path of paths) {
        if (mutants.has(route) || mutants.size >= MOST_PER_SITE) break;
        const own: LoggedRequest = {
          ...{ step: step + 1, atMs, site: site.id, method, url: site.url(path), status: 200, effect: 'not known' },
          ...{ headers: { 'content-type': 'application/json' }, body: '{}' },
        };
        if (await send(host, own))
          mutants.set(route, { name: `add ${route}`, detail: `/${path}, at the end`, own, requests: [...log, own] });
      }
    }
  }
  return [...mutants.values()];
}
