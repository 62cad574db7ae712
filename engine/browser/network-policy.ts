import { UserError } from '../../common/errors.ts';

export interface NetworkPolicy {
  /** All of the web, or these hosts and their subdomains. */
  web?: true | readonly string[];
  /** Of all that, and of the trial's own sites, only these. */
  allowedOrigins?: readonly string[];
  /** URLs that the agent itself must reach, such as its model's. */
  allow?: readonly string[];
}

/** Chromium's rules for the hosts that do not go through the trial's proxy; undefined where nothing is confined. */
export function bypassRules({ web = [], allowedOrigins, allow = [] }: NetworkPolicy): string[] | undefined {
  const hosts = web === true ? undefined : web.map(checkedHost);
  const isListed = (origin: string): boolean => !hosts || isOnHosts(origin, hosts);
  const open = allowedOrigins
    ? allowedOrigins.filter(isListed).map((origin) => `${new URL(origin).protocol}//${hostAndPortOf(origin)}`)
    : hosts?.flatMap((host) => [host, `*.${host}`]);
  // Routes let redirects and WebSockets through; a proxy sees everything, loopback too once its bypass is lifted.
  return open && ['<-loopback>', ...open, ...allow.map(hostAndPortOf)];
}

/** A comma or a star in a rule would open more than it names. */
function checkedHost(host: string): string {
  if (/^([\w-]+(\.[\w-]+)*|\[[\da-f:]+\])(:\d+)?$/i.test(host)) return host.toLowerCase();
  throw new UserError(`"${host}" is not a host. Write it as example.com or localhost:3000.`);
}

/** Whether an address is on one of these hosts, or on a subdomain of one. */
export function isOnHosts(address: string, hosts: readonly string[]): boolean {
  const names = [new URL(address).hostname, hostAndPortOf(address)];
  return hosts.some((host) => names.some((name) => `.${name}`.endsWith(`.${host}`)));
}

export function hostAndPortOf(address: string): string {
  const { hostname, port, protocol } = new URL(address);
  return `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`;
}
