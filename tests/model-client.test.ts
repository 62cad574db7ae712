import { execFile } from 'node:child_process';
import { createServer } from 'node:http';
import { promisify } from 'node:util';
import { expect, mergeTests } from '@playwright/test';
import { EndpointFailure } from '../engine/agents/model/failure.ts';
import { costOf, priceAt, retirementOf } from '../engine/agents/model/prices.ts';
import { PROVIDERS } from '../engine/agents/model/providers.ts';
import { Throttle } from '../engine/agents/model/throttle.ts';
import { readUsage } from '../engine/agents/model/usage.ts';
import { assertPriced } from '../fixtures/preflight.ts';
import { anthropic, dashscope, openai, openrouter } from '../fixtures/projects.ts';
import config from '../playwright.config.ts';
import { listen } from '../sites/kit/listen.ts';
import { test as withServer } from './support/bench.ts';
import { test as withFiles } from './support/files.ts';
import { clientOf } from './support/model-client.ts';
import { completion } from './support/model-server.ts';
import { ROOT } from './support/run.ts';

const test = mergeTests(withServer, withFiles);
const OK = completion({ content: 'ok' });
const refusing = (status, error, headers = {}) => ({ status, headers, body: { error } });
const QUOTA = 'You exceeded your current quota, please check your plan and billing details.';
const gemini = (message, ...details) => ({
  status: 429,
  body: [{ error: { code: 429, message, status: 'RESOURCE_EXHAUSTED', details } }],
});
const DASHSCOPE = refusing(429, {
  code: 'insufficient_quota',
  message: `${QUOTA} For details, see: https://help.aliyun.com/zh/model-studio/error-code#token-limit`,
});
/** Each wait is up to a tenth longer than was asked. */
const about = (seconds) => ({ asymmetricMatch: (ms) => ms >= seconds * 1000 - 500 && ms <= seconds * 1100 + 2 });

for (const [name, reply, seconds] of [
  ["DashScope's limit by the minute", DASHSCOPE, 1],
  ["Gemini's delay in its message", gemini(`${QUOTA}\nPlease retry in 30.638054576s.`), 30.64],
  ["Gemini's delay in its details", gemini(QUOTA, { retryDelay: '59s' }), 59],
  ["OpenAI's delay in its message", refusing(429, { message: 'Please try again in 1m12.5s.' }), 72.5],
  ['a Retry-After of over a minute', refusing(429, {}, { 'retry-after': '200' }), 200],
]) {
  test(`${name} is waited out, and is no retry`, async ({ modelServer }) => {
    const server = await modelServer((_, index) => (index === 0 ? reply : OK));
    const { ask, waits } = clientOf(server.url, { options: { retries: 0 } });
    expect([await ask(), waits]).toEqual([OK, [about(seconds)]]);
  });
}

test('a throttle that does not end is waited for ever longer, up to maxWaitMs in all', async ({ modelServer }) => {
  const { ask, waits } = clientOf((await modelServer(() => DASHSCOPE)).url, { options: { maxWaitMs: 200_000 } });
  await expect(ask()).rejects.toThrow(/token-limit.*fewer workers/);
  expect(waits).toEqual([1, 2, 4, 8, 16, 32, 60, 60].map(about));
});

test("one process's throttle holds back another's first request, to that model alone", async ({ modelServer }) => {
  const server = await modelServer(() => OK);
  const { ask, waits, connection } = clientOf(server.url);
  const { throttleFolder, endpoint } = connection;
  const worker = `import { Throttle } from './engine/agents/model/throttle.ts';
    new Throttle(...${JSON.stringify([throttleFolder, endpoint])}).hold(300_000);`;
  await promisify(execFile)(process.execPath, ['--import=tsx', '--input-type=module', '-e', worker], { cwd: ROOT });
  expect(new Throttle(throttleFolder, { ...endpoint, model: 'other' }).remainingMs).toBe(0);
  await ask();
  expect(waits).toEqual([{ asymmetricMatch: (ms) => ms > 240_000 }]);
});

test('a throttle is told to the other workers', async ({ modelServer }) => {
  const server = await modelServer((_, index) => (index === 0 ? refusing(429, {}, { 'retry-after': '90' }) : OK));
  const seen = [];
  const { ask, connection } = clientOf(server.url, {
    onWait: () => seen.push(new Throttle(connection.throttleFolder, connection.endpoint).remainingMs > 60_000),
  });
  await ask();
  expect(seen).toEqual([true]);
});

