import { Checkpoint } from './checkpoint.ts';
import type { Interceptor, SiteHost } from './site-host.ts';

/** A route that a page's script calls gives nothing when it is opened as a page, and records no look. */
export function refusingJsonPages(host: SiteHost): Interceptor {
  return async ({ site, request }, next) => {
    const isOpened = request.method === 'GET' && request.headers.get('accept')?.includes('text/html');
    // An escaped letter must not hide the route.
    if (!isOpened || !/\/api\/|%/i.test(new URL(request.url).pathname)) return next();
    const checkpoint = new Checkpoint(host, site);
    const response = await next();
    const { headers } = response;
    if (!headers.get('content-type')?.includes('json') || headers.has('content-disposition')) return response;
    checkpoint.restore();
    return new Response('There is no page at this address.', { status: 404 });
  };
}
