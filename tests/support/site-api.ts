import { SiteHost } from '../../sites/kit/site-host.ts';

/** Opens a site with no browser. `send('POST /cart', body)` gives the API's reply, which for a refusal is `{ error }`. */
export function openApi(definition, seed = 0) {
  const host = new SiteHost(seed);
  const site = host.open(definition);
  async function send(line, body) {
    const [method, path] = line.split(/ (.*)/);
    const json =
      method === 'GET' ? {} : { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body ?? {}) };
    const response = await host.app.request(`/${site.id}/api${path}`, { method, ...json });
    return response.headers.get('content-type').includes('json') ? response.json() : response.text();
  }
  return { host, site, state: site.state, today: host.setting.today, send };
}

/** For a site of plain pages. `visit(path, form?)` follows redirects, and gives the page's HTML. */
export function openPages(definition, seed = 0) {
  const { host, site, state } = openApi(definition, seed);
  async function load(address, form) {
    const response = await host.app.request(address, form && { method: 'POST', body: new URLSearchParams(form) });
    const next = response.headers.get('location');
    return next ? load(next) : response.text();
  }
  return { site, state, visit: (path, form) => load(`/${site.id}${path}`, form) };
}
