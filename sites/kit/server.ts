import { createServer, type RequestListener } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { listen } from './listen.ts';
import { hostOf } from './open-site.ts';
import { type RemoteAddress, serveBehindToken } from './remote.ts';
import type { SiteHost } from './site-host.ts';

export interface SiteServer {
  /** Where the sites are for any browser, and the proxy address for a confined one. */
  origin: string;
  /** Addresses outside the trial that the browser asked for. */
  blocked: string[];
  /** Whether a request has come past the proxy, and so from a browser that is not confined. */
  readonly wasVisitedDirectly: boolean;
  /** How many requests to the sites have come from a program, and not from a browser's page. */
  readonly pagelessRequests: number;
  /** Records an address as blocked, and gives the reply that says so. */
  refuse(address: string): Response;
  /** The same page at the server's real port. */
  directUrl(url: string): string;
  /** Serves the sites on a second address too, to whoever holds the token; gives a link to a page there. */
  share(address: RemoteAddress): Promise<(url: string) => string>;
  close(): Promise<void>;
}

const MAX_BLOCKED_KEPT = 200;
/** What a full Chromium asks for by itself. It is refused like the rest, but is not the agent's doing. */
const BROWSERS_OWN =
  /^(content-autofill|update|optimizationguide-pa)\.googleapis\.com:443$|^(clients\d|android\.clients)\.google\.com:443$|\/favicon\.ico$/;
/** A browser sends one of these with each request; the first, only to an origin that it trusts. */
const BROWSER_HEADERS = ['sec-fetch-dest', 'upgrade-insecure-requests', 'referer'];
const BLOCKED_NOTICE = 'This address is blocked on this network.';

/** Serves a host's sites on loopback. As a proxy it answers for those sites and forwards nothing. */
export async function serveSites(host: SiteHost, port = 0): Promise<SiteServer> {
  const blocked: string[] = [];
  const block = (address: string): void => {
    if (blocked.length < MAX_BLOCKED_KEPT && !BROWSERS_OWN.test(address)) blocked.push(address);
  };
  let pagelessRequests = 0;
  const serve = (request: Request): Response | Promise<Response> => {
    if (!BROWSER_HEADERS.some((name) => request.headers.has(name))) pagelessRequests++;
    return host.app.fetch(asNative(request));
  };
  const answer = getRequestListener(serve, { overrideGlobalObjects: false });

  let wasVisitedDirectly = false;
  const answerDirectly: RequestListener = (request, response) => {
    wasVisitedDirectly = true;
    void answer(request, response);
  };

  const server = createServer((request, response) => {
    const target = request.url ?? '/';
    // A request to a proxy names a whole URL; a direct one names a path.
    if (target.startsWith('/')) return answerDirectly(request, response);
    const site = host.reachable.find(({ id }) => target.startsWith(`http://${hostOf(id)}/`));
    if (site && new URL(target).pathname === '/') response.writeHead(302, { location: site.url() }).end();
    else if (site || target.startsWith(`${origin}/`)) void answer(request, response);
    else {
      block(target);
      response.writeHead(403, { 'content-type': 'text/plain' }).end(BLOCKED_NOTICE);
    }
  });
  server.on('connect', (request, socket) => {
    block(request.url ?? '');
    socket.on('error', () => socket.destroy());
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });

  const listeners = [await listen(server, port)];
  const origin = `http://127.0.0.1:${listeners[0]?.port}`;
  return {
    origin,
    blocked,
    get wasVisitedDirectly() {
      return wasVisitedDirectly;
    },
    get pagelessRequests() {
      return pagelessRequests;
    },
    refuse(address) {
      block(address);
      return new Response(BLOCKED_NOTICE, { status: 403 });
    },
    directUrl: (url) => url.replace(/^http:\/\/[^/]+/, origin),
    async share(address) {
      const { listener, linkTo } = await serveBehindToken(address, answerDirectly);
      listeners.push(listener);
      return linkTo;
    },
    async close() {
      await Promise.all(listeners.map((listener) => listener.close()));
    },
  };
}

/** The adapter's stand-in for Request cannot be copied, as Hono's body limit must do with a body of unknown length. */
function asNative(request: Request): Request {
  if (request.method === 'GET' || request.method === 'HEAD' || request.headers.has('content-length')) return request;
  const { url, method, headers, body, signal } = request;
  return new Request(url, { method, headers, body, signal, duplex: 'half' } as RequestInit);
}
