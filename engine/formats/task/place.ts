import { listOf, readAs } from '../../../common/files/fields.ts';
import type { Site } from '../../../sites/kit/site.ts';
import type { Attempt } from '../../trial/scenario.ts';
import type { Trial } from '../../trial/trial.ts';
import { siteNamed } from './task.ts';

export const BLANK_PAGE = 'about:blank';

export const StartUrl = readAs(`an http or https address, or ${BLANK_PAGE}`, (text) => {
  if (text.toLowerCase() === BLANK_PAGE) return BLANK_PAGE;
  const address = /^[\w-]+(\.[\w-]+)*\.[a-z]{2,}([/?#]|$)/i.test(text) ? `https://${text}` : text;
  return /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address).href : undefined;
});

const Host = readAs('a host, such as example.com or localhost:3000', (text) => {
  const host = text.toLowerCase().replace(/^https?:\/\/|^\*?\.|\/$/g, '');
  if (/[/?#@]/.test(host) || !URL.canParse(`http://${host}`)) return undefined;
  const { hostname } = new URL(`http://${host}`);
  return /^([\w-]+(\.[\w-]+)*|\[[\da-f:]+\])$/.test(hostname) ? hostname + (/:\d+$/.exec(host)?.[0] ?? '') : undefined;
});

export const Hosts = listOf(Host, /[\s,;]/);

/** Where a task starts, and what its browser may reach. */
export interface Place {
  site: string;
  startUrl: string;
  /** The ids of the built-in sites to open. */
  builtIn: string[];
  web: NonNullable<Attempt['web']>;
}

export function placeOf(url: string, hosts: string[] | undefined, sites: readonly Site[]): Place {
  const builtInAt = (host: string): string | undefined => siteNamed(/^(.+)\.localhost$/.exec(host)?.[1], sites)?.id;
  const { protocol, host, hostname, pathname, search, hash } = new URL(url);
  const own = protocol === 'http:' ? builtInAt(host) : undefined;
  const reachable = [...new Set([host, ...(hosts ?? [])])].filter(Boolean);
  const isConfined = own !== undefined || hosts !== undefined;
  const place: Place = {
    site: own ?? (hostname.replace(/^www\.|[[\]]/g, '').replaceAll(':', '-') || 'web'),
    startUrl: url,
    builtIn: isConfined ? [...new Set(reachable.flatMap((one) => builtInAt(one) ?? []))] : [],
    web: isConfined ? reachable.filter((one) => !builtInAt(one)) : true,
  };
  if (!own) return place;
  // A site's pages are under /<id>/, which a task may leave out.
  const [first = '', ...rest] = pathname.slice(1).split('/');
  const page = siteNamed(first, sites)?.id === own ? rest : [first, ...rest];
  return { ...place, startUrl: `http://${own}.localhost/${own}/${page.join('/')}${search}${hash}` };
}

/** Opens the built-in sites. A task from a file says nothing of collateral damage, so anything in them may change. */
export async function enter(
  trial: Trial,
  { startUrl, builtIn, web }: Place,
  sites: readonly Site[],
): Promise<Pick<Attempt, 'startUrl' | 'web' | 'mayChange'>> {
  const keys: string[] = [];
  for (const site of builtIn.flatMap((id) => siteNamed(id, sites) ?? []))
    keys.push(...Object.keys((await trial.open(site)).state));
  return { startUrl, web, mayChange: Object.fromEntries(keys.map((key) => [key, true])) };
}