for (const [name, reply, kind] of [
  ["OpenAI's empty account", refusing(429, { code: 'insufficient_quota', message: QUOTA }), 'quota'],
  ["Gemini's daily quota", gemini(QUOTA, { violations: [{ quotaId: 'GenerateRequestsPerDayPerProject' }] }), 'quota'],
  ['a wait of an hour', refusing(429, {}, { 'retry-after': '3600' }), 'throttle'],
  ['a request above the limit for a minute', refusing(429, { message: 'Request too large for gpt (TPM)' }), 'overflow'],
  [
    "Gemini's overflow",
    refusing(400, { message: 'The input token count (34000) exceeds the maximum number of tokens allowed (32768).' }),
    'overflow',
  ],
  ["Anthropic's empty account", refusing(400, { message: 'Your credit balance is too low' }), 'quota'],
  ['a field that a gateway lacks', refusing(400, { message: 'context_management: not permitted' }), 'request'],
  ["Gemini's bad key", refusing(400, { message: 'API key not valid. Please pass a valid API key.' }), 'key'],
]) {
  test(`${name} is not waited for`, async ({ modelServer }) => {
    const { ask, waits } = clientOf((await modelServer(() => reply)).url);
    expect([await ask().catch(({ failure }) => failure.kind), waits]).toEqual([kind, []]);
  });
}

test('Retry-After is read as seconds or a date, and retry-after-ms wins', () => {
  const read = (headers) => new EndpointFailure('', { headers: new Headers(headers) }).waitMs;
  expect([{ 'retry-after': '2' }, { 'retry-after': '2', 'retry-after-ms': '50' }, {}].map(read)).toEqual([
    2000,
    50,
    undefined,
  ]);
  expect(read({ 'retry-after': new Date(Date.now() + 60_000).toUTCString() })).toBeGreaterThan(30_000);
});

test("a retired model's error says since when, and what to set", async ({ modelServer }) => {
  const server = await modelServer(() =>
    refusing(404, { type: 'not_found_error', message: 'model: claude-sonnet-4-5' }),
  );
  const { ask } = clientOf(server.url, { endpoint: { seller: 'anthropic', model: 'claude-sonnet-4-5' } });
  await expect(ask('messages')).rejects.toThrow(/retired from 2026-11-30\. Set THE_MODEL.*such as claude-sonnet-5-5/);
});

test('the built-in aliases and the suggested models have a price, and no date of retirement', async () => {
  const aliases = config.projects
    .map(({ metadata }) => metadata.skidpad)
    .flatMap(({ baseUrl, model }) =>
      Object.entries(PROVIDERS).flatMap(([name, one]) =>
        one.baseUrl === baseUrl && one.keyVariable ? [[name, model]] : [],
      ),
    );
  const suggested = Object.entries(PROVIDERS).flatMap(([name, { currentModel }]) =>
    currentModel ? [[name, currentModel]] : [],
  );
  expect(aliases.length).toBeGreaterThan(2);
  const isSound = ([provider, model]) => priceAt(provider, model, new Map()) && !retirementOf(provider, model);
  expect([...aliases, ...suggested].filter((one) => !isSound(one))).toEqual([]);
});

test("each maker's own API is the default at its own URL alone", () => {
  const elsewhere = { baseUrl: 'http://127.0.0.1/v1' };
  const projects = [openai, anthropic, dashscope].flatMap((alias) => [alias('a', 'm'), alias('a', 'm', elsewhere)]);
  expect([...projects, openai('a', 'm', { api: 'chat' })].map(({ metadata }) => metadata.skidpad.options.api)).toEqual([
    ...['responses', 'chat', 'messages', 'chat', 'chat', 'chat', 'chat'],
  ]);
});

test("usage counts Gemini's thinking and cache writes, and prefers the cost that is reported", () => {
  const price = { input: 2, output: 10, cachedInput: 0.2, cacheWrite: 2.5 };
  const microdollars = (usage, at = price) => Math.round(readUsage(usage, at).costUsd * 1e6);
  const plain = { prompt_tokens: 400, completion_tokens: 24 };
  expect(readUsage({ ...plain, total_tokens: 996 }, price).tokens).toMatchObject({ output: 596, reasoning: 572 });
  const written = {
    input_tokens: 100,
    output_tokens: 0,
    cache_creation_input_tokens: 1000,
    cache_read_input_tokens: 50,
  };
  expect(microdollars(written)).toBe(200 + 2500 + 10);
  expect(
    microdollars({ input_tokens: 1100, output_tokens: 0, input_tokens_details: { cache_write_tokens: 1000 } }),
  ).toBe(2700);
  expect([microdollars({ ...plain, cost: 0.5 }), readUsage({ ...plain, cost: 0.5 }, undefined).costUsd]).toEqual([
    500_000, 0.5,
  ]);
  expect(microdollars({ ...plain, cost: 0.1, is_byok: true, cost_details: { upstream_inference_cost: 2 } })).toBe(
    2_100_000,
  );
  expect(readUsage({ prompt_tokens: 4 }, price)).toEqual({ tokens: null, costUsd: null });
});

