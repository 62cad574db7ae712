import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import { closingWordsIn } from '../engine/agents/adapters/openbrowser-events.ts';
import { openBrowserAgent } from '../fixtures/projects.ts';
import { listen } from '../sites/kit/listen.ts';
import { noteSpec, pageSpec, test } from './support/programs.ts';

const FINISH = (literal, message) => ({
  type: 'ActionEvent',
  tool_name: 'finish',
  summary: 'Report the code',
  action: `message=${literal} kind='FinishAction'`,
  text: `Summary: Report the code\n\nReasoning:\nIt is not 1111, and not 2222.\n\nFinish with message:\n${message}`,
});

/**
 * A stand-in for OpenBrowser's server, whose "browser" is fetch, with events as its visualizer makes them. The first
 * conversation asks for help, and the second fails midway.
 */
async function startStandIn() {
  const calls = [];
  const heard = [];
  let conversations = 0;
  let startUrl = '';
  const metrics = (cost) => ({
    metrics: {
      accumulated_cost: cost,
      model_name: 'dashscope/qwen',
      accumulated_token_usage: { prompt_tokens: cost * 100, completion_tokens: 1, cache_read_tokens: 50 },
    },
  });

  async function turn(message, emit) {
    heard.push(message);
    const complete = (cost, fields) => {
      emit('usage_metrics', metrics(cost));
      emit('complete', { message: 'Conversation completed', ...fields });
    };
    if (message.startsWith('Open ')) {
      startUrl = message.slice('Open '.length);
      emit('agent_event', FINISH("'It is open.'", 'It is open.'));
      return complete(1);
    }
    if (heard.length === 2) return complete(2, { needs_user_help: true, help_request: 'Which note?' });
    await fetch(new URL('notes', startUrl), { method: 'POST', body: new URLSearchParams({ text: 'hello' }) });
    emit('agent_event', { type: 'ActionEvent', tool_name: 'mouse', action: "action='click' kind='MouseAction'" });
    emit('agent_event', { type: 'ObservationEvent', success: true, image: 'data:image/png;base64,AAAA' });
    if (conversations === 2) return emit('error', { type: 'error', message: 'the tab crashed' });
    const [, code] = /code is (\d+)/.exec(await (await fetch(new URL('code', startUrl))).text());
    emit('agent_event', FINISH(`'${code}'`, code));
    emit('agent_event', { type: 'ObservationEvent', tool_name: 'finish', text: '' });
    complete(7);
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
      events: [{ event_type: 'usage_metrics', event_data: metrics(1) }],
    };
    response.end(JSON.stringify(everyReply));
  });
  return { ...(await listen(server)), calls, heard };
}

test("OpenBrowser's agent is graded from the server, and never failed for want of our page", async ({
  trialOf,
  setVariables,
}) => {
  const { port, close, calls, heard } = await startStandIn();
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
    steps: 4,
    answer: expect.stringMatching(/^\d+$/),
    costUsd: 1,
    tokens: { input: 700, cached: 50 },
  });
  expect(crashed).toMatchObject({
    verdict: 'partial',
    reason: 'agent_crash',
    // The server has the cost of opening the page alone.
    costUsd: null,
    error: expect.stringContaining('the tab crashed'),
  });
  expect(heard.slice(1, 3)).toEqual([
    expect.stringMatching(/^Save the note.*\nToday is .*\nWhen you stop/),
    expect.stringContaining('nothing to add'),
  ]);
  expect(unseen.verdict).toBe('ungraded');
  expect(JSON.stringify(messages)).not.toContain('base64');
  expect(calls.slice(0, 10)).toEqual([
    'GET /health',
    'GET /api/config',
    'GET /browsers/chrome-1/valid',
    'POST /agent/conversations {"model_alias":"plus","browser_id":"chrome-1"}',
    ...Array(3).fill('POST /agent/conversations/c1/messages'),
    'GET /tabs?browser_id=chrome-1&conversation_id=c1&managed_only=true',
    'POST /tabs?action=close&browser_id=chrome-1&conversation_id=c1&tab_id=5',
    'DELETE /agent/conversations/c1',
  ]);
});

test('closing words are what the agent told the user, without its reasoning', () => {
  const message = (text) => ({ type: 'MessageEvent', role: 'assistant', text });
  const cases = [
    [FINISH("'Paris'", 'Paris'), 'Paris'],
    [FINISH(String.raw`"It's\nParis"`, "It's\nParis"), "It's\nParis"],
    [
      FINISH(String.raw`'Finish with message:\n\xa3\'5"'`, 'Finish with message:\n£\'5"'),
      'Finish with message:\n£\'5"',
    ],
    [{ ...FINISH('', 'Paris'), action: undefined }, 'Paris'],
    [
      { type: 'ActionEvent', tool_name: 'finish', text: 'Thought:\nLyon?\n\nFunction call:\n- finish (c1)\n' },
      undefined,
    ],
    [message('Paris\n\nReasoning:\n- Not Lyon.\n'), 'Paris'],
    [message('[no text content]'), undefined],
    [{ ...message('Find the capital.'), role: 'user' }, undefined],
  ];
  expect(cases.map(([event]) => closingWordsIn(event))).toEqual(cases.map(([, words]) => words));
});
