import { expect } from '@playwright/test';
import fc from 'fast-check';
import { estimateTokens, History } from '../engine/agents/model/history.ts';
import { findCall } from '../engine/agents/model/json-replies.ts';
import { runModel } from '../engine/agents/model/loop.ts';
import { PROTOCOLS } from '../engine/agents/model/protocols.ts';
import { ACTIONS, toolOf } from '../engine/browser/actions/registry.ts';
import { endpointOf, requireKey } from '../fixtures/projects/models.ts';
import { TASK, test } from './support/bench.ts';
import { clientOf } from './support/model-client.ts';
import { calling, completion, findRef, observationIn, toolCall } from './support/model-server.ts';
import { claude, responses } from './support/replies.ts';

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
  expect(second).toEqual({ role: 'assistant', content: 'thinking aloud', refusal: null });
  expect(third.tool_calls.map((call) => call.function.arguments)).toEqual(['{}', '{}']);
  expect(results.map((result) => result.tool_call_id)).toEqual(['a', 'b', 'c', fourth.tool_calls[0].id]);
  expect(results.map(({ content }) => content.split('\n')[0].slice(0, 24))).toEqual([
    'Done.',
    'Error: The arguments are',
    'Not done, since an earli',
    'Page: Lab (http://lab.lo',
  ]);
  expect(await bench.shown()).toBe('count 1');
  expect(bench.session.submission).toEqual({ claim: 'success', answer: 7 });
});