test('a long prompt is priced at its tier, and DashScope in China at its own prices', ({ setVariables }) => {
  const price = { input: 1, output: 0, tiers: [{ aboveTokens: 1e6, input: 3, output: 0 }] };
  const costs = [1e6, 2e6].map((input) => costOf({ input, output: 0, cached: 0, cacheCreation: 0 }, price));
  expect(costs).toEqual([1, 6]);
  const priceOfPlus = () => dashscope('plus', 'qwen3.7-plus').metadata.skidpad.options.price;
  const abroad = priceOfPlus();
  setVariables({ SKIDPAD_PLUS_BASE_URL: PROVIDERS.dashscopeChina.baseUrl });
  expect(priceOfPlus().input).toBeLessThan(abroad.input);
  expect(abroad.tiers[0].input).toBeGreaterThan(abroad.input);
});

test('under a cost cap, only a provider that reports its costs may serve a model with no price', () => {
  expect(() => assertPriced(openrouter('a', 'maker/unlisted'))).not.toThrow();
  expect(() => assertPriced(openai('a', 'unlisted'))).toThrow('no known price');
});

test("a judge's reply that was cut off holds no verdict, and is paid for", async ({ modelServer }) => {
  const server = await modelServer(() =>
    completion({ content: 'It says {"verdict":"pass"}, but' }, undefined, 'length'),
  );
  const { consult } = openai('a', 'm', { baseUrl: server.url }).use.agent;
  expect(await consult({ instructions: 'Rule.', text: 'A trial' })).toMatchObject({
    text: '(The reply was cut off.)',
    tokens: { input: 1000 },
  });
});

test('HTTPS_PROXY is asked for a tunnel, and is shown no key', async ({ setVariables }) => {
  const seen = [];
  const note = ({ method, url, headers }) => seen.push([method, url, headers.authorization]);
  const server = createServer((request, response) => {
    note(request);
    response.writeHead(403).end();
  }).on('connect', (request, socket) => {
    note(request);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  const proxy = await listen(server);
  setVariables({ https_proxy: `http://127.0.0.1:${proxy.port}`, no_proxy: '', NO_PROXY: '' });
  const { consult } = openai('a', 'm', { baseUrl: 'https://model.invalid/v1', retries: 0 }).use.agent;
  await expect(consult({ instructions: 'Hi', text: 'Hi' })).rejects.toThrow('HTTPS_PROXY');
  expect(seen).toEqual([['CONNECT', 'model.invalid:443', undefined]]);
  await proxy.close();
});

test('a reply that cannot be used is paid for too', async ({ modelServer }) => {
  const server = await modelServer((_, index) => (index === 0 ? { ...OK, error: { code: 502 } } : OK));
  const { ask, spent } = clientOf(server.url);
  await ask();
  expect(spent.map(({ tokens }) => tokens.input)).toEqual([1000, 1000]);
});

test('HTTP_PROXY carries a call to another machine, and none to this one', async ({ modelServer, setVariables }) => {
  const carried = [];
  const proxy = await listen(
    createServer((request, response) => {
      carried.push(request.url);
      response.end(JSON.stringify(completion({ content: 'by proxy' })));
    }),
  );
  setVariables({ http_proxy: '', HTTP_PROXY: `127.0.0.1:${proxy.port}`, no_proxy: '', NO_PROXY: '' });
  const ask = async (baseUrl) =>
    (await openai('a', 'm', { baseUrl, retries: 0 }).use.agent.consult({ instructions: 'Hi', text: 'Hi' })).text;
  expect([await ask('http://model.invalid/v1'), await ask((await modelServer(() => OK)).url)]).toEqual([
    'by proxy',
    'ok',
  ]);
  expect(carried).toEqual(['http://model.invalid/v1/chat/completions']);
  await proxy.close();
});
