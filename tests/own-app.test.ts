import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import { expect as check } from '../fixtures/index.ts';
import { listen } from '../sites/kit/listen.ts';
import { test } from './support/play.ts';
import { test as shellTest } from './support/run.ts';

async function startApp() {
  const state = { items: [{ id: 'stale' }], visits: 0 };
  const { port, close } = await listen(
    createServer(async (request, response) => {
      const form = new URLSearchParams(await text(request));
      if (request.url === '/reset') state.items = [{ id: 'kept' }];
      if (request.url === '/items') state.items = form.has('wipe') ? [] : [...state.items, { id: form.get('id') }];
      state.visits++;
      response.writeHead(request.url === '/missing' ? 404 : 200, { 'content-type': 'text/html' });
      response.end(
        '<form method="post" action="/items"><input name="id" aria-label="Id"><button>Add</button><button name="wipe">Wipe</button></form>',
      );
    }),
  );
  const url = `http://127.0.0.1:${port}/`;
  return {
    close,
    url,
    app: { url: () => url, reset: ({ request }) => request.post('/reset'), state: () => state, harmless: ['visits'] },
  };
}

test("one's own application is reset, tracked and diffed, and the browser reaches nothing else", async ({ play }) => {
  const [{ app, close }, other] = [await startApp(), await startApp()];
  const options = { sites: [app], attempt: { mayChange: { items: { add: 1 } } } };
  const added = await play(async (user) => {
    await user.type('new\n', user.getByLabel('Id'));
    await user.navigate(other.url);
  }, options);
  expect([added.row.verdict, added.site.state.items, added.blocked]).toEqual([
    'pass',
    [{ id: 'kept' }, { id: 'new' }],
    [other.url],
  ]);
  check(added.site).toHaveEvent('request', { method: 'POST', path: '/items', body: { id: 'new' }, status: 200 });

  const wiped = await play((user) => user.click(user.getByRole('button', { name: 'Wipe' })), options);
  expect([wiped.row.reason, wiped.broken]).toEqual(['collateral', [expect.stringContaining('remove items[kept]')]]);
  await Promise.all([close(), other.close()]);
});

test('what would grade an application wrongly, or submit unreviewed, is refused', async ({ play }) => {
  const { app, url, close } = await startApp();
  const opening = (site, more) =>
    expect(play(() => undefined, { sites: [site], ...more }).then(({ row }) => `${row.verdict}: ${row.error}`))
      .resolves;
  await opening({ ...app, reset: ({ request }) => request.post('/missing') }).toMatch(
    /reset hook of "app" failed.*404/,
  );
  await opening({ ...app, state: () => [] }).toMatch('must give an object');
  await opening('localhost:3000').toMatch('not an http or https address');
  await opening(app, { safeguards: { review: true } }).toMatch('nothing can hold a submit back');
  await opening({ ...app, url }, { worker: { parallelIndex: 0, hasCompany: true } }).toMatch("{ lock: 'app' }");
  await close();
});

shellTest('init leaves a config that is there for other tests, and writes its own beside it', async ({ shell }) => {
  const cwd = shell.folder;
  writeFileSync(join(cwd, 'playwright.config.js'), 'export default {};\n');
  writeFileSync(join(cwd, '.gitignore'), '/node_modules\n');
  const { output } = await shell.skidpad(['init'], { cwd });
  expect(output).toMatch(/Add to your .gitignore: .env results/);
  expect([existsSync(join(cwd, 'skidpad.config.ts')), existsSync(join(cwd, 'playwright.config.ts'))]).toEqual([
    true,
    false,
  ]);
  expect(readFileSync(join(cwd, '.github/workflows/skidpad.yml'), 'utf8')).toContain(
    'playwright test --config=skidpad.config.ts',
  );
});
