import type { OpenSite } from '../../../sites/kit/open-site.ts';
import type { LoggedRequest } from '../../../store/replay-schema.ts';

/** One value that a request carries, in its path, query or body. */
export interface Field {
  /** Without the indexes of lists: `guests.email`, or `:id` in a path. */
  name: string;
  value: unknown;
  /** The request with another value there. */
  with(value: unknown): LoggedRequest;
}

/** A site's routes that may change something, such as `PATCH /api/cards/:id`. */
export function writeRoutes({ app, id }: OpenSite): string[] {
  const routes = app.routes.filter(({ method, path }) => !['GET', 'ALL'].includes(method) && !path.includes('*'));
  return [
    ...new Set(
      routes.map(({ method, path }) => `${method} ${path.slice(id.length + 1).replace(/\{.*?\}/g, '') || '/'}`),
    ),
  ];
}

/** The route that took a request; its own path if none is known. */
export function routeOf(site: OpenSite, { method, url }: LoggedRequest): string {
  const line = `${method} ${new URL(url).pathname.slice(site.id.length + 1) || '/'}`;
  const parts = line.split('/');
  const fits = (route: string[]): boolean =>
    route.length === parts.length && route.every((part, index) => part.startsWith(':') || part === parts[index]);
  return writeRoutes(site).find((route) => fits(route.split('/'))) ?? line;
}

export function fieldsOf(request: LoggedRequest, route: string): Field[] {
  const url = new URL(request.url);
  const segments = url.pathname.split('/');
  const at = (change: Partial<URL>): LoggedRequest => ({ ...request, url: Object.assign(new URL(url), change).href });
  // The path has the site's id in front of the route's parts.
  const inPath = route.split('/').flatMap((name, index): Field[] => {
    if (!name.startsWith(':')) return [];
    const pathWith = (value: unknown): string => segments.with(index + 1, encodeURIComponent(String(value))).join('/');
    const value = decodeURIComponent(segments[index + 1] ?? '');
    return [{ name, value, with: (other) => at({ pathname: pathWith(other) }) }];
  });
  return [...inPath, ...formFields(url.search, (search) => at({ search })), ...bodyFields(request)];
}

function bodyFields(request: LoggedRequest): Field[] {
  const { body, headers } = request;
  const type = headers['content-type'] ?? '';
  if (!body) return [];
  if (type.includes('urlencoded')) return formFields(body, (other) => ({ ...request, body: other }));
  if (type.includes('multipart')) {
    return [...body.matchAll(/(; name="([^"]*)"\r\n\r\n)(.*?)(?=\r\n--)/gs)].map((part) => {
      const [whole, head = '', name = '', value] = part;
      const [before, after] = [body.slice(0, part.index) + head, body.slice(part.index + whole.length)];
      return { name, value, with: (other) => ({ ...request, body: before + other + after }) };
    });
  }
  try {
    return jsonFields(JSON.parse(body), [], (other) => ({ ...request, body: JSON.stringify(other) }));
  } catch {
    return [{ name: 'body', value: body, with: (other) => ({ ...request, body: String(other) }) }];
  }
}

function formFields(text: string, rebuild: (text: string) => LoggedRequest): Field[] {
  const pairs = [...new URLSearchParams(text)];
  return pairs.map(([name, value], index) => ({
    name,
    value,
    with: (other) => rebuild(String(new URLSearchParams(pairs.with(index, [name, String(other)])))),
  }));
}

/** Every list and every plain value inside `value`, each with the way to rebuild the whole around another. */
export function jsonFields<Whole>(
  value: unknown,
  path: string[],
  rebuild: (value: unknown) => Whole,
): { name: string; value: unknown; with(value: unknown): Whole }[] {
  const self = { name: path.join('.'), value, with: rebuild };
  if (Array.isArray(value))
    return [
      self,
      ...value.flatMap((item, index) => jsonFields(item, path, (other) => rebuild(value.with(index, other)))),
    ];
  if (typeof value !== 'object' || value === null) return [self];
  return Object.entries(value).flatMap(([key, inner]) =>
    jsonFields(inner, [...path, key], (other) => rebuild({ ...value, [key]: other })),
  );
}
