import { once } from 'node:events';
import { request } from 'node:http';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { test as base, expect } from '@playwright/test';
import { serveMcp } from '../engine/agents/command/mcp-server.ts';
import { ACTIONS } from '../engine/browser/actions/registry.ts';
import { TASK } from './support/bench.ts';

const SCHEMA = { type: 'array', items: { type: 'string' } };
const HEADERS = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };

/** The protocol alone, with no browser; own-agents.test.ts has a client that works a page. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  serve: async ({}, use) => {
    const opened = [];
    await use(async (task = {}) => {
      const calls = [];
      const act = async (...call) => ({ ok: true, text: `Call ${calls.push(call)}.` });
      const session = { actions: ACTIONS, signal: new AbortController().signal, act };
      const endpoint = await serveMcp({ ...TASK, answerSchema: SCHEMA, ...task }, session);
      opened.push(endpoint);
      const rpc = async (method, params, headers) => {
        const sent = request(endpoint.url, { method: 'POST', headers: { ...HEADERS, ...headers } });
        const [reply] = await once(sent.end(JSON.stringify({ jsonrpc: '2.0', id: 1, method, params })), 'response');
        return { status: reply.statusCode, ...JSON.parse((await reply.toArray()).join('')) };
      };
      return { url: new URL(endpoint.url), calls, rpc };
    });
    for (const { close } of opened) await close();
  },
});

test('a client of 2026-07-28 learns all of the task from its first result, and only from that', async ({ serve }) => {
  const { url, calls } = await serve();
  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode: { pin: '2026-07-28' } } });
  await client.connect(new StreamableHTTPClientTransport(url));
  expect(client.getNegotiatedProtocolVersion()).toBe('2026-07-28');
  const { content } = await client.callTool({ name: 'inspect', arguments: { find: 'x' } });
  for (const fact of [TASK.goal, TASK.today, TASK.ending, JSON.stringify(SCHEMA), 'finish'])
    expect(content.at(-1).text).toContain(fact);
  expect((await client.callTool({ name: 'inspect' })).content).toEqual([{ type: 'text', text: 'Call 2.' }]);
  expect((await client.listTools()).tools.find(({ name }) => name === 'finish').description).toContain('"array"');
  expect(calls[0]).toEqual(['inspect', { find: 'x' }]);
  await client.close();
});

test('each earlier protocol is answered in kind', async ({ serve }) => {
  const { rpc } = await serve();
  for (const protocolVersion of ['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25']) {
    const hello = { protocolVersion, capabilities: {}, clientInfo: { name: 'test', version: '1' } };
    expect((await rpc('initialize', hello)).result).toMatchObject({ protocolVersion });
    expect((await rpc('tools/list', {}, { 'mcp-protocol-version': protocolVersion })).result.tools).toHaveLength(
      ACTIONS.length,
    );
  }
});

test('tools say that they do no lasting harm, unless the trial reaches real sites', async ({ serve }) => {
  const namesWith = async (hint, task) => {
    const { tools } = (await (await serve(task)).rpc('tools/list')).result;
    // A hint that is left out counts as true, but for readOnlyHint.
    return tools.filter(({ annotations }) => annotations[hint] !== false).map(({ name }) => name);
  };
  expect(await namesWith('readOnlyHint')).toEqual(['read_file', 'inspect', 'extract', 'screenshot', 'ask_user']);
  expect([await namesWith('destructiveHint'), await namesWith('openWorldHint')]).toEqual([[], []]);
  for (const hint of ['destructiveHint', 'openWorldHint'])
    expect(await namesWith(hint, { reachesWeb: true })).toContain('click');
});

test("another site's page is refused, by its origin or its host", async ({ serve }) => {
  const { rpc, calls, url } = await serve();
  const statusWith = async (headers) => (await rpc('tools/call', { name: 'inspect' }, headers)).status;
  for (const origin of ['https://example.test', 'http://lab.localhost', 'null'])
    expect(await statusWith({ origin }), origin).toBe(403);
  expect([await statusWith({ host: `example.test:${url.port}` }), calls]).toEqual([403, []]);
  expect(await statusWith({ origin: url.origin })).toBe(200);
});
