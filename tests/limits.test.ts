import { expect, mergeTests } from '@playwright/test';
import { Episode } from '../engine/agents/step/episode.ts';
import { test as benchTest, TASK } from './support/bench.ts';
import { calling } from './support/model-server.ts';
import { test as shellTest } from './support/run.ts';

const test = mergeTests(benchTest, shellTest);
const setBody = ({ tabs }, html) => tabs.page.evaluate((markup) => document.body.setHTMLUnsafe(markup), html);

test('a page that opens 100 tabs is left with 20, and the step says so', { tag: '@slow' }, async ({
  bench: { session, user },
}) => {
  test.slow();
  await setBody(session, `<button onclick="for (let count = 0; count < 100; count++) window.open()">Many</button>`);
  await expect(user.click(user.getByRole('button'))).rejects.toThrow('A trial may have 20 tabs');
  await expect.poll(() => session.tabs.context.pages().length).toBe(20);
  expect((await session.act('tabs', { operation: 'new' })).text).toBe('20 tabs are open; close one first.');
  expect((await session.act('tabs', { operation: 'close' })).ok).toBe(true);
});

test('a page of 100,000 elements is cut with a notice, and can still be worked', async ({
  bench: { session, user },
}) => {
  test.slow();
  const rows = Array.from({ length: 100_000 }, (_, index) => `<div>Row ${index}</div>`).join('');
  await setBody(session, `<a href="code">Away</a>${rows}`);
  const { text } = await session.observe(['tree']);
  expect([text.includes('Row 29000'), text.includes('Row 30001')]).toEqual([true, false]);
  expect(text.split('\n').at(-1)).toContain('The page is cut here. An observation holds 30,000 elements');
  expect((await session.act('extract', { offset: 980_000 })).text).toContain('Row 99999');
  expect((await session.observe(['html'])).text).toContain('too large to show');
  const view = await new Episode(TASK, session, { screenshot: false }).observe();
  expect(view.axtree_txt).toContain('too large to show');
  await user.click(user.locator('a'));
  expect([user.url, session.tabs.limitsReached.size]).toEqual(['http://lab.localhost/lab/code', 1]);
});

test('a page is cut at a million characters or 500 levels too', async ({ bench: { session } }) => {
  await setBody(session, `<textarea>${'word\n'.repeat(210_000)}</textarea><button>After</button>`);
  const long = (await session.observe(['tree'])).text;
  expect([long.length < 1_001_000, long.includes('After'), long.includes('is cut here')]).toEqual([true, false, true]);
  await session.tabs.page.evaluate(() => {
    let inner = document.body;
    inner.replaceChildren('Top');
    for (let depth = 0; depth < 600; depth++) inner = inner.appendChild(document.createElement('article'));
  });
  expect((await session.observe(['tree'])).text).toMatch(/Top.*is cut here/s);
});

test("a model's 50 MB answer ends its trial with the limit, and is not kept", async ({ bench, converse }) => {
  const { stop, error } = await converse([calling('finish', { status: 'success', answer: 'x'.repeat(50_000_000) })]);
  expect([stop, error]).toEqual(['agent_crash', "The model's reply is longer than the limit of 4 MB."]);
  expect(JSON.stringify(bench.session.messages).length).toBeLessThan(100_000);
});

test('a flood of server events, or an event nested too deep, is refused', async ({ bench: { host, site } }) => {
  const post = (path, body) => host.app.request(path, { method: 'POST', body });
  const deep = await post('/api/track', `{"eventType":"x","data":${'['.repeat(100_000)}${']'.repeat(100_000)}}`);
  expect([deep.status, (await deep.json()).message]).toEqual([400, expect.stringContaining('nested at most 20')]);

  const order = JSON.stringify({ padding: 'x'.repeat(6_000_000) });
  const statuses = [];
  for (let count = 0; count < 3; count++) statuses.push((await post('/lab/api/orders/rush', order)).status);
  expect([statuses, site.recorded('ordered').length]).toEqual([[200, 200, 429], 2]);
  expect([...host.log.limitsReached]).toEqual([expect.stringContaining('10 MB of server events')]);
});
