import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import fc from 'fast-check';
import { serveModelProxy } from '../engine/agents/proxy/server.ts';
import { commandAgent } from '../fixtures/projects.ts';
import { listen } from '../sites/kit/listen.ts';
import { completion, startModelServer } from './support/model-server.ts';
import { noteSpec, test } from './support/programs.ts';
import { LAB } from './support/run.ts';

const KEY = 'sk-test-0123456789';
const sse = (events, end = '\n\n') =>
  events.map((event) => `data: ${typeof event === 'string' ? event : JSON.stringify(event)}${end}`).join('');

async function proxied(answer) {
  const calls = [];
  const upstream = await listen(
    createServer(async (request, response) => answer(await json(request), response, request)),
  );
  const proxy = await serveModelProxy({
    upstream: { url: `http://127.0.0.1:${upstream.port}/base/`, keys: [], foreignKeys: [], isNamed: true },
    keyAdvice: '',
    priceOf: () => ({ input: 1000, output: 2000 }),
    onCall: (call) => calls.push(call),
  });
  const post = (path, body) =>
    fetch(proxy.url + path, {
      method: 'POST',
      headers: { authorization: `Bearer ${KEY}` },
      body: JSON.stringify(body),
    });
  return { calls, post, close: () => Promise.all([proxy.close(), upstream.close()]) };
}

const streaming = (response) => response.writeHead(200, { 'content-type': 'text/event-stream' });

test('a chat stream reaches its caller as it came, however it is cut, and its usage is counted', async () => {
  const chunk = (content) => ({ choices: [{ delta: { content } }], usage: null });
  const { calls, post, close } = await proxied(async ({ words, cut, end, stream_options }, response) => {
    const usage = stream_options.include_usage
      ? [{ choices: [], usage: { prompt_tokens: 30, completion_tokens: 5 } }]
      : [];
    const bytes = Buffer.from(sse([...words.map(chunk), ...usage, '[DONE]'], end));
    streaming(response);
    for (let at = 0; at < bytes.length; at += cut)
      await new Promise((sent) => response.write(bytes.subarray(at, at + cut), sent));
    response.end();
  });
  const text = fc.string({ unit: fc.constantFrom('a', 'é', '語', '\n', '"', ' ') });
  await fc.assert(
    fc.asyncProperty(
      fc.array(text, { maxLength: 4 }),
      fc.integer({ min: 1, max: 90 }),
      fc.constantFrom('\n\n', '\r\n\r\n'),
      async (words, cut, end) => {
        expect(await (await post('/chat/completions', { stream: true, words, cut, end })).text()).toBe(
          sse([...words.map(chunk), '[DONE]'], end),
        );
        expect(calls.at(-1)).toMatchObject({
          path: '/base/chat/completions',
          reply: words.join(''),
          tokens: { input: 30, output: 5 },
          costUsd: 0.04,
        });
      },
    ),
    { seed: 1, numRuns: 30 },
  );
  await close();
});

test('a stream is passed on before it ends, and one that breaks has no known usage', async () => {
  const open = [];
  const { calls, post, close } = await proxied((_, response) => {
    open.push(response);
    streaming(response).write(sse([{ message: { usage: { input_tokens: 5, output_tokens: 1 } } }]));
  });
  const reader = (await post('/messages', { stream: true })).body.getReader();
  expect(Buffer.from((await reader.read()).value).toString()).toContain('input_tokens');
  open[0].destroy();
  await expect(reader.read()).rejects.toThrow();
  expect(calls).toMatchObject([{ tokens: null, costUsd: null }]);
  await close();
});

test('Responses and Messages are counted too, and no key is logged', async () => {
  const { calls, post, close } = await proxied(({ events }, response, { headers }) => {
    if (events) streaming(response).end(sse(events));
    else response.writeHead(401).end(JSON.stringify({ error: `Bad key: ${headers.authorization}` }));
  });
  const usage = { input_tokens: 9, output_tokens: 4, output_tokens_details: { reasoning_tokens: 3 } };
  await (await post('/responses', { events: [{ type: 'response.completed', response: { usage } }] })).text();
  const start = { message: { usage: { input_tokens: 2, output_tokens: 1, cache_read_input_tokens: 7 } } };
  await (
    await post('/messages', { events: [start, { usage: { output_tokens: 6 } }, { type: 'message_stop' }] })
  ).text();
  const refused = await post('/chat/completions?key=query-secret-1', {
    note: 'query-secret-1',
    api_key: 'body-secret',
  });
  expect([refused.status, await refused.text()]).toEqual([401, expect.stringContaining(KEY)]);
  expect(calls.map(({ tokens }) => tokens)).toMatchObject([
    { input: 9, reasoning: 3 },
    { input: 9, cached: 7, output: 6 },
    null,
  ]);
  expect(JSON.stringify(calls)).not.toMatch(/0123456789|secret/);
  await close();
});

test('a redirect leads back through the proxy, or nowhere', async () => {
  const { calls, post, close } = await proxied(({ to }, response, { url }) =>
    (url === '/base/moved' ? response : response.writeHead(307, { location: to })).end('{}'),
  );
  expect((await post('/old', { to: '/base/moved' })).status).toBe(200);
  const refused = await post('/old', { to: 'http://other.localhost:1/v1' });
  expect([refused.status, await refused.text()]).toEqual([502, expect.stringContaining('redirects to http://other')]);
  expect(calls.map(({ path }) => path)).toEqual(['/base/old', '/base/moved']);
  await close();
});

test("a command's calls are counted by its own proxy, or afterwards from the log of a standing one", async ({
  shell,
  trialOf,
}) => {
  const model = await startModelServer(() => completion({ content: 'Hello.' }));
  const env = { SKIDPAD_AGENT: 'node agents/caller.js', OPENAI_API_KEY: KEY, OPENAI_BASE_URL: model.url };
  const run = (more) =>
    shell.playwright(['test', 'lab/note', '--project=command'], { cwd: LAB, env: { ...env, ...more } });
  const used = { tokens: { input: 2000, output: 200 }, costUsd: expect.closeTo(0.00128, 8) };
  const command = [process.execPath, join(LAB, 'agents/caller.js')];
  const automatic = await trialOf(noteSpec, commandAgent({ name: 'caller', command, env }));
  expect(automatic.row).toMatchObject(used);
  expect(model.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  expect(automatic.messages.at(-1).content).toBe('Hello.');

  const standing = [];
  const serving = shell.skidpad(['proxy', '--port=0', `--upstream=${model.url}`], {
    onStart: (child) => standing.push(child),
  });
  const [url] = /http:\S+/.exec(await once(standing[0].stdout, 'data'));
  const uncounted = await run({ LAB_MODEL_URL: url, SKIDPAD_RUN: 'later' });
  standing[0].kill();
  await serving;
  model.close();
  expect([uncounted.rows[0].tokens, uncounted.read('leaderboard.json').projects[0].trialsWithoutTokens]).toEqual([
    null,
    1,
  ]);
  expect((await shell.skidpad(['proxy', '--fill', 'later'], { env: { SKIDPAD_RUN: 'later' } })).rows).toMatchObject([
    used,
  ]);
  expect(readFileSync(join(shell.folder, 'proxy.jsonl'), 'utf8')).not.toContain(KEY);
});
