import { once } from 'node:events';
import { createServer } from 'node:http';
import { Session } from '../../engine/browser/actions/session.ts';
import { TrialBrowser } from '../../engine/browser/trial-browser.ts';
import { User } from '../../engine/trial/controls/user.ts';
import { test as base } from '../../fixtures/index.ts';
import { SiteHost } from '../../sites/kit/site-host.ts';

const HEAD = `<!doctype html><meta charset=utf-8><title>Page</title>
<script>const F=fetch.bind(window);function hit(v){F('/hit?v='+encodeURIComponent(v))}</script>`;

export const serve = (type, body, headers) => (_, response) =>
  response.writeHead(200, { 'content-type': type, ...headers }).end(body);

/** A session on pages that are not ours. A page calls `hit(value)` when its control works. */
export const test = base.extend({
  web: async ({ browser }, use) => {
    const hits = [];
    const routes = {
      '/hit': (request, response) => {
        hits.push(new URL(request.url, origin).searchParams.get('v'));
        response.end();
      },
      '/state': serve('application/json', '{}'),
      '/slow': (request, response) =>
        setTimeout(() => response.end('answered'), Number(request.url.split('?')[1] ?? 300)),
      '/never': () => undefined,
    };
    const server = createServer((request, response) =>
      (routes[request.url.split('?')[0]] ?? (() => response.writeHead(404).end()))(request, response),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const origin = `http://127.0.0.1:${server.address().port}`;
    const stage = await TrialBrowser.open(
      new SiteHost(0),
      { browser, launchOptions: {}, extensions: [] },
      { actionTimeoutMs: 5000, allow: [origin] },
    );
    const session = new Session({
      tabs: stage.tabs,
      maxSteps: 200,
      files: [{ name: 'cv.txt', mimeType: 'text/plain', buffer: Buffer.from('cv') }],
      askUser: () => '',
      present: (_, perform) => perform(),
    });
    const user = new User(session);
    const tree = async () => (await session.observe(['tree'])).text;
    let pages = 0;
    await use({
      ...{ hits, routes, server, origin, stage, session, user, tree },
      /** Opens this markup as a page, and forgets the hits so far. */
      async open(markup) {
        routes[`/page${++pages}`] = serve('text/html', HEAD + markup);
        await user.navigate(`${origin}/page${pages}`);
        hits.length = 0;
      },
      /** The ref on the first line of the tree that has this text and a ref. */
      async ref(text) {
        const shown = await tree();
        const line = shown.split('\n').find((one) => one.includes(text) && one.includes('[ref='));
        if (!line) throw new Error(`No line with "${text}" has a ref in:\n${shown}`);
        return /\[ref=(\w+)\]/.exec(line)[1];
      },
    });
    await stage.close();
    server.closeAllConnections();
    server.close();
  },
});
