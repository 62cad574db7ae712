import type { MiddlewareHandler } from 'hono';
import { isSameSecret } from '../../common/is-same-secret.ts';

/**
 * Lets in the console's own pages alone, whose addresses all start with the token. A cookie would not do: a browser
 * sends it to every port of the host, and so to any other local web app.
 */
export function onlyWithToken(token: string, portOf: () => number): MiddlewareHandler {
  return async (c, next) => {
    // The host is checked too, since a stranger's name can be made to lead to loopback.
    const host = c.req.header('host') ?? '';
    const isOurs =
      [`127.0.0.1:${portOf()}`, `localhost:${portOf()}`].includes(host) &&
      (c.req.header('origin') ?? `http://${host}`) === `http://${host}` &&
      ['none', 'same-origin'].includes(c.req.header('sec-fetch-site') ?? 'none');
    if (!isOurs) return c.json({ error: 'The console answers only to its own pages.' }, 403);
    if (isSameSecret(c.req.path.split('/')[1] ?? '', token)) return next();
    return c.json(
      { error: 'Open the whole address that "npx skidpad console" printed. It is new at each start.' },
      401,
    );
  };
}
