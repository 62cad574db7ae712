import { expect } from '@playwright/test';
import fc from 'fast-check';
import { retryAfterMs } from '../engine/agents/model/client.ts';
import { estimateTokens, fitHistory } from '../engine/agents/model/history.ts';
import { findCall } from '../engine/agents/model/json-replies.ts';
import { endpointOf, requireKey } from '../fixtures/projects/models.ts';
import { test } from './support/bench.ts';
import { calling, completion, findRef, observationIn, toolCall } from './support/model-server.ts';

const DONE = calling('finish', { status: 'success', answer: 7 });
const AT_ONCE = { 'retry-after-ms': '1' };
const countButton = (body) => ({ target: findRef(observationIn(body), { role: 'button', name: 'Count' }) });

async function withEnvironment(variables, work) {
  const before = { ...process.env };
  Object.assign(process.env, variables);
  try {
    return await work();
  } finally {
    for (const name of Object.keys(variables)) process.env[name] = before[name] ?? '';
  }
}

test('echoes assistant turns whole, mending only what servers refuse', async ({ converse, bench }) => {
  const signature = { google: { thought_signature: 'abc' } };
  const { sent } = await converse([
    (body) =>
      completion({
        reasoning_content: 'hmm',
        tool_calls: [
          {
            id: 'a',
            type: 'function',
            extra_content: signature,
            function: { name: 'click', arguments: countButton(body) },
          },
        ],
      }),
    completion({ content: 'thinking aloud', tool_calls: [] }),
    completion({ tool_calls: [toolCall('click', '{"target": ', 'b'), toolCall('inspect', '', 'c')] }),
    completion({ tool_calls: [toolCall('inspect', '', null)] }),
    DONE,
  ]);

  const { messages, ...request } = sent.at(-1);
  const [first, second, third, fourth] = messages.filter(({ role }) => role === 'assistant');
  const results = messages.filter(({ role }) => role === 'tool');
  expect(Object.keys(request).sort()).toEqual(['model', 'tools']);
  expect(first).toMatchObject({
    reasoning_content: 'hmm',
    tool_calls: [{ extra_content: signature, function: { arguments: expect.stringMatching(/^\{"target"/) } }],
  });
  expect(second).toEqual({ role: 'assistant', content: 'thinking aloud' });
  expect(third.tool_calls.map((call) => call.function.arguments)).toEqual(['{}', '{}']);
  expect(results.map((result) => result.tool_call_id)).toEqual(['a', 'b', 'c', fourth.tool_calls[0].id]);
  expect(results.map(({ content }) => content.slice(0, 24))).toEqual([
    'Done.',
    'Error: The arguments are',
    'Not done, since an earli',
    'Page: Lab (http://lab.lo',
  ]);
  expect(await bench.shown()).toBe('count 1');
  expect(bench.session.submission).toEqual({ claim: 'success', answer: 7 });
});

test('works over Responses, with a screenshot', async ({ converse, bench }) => {
  const reasoning = { type: 'reasoning', id: 'r1', encrypted_content: 'xyz', summary: [] };
  const usage = {
    input_tokens: 1000,
    output_tokens: 100,
    input_tokens_details: { cached_tokens: 400 },
    output_tokens_details: { reasoning_tokens: 60 },
  };
  const reply = (name, args) => ({
    error: null,
    output: [reasoning, { type: 'function_call', call_id: name, name, arguments: JSON.stringify(args) }],
    usage,
  });
  const { sent, requests } = await converse(
    [(body) => reply('click', countButton(body)), reply('finish', { status: 'success' })],
    {
      api: 'responses',
      observe: ['tree', 'screenshot'],
      maxOutputTokens: 500,
    },
  );

  expect(requests[0].path).toBe('/v1/responses');
  expect(sent[1]).toMatchObject({ max_output_tokens: 500, store: false });
  expect(sent[1].input).toEqual(
    expect.arrayContaining([reasoning, { type: 'function_call_output', call_id: 'click', output: 'Done.' }]),
  );
  expect(sent[1].input.at(-1).content[1].image_url).toMatch(/^data:image\/jpeg;base64,/);
  expect(await bench.shown()).toBe('count 1');
  expect(bench.session.usage.tokens).toEqual({
    input: 2000,
    output: 200,
    cached: 800,
    cacheCreation: 0,
    reasoning: 120,
  });
  expect(bench.session.usage.costUsd).toBeCloseTo((1200 * 0.1 + 800 * 0.01 + 200 * 0.4) / 1e6, 12);
});

test('works by JSON replies for a model without tools', async ({ converse, bench }) => {
  const { sent } = await converse(
    [
      (body) =>
        completion({
          content: `{"action":"finish"}</think>Sure:\n\`\`\`json\n${JSON.stringify({ action: 'click', args: countButton(body) })}\n\`\`\``,
        }),
      completion({ content: 'I am done.' }),
      completion({ content: '{"action": "finish", "status": "infeasible"}' }),
    ],
    { api: 'json', maxOutputTokens: 200, body: { enable_thinking: false } },
  );
  expect(sent[2]).toMatchObject({ max_tokens: 200, enable_thinking: false });
  expect(sent[2].tools).toBeUndefined();
  expect(sent[2].messages.map(({ role }) => role)).toEqual([
    'system',
    'user',
    'assistant',
    'user',
    'assistant',
    'user',
  ]);
  expect(observationIn(sent[2])).toContain('Your reply held no action');
  expect([await bench.shown(), bench.session.submission.claim]).toEqual(['count 1', 'infeasible']);
});

test('retries what may heal, errors inside a 200 included', async ({ converse, bench }) => {
  const { stop, sent } = await converse([
    { status: 429, headers: AT_ONCE },
    { error: { code: 502, message: 'upstream' }, choices: null },
    { status: 503, headers: AT_ONCE },
    DONE,
  ]);
  expect([stop, sent.length, bench.session.steps.length]).toEqual([undefined, 4, 1]);
});

for (const [name, reply, calls, message] of [
  ['a 500', { status: 500, headers: AT_ONCE }, 2, '500'],
  ['an empty quota', { status: 429, body: { error: { code: 'insufficient_quota', message: 'Pay up' } } }, 1, 'Pay up'],
  ['a 402 inside a 200', { error: { code: 402, message: 'No credit' } }, 1, 'No credit'],
  [
    'an error in an array',
    { status: 400, body: [{ error: { code: 400, message: 'Bad signature' } }] },
    1,
    'Bad signature',
  ],
  ['a choice that ends in an error', { choices: [{ finish_reason: 'error', message: {} }] }, 2, 'ended in an error'],
  ['a page of HTML', { status: 200, body: '<html>' }, 2, 'not JSON'],
  ['silence', 'hang', 2, 'no reply in time'],
]) {
  test(`${name} is the provider's error`, async ({ converse }) => {
    const { stop, error, sent } = await converse([reply], {
      retries: 1,
      requestTimeoutMs: reply === 'hang' ? 1500 : 30_000,
    });
    expect({ stop, error, calls: sent.length }).toEqual({
      stop: 'provider',
      error: expect.stringContaining(message),
      calls,
    });
  });
}

test("time that runs out while the provider is failing is the provider's error", async ({ converse }) => {
  expect((await converse([{ status: 429, headers: { 'retry-after': '50' } }], {}, { timeLimitMs: 4000 })).stop).toBe(
    'provider',
  );
});

test('one reply without usage makes the tokens and the cost unknown', async ({ converse, bench }) => {
  await converse([calling('inspect', {}), calling('inspect', { find: 'a' }, null), DONE]);
  expect(bench.session.usage).toEqual({ tokens: null, costUsd: null });
});

test('sends less when the server says that the prompt is too long', async ({ converse, bench }) => {
  await bench.stage.tabs.page.evaluate(() => document.body.append('word '.repeat(8000)));
  const tooLong = { status: 400, body: { error: { message: 'the request exceeds the available context size' } } };
  const { stop, sent } = await converse([(body) => (observationIn(body).length > 20_000 ? tooLong : DONE)]);
  expect(stop).toBeUndefined();
  expect(observationIn(sent.at(-1))).toContain('[Cut to fit.');
});

test('a key that the endpoint echoes reaches no record', async ({ converse, bench }) => {
  const key = 'sk-test-0123456789';
  const replies = [
    completion({ content: `your key is ${key}` }),
    { status: 401, body: { error: { message: `Bad key ${key}` } } },
  ];
  const { error, requests } = await withEnvironment({ SKIDPAD_PROBE_API_KEY: key }, () => converse(replies));
  expect(requests[0].headers.authorization).toBe(`Bearer ${key}`);
  expect(error).toContain('Bad key [key]');
  expect(JSON.stringify([bench.session.messages, bench.session.steps])).not.toContain(key);
});

test("a provider's key and price go with that provider's URL and model alone", async () => {
  const alias = { name: 'my-alias', provider: 'dashscope', model: 'qwen3.5-plus' };
  const keyWith = (variables) => withEnvironment({ DASHSCOPE_API_KEY: 'usual', ...variables }, () => requireKey(alias));
  expect(await keyWith({})).toBe('usual');
  expect(await keyWith({ SKIDPAD_MY_ALIAS_API_KEY: 'own' })).toBe('own');
  expect(await keyWith({ SKIDPAD_MY_ALIAS_BASE_URL: 'https://dashscope.aliyuncs.com/compatible-mode/v1/' })).toBe(
    'usual',
  );
  expect(await keyWith({ SKIDPAD_MY_ALIAS_BASE_URL: 'http://127.0.0.1/v1' })).toBeUndefined();
  await expect(keyWith({ SKIDPAD_MY_ALIAS_BASE_URL: 'localhost:8080' })).rejects.toThrow(
    'SKIDPAD_MY_ALIAS_BASE_URL must be an http',
  );
  await expect(keyWith({ DASHSCOPE_API_KEY: 'two words' })).rejects.toThrow('DASHSCOPE_API_KEY holds a space');
  expect(await withEnvironment({ SKIDPAD_MY_ALIAS_MODEL: 'other' }, () => endpointOf(alias).price)).toBeUndefined();
});

test('Retry-After is read as seconds or a date, and retry-after-ms wins', () => {
  const read = (headers) => retryAfterMs(new Headers(headers));
  expect([read({ 'retry-after': '2' }), read({ 'retry-after': '2', 'retry-after-ms': '50' }), read({})]).toEqual([
    2000,
    50,
    undefined,
  ]);
  expect(read({ 'retry-after': new Date(Date.now() + 60_000).toUTCString() })).toBeGreaterThan(30_000);
});

test('the history fits its limit, and keeps the goal, the page and each result with its call', () => {
  const opening = [{ role: 'user', text: 'Goal' }];
  const size = fc.integer({ min: 0, max: 30_000 });
  const property = fc.property(
    fc.array(fc.tuple(size, size), { maxLength: 30 }),
    size,
    fc.integer({ min: 1000, max: 20_000 }),
    (sizes, page, tokens) => {
      const turns = sizes.map(([seen, result], id) => ({
        observation: { text: `Page\n${'o'.repeat(seen)}` },
        reply: { role: 'assistant', items: [id] },
        results: [{ role: 'tool', callId: id, text: 'r'.repeat(result) }],
      }));
      const entries = fitHistory(opening, turns, { text: `Now ${'é'.repeat(page)}` }, { tokens, observations: 3 });
      expect(estimateTokens(entries)).toBeLessThanOrEqual(tokens);
      expect([entries[0].text, entries.at(-1).text.slice(0, 3)]).toEqual(['Goal', 'Now']);
      expect(entries.flatMap(({ callId }) => callId ?? [])).toEqual(entries.flatMap(({ items }) => items ?? []));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('an action is found in any prose, whatever its strings hold', () => {
  const prose = fc.string().map((text) => text.replace(/[{}]/g, ''));
  const property = fc.property(prose, fc.string(), prose, (before, text, after) => {
    return findCall(before + JSON.stringify({ action: 'fill', args: { text } }) + after)?.args.text === text;
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
