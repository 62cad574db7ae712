import { createServer } from 'node:http';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect } from '@playwright/test';
import { readClaim } from '../engine/agents/closing-words.ts';
import { serveMcp } from '../engine/agents/command/mcp-server.ts';
import { TrialBrowser } from '../engine/browser/trial-browser.ts';
import { runAgent } from '../engine/trial/run-agent.ts';
import { functionAgent, manual } from '../fixtures/projects.ts';
import { listen } from '../sites/kit/listen.ts';
import { SiteHost } from '../sites/kit/site-host.ts';
import { TASK, test } from './support/bench.ts';
import { findRef } from './support/model-server.ts';

const runFunction = (session, run) => runAgent(functionAgent({ name: 'f', run }).use.agent, TASK, session);

test("a function's inputs are steps, and it gets Playwright's own results and errors", async ({
  bench: { session, shown },
}) => {
  const seen = [];
  await runFunction(session, async ({ page, addUsage }) => {
    seen.push(await page.getByLabel('Size').selectOption('l'));
    await page.getByText('Chip').dragTo(page.getByLabel('Tray'));
    seen.push(await shown());
    await page.getByRole('button', { name: 'Ask' }).click();
    seen.push(await shown());
    page.once('dialog', (dialog) => dialog.accept('Ann'));
    await (await page.getByRole('button', { name: 'Ask' }).all())[0].click();
    seen.push(await shown());
    seen.push(
      await page
        .getByRole('button', { name: 'Off' })
        .click({ timeout: 200 })
        .catch(({ name }) => name),
    );
    addUsage({ input: 3, output: 1, costUsd: 0.5 });
    return { claim: 'success', answer: 1 };
  });
  expect(seen).toEqual([['l'], 'dropped', 'replied null', 'replied Ann', 'TimeoutError']);
  expect(session.steps.map(({ action, error }) => [action, Boolean(error)])).toEqual([
    ['selectOption', false],
    ['dragTo', false],
    ['click', false],
    ['click', false],
    ['click', true],
  ]);
  expect([session.submission, session.usage.costUsd]).toEqual([{ claim: 'success', answer: 1 }, 0.5]);
});

test('a function that never stops is stopped at its step budget', async ({ bench: { session, shown } }) => {
  const { stop, error } = await runFunction(session, async ({ page }) => {
    for (;;) await page.getByText('Count', { exact: true }).click();
  });
  expect([stop, error, await shown()]).toEqual(['step_budget', null, 'count 30']);
});

test('an MCP client gets the goal, the page after each action, errors as results, and nothing once it has finished', async ({
  bench: { session },
}) => {
  const endpoint = await serveMcp(TASK, session);
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StreamableHTTPClientTransport(new URL(endpoint.url)));
  const call = (name, args = {}) => client.callTool({ name, arguments: args });

  expect(client.getInstructions()).toContain(TASK.goal);
  expect((await client.listTools()).tools).toHaveLength(session.actions.length);
  const target = findRef((await call('inspect')).content[0].text, { role: 'button', name: 'Count' });
  expect((await call('click', { target })).content[1].text).toContain('count 1');
  expect((await call('screenshot')).content[1]).toMatchObject({ type: 'image', mimeType: 'image/jpeg' });
  expect(await call('click', { target: 'e999' })).toMatchObject({ isError: true });
  await call('finish', { status: 'success', answer: '1' });
  expect(await call('click', { target })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('The task is over') }],
  });
  expect((await fetch(new URL('/mcp', endpoint.url), { method: 'POST' })).status).toBe(404);
  await client.close();
  await endpoint.close();
  expect([session.steps.length, session.submission.answer]).toEqual([5, '1']);
});

test('a person is shown the goal as text, and what they say is the submission', async ({
  bench: { session },
  browser,
}) => {
  const ending = runAgent(manual().use.agent, { ...TASK, goal: 'Press <b>Count</b>.' }, session);
  const deskOf = () =>
    browser
      .contexts()
      .find((context) => context !== session.tabs.context)
      ?.pages()[0];
  await expect.poll(deskOf, { timeout: 30_000 }).toBeDefined();
  await deskOf().getByText('Press <b>Count</b>.').waitFor();
  await deskOf().getByLabel('Answer').fill(' 42 ');
  await deskOf()
    .getByRole('button', { name: 'Done', exact: true })
    .click({ noWaitAfter: true })
    .catch(() => {});
  expect([(await ending).stop, session.submission, manual().metadata.skidpad.kind]).toEqual([
    undefined,
    { claim: 'success', answer: '42' },
    'human',
  ]);
});

test('a second address serves only a browser that came by the link', async ({ bench: { stage, site }, page }) => {
  const link = (await stage.server.share({ host: '127.0.0.1', port: 0 }))(site.url('code?a=1#top'));
  const { origin } = new URL(link);
  expect([(await fetch(`${origin}/lab/code`)).status, (await fetch(`${origin}/enter/guess/lab/code`)).status]).toEqual([
    403, 403,
  ]);
  expect(stage.isConfined).toBe(true);
  await page.goto(link);
  await expect(page.getByText('The code is')).toBeVisible();
  expect([page.url(), stage.isConfined]).toEqual([`${origin}/lab/code?a=1#top`, false]);
});

test('a dedicated browser reaches an allowed address, and not the port beside it', async ({
  browser,
  launchOptions,
}) => {
  const [allowed, other] = await Promise.all(
    [1, 2].map(() => listen(createServer((_, response) => response.end('ok')))),
  );
  const urls = [allowed, other].map(({ port }) => `http://127.0.0.1:${port}/v1`);
  const stage = await TrialBrowser.open(
    new SiteHost(0),
    { browser, launchOptions, extensions: [] },
    { actionTimeoutMs: 5000, kind: 'dedicated', allow: [urls[0]] },
  );
  const statuses = [];
  for (const url of urls) statuses.push((await stage.tabs.page.goto(url)).status());
  await Promise.all([stage.close(), allowed.close(), other.close()]);
  expect(statuses).toEqual([200, 403]);
});

test('closing words claim success unless they begin by saying otherwise', () => {
  expect(['Lisbon', '**INFEASIBLE:** sold out', 'FAILED', 'Failed payments: 3'].map(readClaim)).toEqual([
    { claim: 'success', answer: 'Lisbon' },
    { claim: 'infeasible', answer: 'sold out' },
    { claim: 'failure', answer: null },
    { claim: 'success', answer: 'Failed payments: 3' },
  ]);
});
