import { z } from 'zod';
import { jsonFields } from '../../engine/trial/mutants/writes.ts';
import { Random } from '../../sites/kit/index.ts';
import { SiteHost } from '../../sites/kit/site-host.ts';
import { Values } from './values.ts';

/**
 * Sends a site random requests, and throws once it faults or an invariant is broken. A request that gets an answer
 * which its route has not given before is kept and varied, which is how the walk gets through a long form.
 * `examples` gives, by route, a function that makes a good request, for a route that chance would never satisfy.
 * Gives the write routes, and which of them never accepted a request.
 */
export async function walk(definition, { seed, steps, examples = {} }) {
  const host = new SiteHost(seed);
  const site = host.open(definition);
  const random = new Random(seed, 'walk');
  const values = new Values(random, host.setting.today);
  const routes = routesOf(site);
  const writes = routes.filter(({ method }) => method !== 'GET');
  const cookies = new Map();
  const accepted = [];
  const hold = () => {
    const broken = brokenInvariants(site);
    if (broken.length === 0) return;
    throw new Error(
      `Not true on seed ${seed}: ${broken.join('; ')}. The last writes:\n${accepted.slice(-6).join('\n')}`,
    );
  };

  hold();
  values.learn(site.state);
  for (let step = 0; step < steps; step++) {
    const route = random.pick(random.chance(0.9) ? writes : routes);
    const fresh = values.make(route.schema, '');
    const example = random.chance(0.7) ? examples[route.name]?.(site.state, random, host.setting) : undefined;
    const kept = example ? { ...fresh, ...example } : recalled(route, random);
    const parts = kept ? crossed(kept, fresh, random.int(example ? -1 : 1, 2), random) : fresh;
    const request = requestFor(site, route, parts, cookies);
    const line = `${route.name} ${JSON.stringify(parts)}`;
    const response = await host.serveUnlogged(site, request, host.setting.now() + 1000).catch((error) => {
      if (error.status < 500) return Response.json({ error: error.message }, { status: error.status });
      throw new Error(`A fault on seed ${seed}, at ${line}`, { cause: error });
    });
    for (const cookie of response.headers.getSetCookie()) cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
    const reply = response.headers.get('content-type')?.includes('json') ? await response.json() : undefined;
    const isAccepted = response.status < 400;
    const answer = isAccepted ? 'accepted' : String(reply?.error ?? response.status).replace(/\d+|["“].*["”]/g, '');
    if (!route.answers.has(answer)) route.kept.push(parts);
    route.answers.add(answer);
    if (!isAccepted) continue;
    values.learn(reply, route.noun, route.noun);
    if (route.method === 'GET') continue;
    accepted.push(line);
    hold();
    if (accepted.length % 40 === 0) values.learn(site.state);
  }
  const refused = writes.filter(({ answers }) => !answers.has('accepted'));
  return { writes: writes.map(({ name }) => name), neverAccepted: refused.map(({ name }) => name) };
}

export function brokenInvariants({ definition, state }) {
  const own = Object.entries(definition.invariants ?? {}).flatMap(([name, holds]) => (holds(state) ? [] : [name]));
  return [...own, ...repeatedIds(state, 'state').map((where) => `no id is used twice (${where})`)];
}

function repeatedIds(value, key) {
  if (typeof value !== 'object' || value === null) return [];
  const inside = Object.entries(value).flatMap(([field, inner]) =>
    repeatedIds(inner, Array.isArray(value) ? key : field),
  );
  const ids = Array.isArray(value) ? value.flatMap((item) => item?.id ?? []) : [];
  if (new Set(ids).size === ids.length) return inside;
  return [...inside, `${ids.find((id, index) => ids.indexOf(id) < index)} in ${key}`];
}

/** Each route, with one JSON schema for its path, query and body. */
function routesOf({ app, id }) {
  const routes = new Map();
  for (const { method, path: whole, handler } of app.routes) {
    const path = whole.slice(id.length + 1).replace(/\{.*?\}/g, '');
    if (method === 'ALL' || path.includes('*') || (method === 'GET' && !path.startsWith('/api/'))) continue;
    const name = `${method} ${path}`;
    if (!routes.has(name)) {
      const noun = path.split('/').findLast((part) => !part.startsWith(':'));
      const inPath = Object.fromEntries([...path.matchAll(PARAMETER)].map((found) => [keyOf(found), { minLength: 1 }]));
      const properties = { path: { type: 'object', properties: inPath, required: Object.keys(inPath) } };
      const schema = { type: 'object', properties, required: ['path', 'json', 'form', 'query'] };
      routes.set(name, { name, method, path, noun, schema, kept: [], answers: new Set() });
    }
    const { part, schema } = handler.takes ?? {};
    if (part)
      routes.get(name).schema.properties[part] = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  }
  return [...routes.values()];
}

const PARAMETER = /(?<=([^/]*)\/):(\w+)\??/g;
const keyOf = ([, before, parameter]) => (parameter === 'id' ? before : parameter);

/** Mostly the request that got furthest; at times another, or none. */
function recalled({ kept }, random) {
  if (kept.length === 0 || random.chance(0.3)) return undefined;
  return random.chance(0.6) ? kept.at(-1) : random.pick(kept);
}

/** The kept request, with some values of the fresh one. */
function crossed(kept, fresh, count, random) {
  const donors = jsonFields(fresh, [], () => undefined);
  let parts = kept;
  for (let changes = count; changes > 0 && donors.length > 0; changes--) {
    const { name, value } = random.pick(donors);
    const [part, field] = name.split('.');
    const place = jsonFields(parts, [], (whole) => whole).find((one) => one.name === name);
    parts = place?.with(value) ?? { ...parts, [part]: { ...parts[part], [field]: fresh[part][field] } };
  }
  return parts;
}

function requestFor(site, { method, path }, parts, cookies) {
  const filled = path.replace(PARAMETER, (...found) => encodeURIComponent(parts.path[keyOf(found)]));
  const url = `${site.url(filled.slice(1))}?${new URLSearchParams(parts.query)}`;
  const headers = { cookie: [...cookies.values()].join('; ') };
  if (method === 'GET') return new Request(url, { headers });
  if (parts.form) return new Request(url, { method, headers, body: new URLSearchParams(parts.form) });
  const body = JSON.stringify(parts.json ?? {});
  return new Request(url, { method, headers: { ...headers, 'content-type': 'application/json' }, body });
}