test('works over Responses, with a screenshot', async ({ converse, bench }) => {
  const reasoning = responses.reasoning('xyz');
  const reply = (name, args) => responses.reply([reasoning, responses.call(name, args)]);
  const { sent, requests } = await converse(
    [(body) => reply('click', countButton(body)), reply('finish', { status: 'success' })],
    {
      api: 'responses',
      observe: ['tree', 'screenshot'],
      maxOutputTokens: 500,
      price: { input: 2, cachedInput: 0.5, output: 8 },
    },
  );

  expect(requests[0].path).toBe('/v1/responses');
  expect(sent[1]).toMatchObject({ max_output_tokens: 500, store: false });
  expect(sent[1].input).toEqual(
    expect.arrayContaining([
      reasoning,
      { type: 'function_call_output', call_id: 'click', output: expect.stringMatching(/^Done.\n\nPage: Lab/) },
    ]),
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
  expect(bench.session.usage.costUsd).toBeCloseTo((1200 * 2 + 800 * 0.5 + 200 * 8) / 1e6, 12);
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
  expect((await converse([{ status: 503, headers: AT_ONCE }, 'hang'], {}, { timeLimitMs: 4000 })).stop).toBe(
    'provider',
  );
});

test("a throttle's wait is not on the agent's clock", async ({ converse, bench }) => {
  const startedAt = performance.now();
  const { stop, durationMs } = await converse([{ status: 429, headers: { 'retry-after': '1' } }, DONE]);
  expect(performance.now() - startedAt - durationMs).toBeGreaterThan(990);
  expect([stop, bench.session.agentLog.text]).toEqual([undefined, expect.stringMatching(/Waiting 1\.\d s.*429/)]);
});

const SUCCESS = { status: 'success', answer: 'Done' };
const finishing = (ending) => completion({ tool_calls: [toolCall('finish', SUCCESS)] }, undefined, ending);
const finishingOverResponses = (incomplete) => responses.reply([responses.call('finish', SUCCESS)], { incomplete });
// For each API: a reply that was cut off, and one that was refused.
const UNFINISHED = [
  ['chat', finishing('length'), finishing('content_filter')],
  ['chat', finishing('length'), completion({ refusal: 'I cannot help with that.' })],
  [
    'json',
    completion({ content: '{"action":"finish","status":"success"} but' }, undefined, 'length'),
    finishing('content_filter'),
  ],
  ['responses', finishingOverResponses('max_output_tokens'), finishingOverResponses('content_filter')],
  ['messages', claude.reply([claude.call('finish', SUCCESS)], 'max_tokens'), claude.reply([], 'refusal')],
  [
    'openai-computer',
    responses.reply([responses.text('The total is')], { incomplete: 'max_output_tokens' }),
    responses.reply([responses.refusal('I cannot help with that.')]),
  ],
  [
    'anthropic-computer',
    claude.reply([claude.text('The total is')], 'max_tokens'),
    claude.reply([claude.text('I')], 'refusal'),
  ],
];
for (const [index, [api, cutOff, refused]] of UNFINISHED.entries()) {
  test(`a reply that is cut off is asked for again, and a refusal gives up: ${api} ${index}`, async ({
    converse,
    bench,
  }) => {
    const { sent } = await converse([cutOff, refused], { api });
    expect(JSON.stringify(sent[1])).toContain('Your reply was cut off');
    expect(bench.session.steps.map(({ error }) => /cut off|refused/.exec(error)?.[0])).toEqual(['cut off', 'refused']);
    expect(bench.session.submission.claim).toBe('failure');
  });
}

test('a target may be {x: [x, y]}, a pair or JSON in a string, and text stays text', async ({ converse, bench }) => {
  const box = await bench.stage.tabs.page.locator('#count').boundingBox();
  const [x, y] = [box.x + 5, box.y + 5];
  const targets = [{ x: [x, y] }, [x, y], JSON.stringify({ x, y })];
  await converse([
    ...targets.map((target) => calling('click', { target, modifiers: '["Shift"]' })),
    (body) => calling('fill', { target: findRef(observationIn(body), { role: 'textbox', name: 'Note' }), text: '[1]' }),
    DONE,
  ]);
  expect(bench.session.steps.flatMap(({ error }) => error ?? [])).toEqual([]);
  expect([await bench.shown(), await bench.user.getByLabel('Note').value()]).toEqual(['count 3', '[1]']);
});

test("each tool's schema requires what its action does", () => {
  for (const action of ACTIONS) {
    const missed = action.input.safeParse({}).error?.issues.map(({ path }) => path[0]) ?? [];
    expect(toolOf(action).parameters.required ?? [], action.name).toEqual(missed);
  }
});

test('a local server that cuts the prompt without a word is an error that says what to set', async ({
  bench,
  modelServer,
}) => {
  await bench.stage.tabs.page.evaluate(() => document.body.append('word '.repeat(3000)));
  const counting = (prompt_tokens) => calling('wait', { seconds: 0 }, { prompt_tokens, completion_tokens: 5 });
  const server = await modelServer((_, index) => counting(index === 0 ? 4000 : 4096));
  await expect(runModel(TASK, bench.session, clientOf(server.url).connection)).rejects.toThrow(
    /only 4096 tokens.*OLLAMA_CONTEXT_LENGTH/,
  );
  expect([bench.session.steps.length, bench.session.usage.tokens.input]).toEqual([1, 8096]);
});

const clicks = (call) => [...Array(4).fill((body) => call('click', countButton(body))), call('finish', SUCCESS)];
const thinkingCall = (name, args) => claude.reply([claude.thinking('signed'), claude.call(name, args)]);
const pagesIn = (request) => JSON.stringify(request).match(/button \\"Count/g).length;

for (const [api, call] of [
  ['chat', calling],
  ['responses', (name, args) => responses.reply([responses.reasoning('sealed'), responses.call(name, args)])],
  ['messages', thinkingCall],
]) {
  test(`over ${api}, each request goes on from the last, with the page in the call's result`, async ({
    converse,
    bench,
  }) => {
    const { sent } = await converse(clicks(call), { api });
    const lists = sent.map(({ messages, input }) => messages ?? input);
    for (const [index, list] of lists.slice(1).entries()) {
      expect(list.slice(0, lists[index].length)).toEqual(lists[index]);
      expect(JSON.stringify(list.at(-1))).toMatch(/("role":"tool"|function_call_output|tool_result).*Page: Lab/);
    }
    expect([pagesIn(sent[4]), await bench.shown()]).toEqual([5, 'count 4']);
  });
}

test('keepObservations holds where it is set, and Claude gets no thinking back after an edit', async ({ converse }) => {
  const { sent, requests } = await converse(clicks(thinkingCall), { api: 'messages', keepObservations: 2 });
  expect(sent.map(pagesIn)).toEqual([1, 2, 2, 2, 2]);
  expect(sent.map((body) => JSON.stringify(body).includes('signed'))).toEqual([false, true, false, false, false]);
  expect([requests[0].path, sent[0].cache_control]).toEqual(['/v1/messages', { type: 'ephemeral' }]);
});

test('at OpenAI a screenshot goes in the result too, and Claude at OpenRouter is asked to cache', async ({
  modelServer,
}) => {
  const server = await modelServer(({ input }) => (input ? responses.reply([]) : DONE));
  const entries = [
    { role: 'tool', callId: 'a', text: 'Done.' },
    { role: 'user', text: 'Page', image: Buffer.from('jpeg') },
  ];
  const ask = (api, endpoint) =>
    PROTOCOLS[api].ask(clientOf(server.url).client, entries, { tools: [toolOf(ACTIONS[0])], endpoint });
  await ask('responses', { provider: 'openai' });
  await ask('chat', { seller: 'openrouter', model: 'anthropic/claude' });
  const [first, second] = server.requests.map(({ body }) => body);
  expect(first).toMatchObject({
    include: ['reasoning.encrypted_content'],
    input: [{ output: [{}, { type: 'input_image' }] }],
  });
  expect(second).toMatchObject({
    cache_control: { type: 'ephemeral' },
    messages: [{ role: 'tool' }, { role: 'user' }],
  });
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

test('the history fits its limit, and keeps the goal, the page and each result with its call', () => {
  const size = fc.integer({ min: 0, max: 30_000 });
  const property = fc.property(
    fc.array(fc.tuple(size, size), { maxLength: 30 }),
    fc.integer({ min: 1000, max: 20_000 }),
    fc.constantFrom(undefined, 1, 3),
    (sizes, tokens, keptPages) => {
      const history = new History([{ role: 'user', text: 'Goal' }], keptPages);
      for (const [id, [page, result]] of sizes.entries()) {
        const entries = history.endingWith({ text: `Now\n${'é'.repeat(page)}` }, tokens);
        expect(estimateTokens(entries)).toBeLessThanOrEqual(tokens);
        expect([entries[0].text, entries.at(-1).text.slice(0, 3)]).toEqual(['Goal', 'Now']);
        expect(entries.flatMap(({ callId }) => callId ?? [])).toEqual(entries.flatMap(({ items }) => items ?? []));
        history.add([id], [{ role: 'tool', callId: id, text: 'r'.repeat(result) }]);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 20, endOnFailure: true });
});

test('a history that outgrows its limit is shortened seldom, and keeps its newest pages', () => {
  const history = new History([{ role: 'user', text: 'Goal' }]);
  let [last, edits] = [[], 0];
  for (let turn = 0; turn < 80; turn++) {
    const entries = history.endingWith({ text: `Page ${turn}\n${'o'.repeat(15_000)}` }, 110_000);
    if (last.some((entry, index) => entry.text !== entries[index]?.text)) edits++;
    if (turn > 0) expect(entries.at(-4).text.length).toBeGreaterThan(15_000);
    history.add([turn], [{ role: 'tool', callId: turn, text: 'Done.' }]);
    last = entries;
  }
  expect(edits).toBeGreaterThan(0);
  expect(edits).toBeLessThanOrEqual(5);
});

test('an action is found in any prose, whatever its strings hold', () => {
  const prose = fc.string().map((text) => text.replace(/[{}]/g, ''));
  const property = fc.property(prose, fc.string(), prose, (before, text, after) => {
    return findCall(before + JSON.stringify({ action: 'fill', args: { text } }) + after)?.args.text === text;
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
