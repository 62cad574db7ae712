import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import { openBrowserAgent } from '../fixtures/projects.ts';
import { listen } from '../sites/kit/listen.ts';
import { noteSpec, pageSpec, test } from './support/programs.ts';

/** A stand-in for OpenBrowser's server, whose "browser" is fetch. The second conversation fails midway. */
async function startStandIn() {
  const calls = [];
  let conversations = 0;
  let startUrl = '';
  const metrics = (cost) => ({
    metrics: {
      accumulated_cost: cost,
      model_name: 'dashscope/qwen',
      accumulated_token_usage: { prompt_tokens: cost * 100, completion_tokens: 1 },
    },
  });

  async function turn(message, emit) {
    if (message.startsWith('Open ')) {
      startUrl = message.slice('Open '.length);
      return emit('complete', {});
    }
    await fetch(new URL('notes', startUrl), { method: 'POST', body: new URLSearchParams({ text: 'hello' }) });
    emit('agent_event', { type: 'ActionEvent', tool_name: 'click', action: { id: 3 } });
    emit('agent_event', { type: 'ObservationEvent', success: true, image: 'data:image/png;base64,AAAA' });
    if (conversations === 2) return emit('error', { error: 'the tab crashed' });
    for (const cost of [1, 7]) emit('usage_metrics', metrics(cost));
    const [, code] = /code is (\d+)/.exec(await (await fetch(new URL('code', startUrl))).text());
    emit('agent_event', { type: 'MessageEvent', role: 'assistant', text: `The code is ${code}.` });
    emit('complete', {});
  }

  const server = createServer(async (request, response) => {
    const body = await text(request);
    const call = `${request.method} ${request.url}`;
    calls.push(body && !call.endsWith('messages') ? `${call} ${body}` : call);
    if (call.endsWith('messages')) {
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      await turn(JSON.parse(body).text, (event, data) =>
        response.write(`event: ${event}\r\ndata: ${JSON.stringify(data)}\r\n\r\n`),
      );
      return response.end();
    }
    if (call === 'POST /agent/conversations') conversations++;
    const everyReply = {
      config: { llm_configs: [{ alias: 'plus' }] },
      valid: true,
      conversation_id: `c${conversations}`,
      data: { tabs: [{ tabId: 5 }] },
      events: [{ event_type: 'usage_metrics', event_data: metrics(14) }],
    };
    response.end(JSON.stringify(everyReply));
  });
  return { ...(await listen(server)), calls };
}

test("OpenBrowser's agent is graded from the server, and never failed for want of our page", async ({
  trialOf,
  setVariables,
}) => {
  const { port, close, calls } = await startStandIn();
  setVariables({ OPENBROWSER_CHROME_UUID: 'chrome-1' });
  const agent = openBrowserAgent({ name: 'openbrowser', modelAlias: 'plus', url: `http://127.0.0.1:${port}` });
  const { row: solved, messages } = await trialOf(noteSpec, agent);
  const { row: crashed } = await trialOf(noteSpec, agent);
  const { row: unseen } = await trialOf(pageSpec, agent);
  await close();

  expect(solved).toMatchObject({
    verdict: 'pass',
    confined: false,
    selfReported: true,
    steps: 1,
    costUsd: 1,
    tokens: { input: 700 },
  });
  expect(crashed).toMatchObject({
    verdict: 'partial',
    reason: 'agent_crash',
    costUsd: 2,
    error: expect.stringContaining('the tab crashed'),
  });
  expect(unseen.verdict).toBe('ungraded');
  expect(JSON.stringify(messages)).not.toContain('base64');
  expect(calls.slice(0, 9)).toEqual([
    'GET /health',
    'GET /api/config',
    'GET /browsers/chrome-1/valid',
    'POST /agent/conversations {"model_alias":"plus","browser_id":"chrome-1"}',
    'POST /agent/conversations/c1/messages',
    'POST /agent/conversations/c1/messages',
    'GET /tabs?browser_id=chrome-1&conversation_id=c1&managed_only=true',
    'POST /tabs?action=close&browser_id=chrome-1&conversation_id=c1&tab_id=5',
    'DELETE /agent/conversations/c1',
  ]);
});
