/** The values of HTTP_PROXY, HTTPS_PROXY and NO_PROXY. */
export interface WebProxy {
  httpProxy?: string;
  httpsProxy?: string;
  noProxy?: string;
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** A `fetch` for calls to this URL. Node's own ignores a proxy, which in turn could not reach a server on this machine. */
export async function fetchFor(url: string, proxy: WebProxy): Promise<typeof fetch> {
  if (!(proxy.httpProxy || proxy.httpsProxy) || LOOPBACK.test(new URL(url).hostname)) return fetch;
  const undici = await import('undici');
  const dispatcher = new undici.EnvHttpProxyAgent({ ...proxy, proxyTunnel: false });
  // undici declares classes of its own for the same standard.
  const send = undici.fetch as unknown as (input: unknown, init: object) => Promise<Response>;
  return (input, init) => send(input, { ...init, dispatcher });
}
