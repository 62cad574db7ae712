import { expect } from '@playwright/test';
import { anthropicTool } from '../engine/agents/computer-use/anthropic.ts';
import { test } from './support/bench.ts';
import { findRef } from './support/model-server.ts';
import { calling, claude, responses } from './support/replies.ts';

async function centreOf({ stage }, selector) {
  const { x, y, width, height } = await stage.tabs.page.locator(selector).boundingBox();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}
const actionsOf = ({ session }) => session.steps.map(({ action, error }) => (error ? `${action}!` : action));

test("OpenAI's computer tool works the page, one action or several a call", async ({ bench, converse }) => {
  const [note, ask, chip, tray] = await Promise.all(
    ['[name=text]', '#ask', '#chip', '#tray'].map((selector) => centreOf(bench, selector)),
  );
  const call = (id, fields) => responses.reply([responses.computer(`call-${id}`, fields)], { id });
  const { sent } = await converse(
    [
      call('r1', {
        pending_safety_checks: [{ id: 'check' }],
        actions: [
          { type: 'click', button: 'left', ...note },
          { type: 'type', text: 'old' },
          { type: 'keypress', keys: ['CTRL', 'A'] },
          { type: 'type', text: 'new' },
        ],
      }),
      call('r2', { action: { type: 'click', ...ask } }),
      call('r3', {
        actions: [
          { type: 'keypress', keys: ['ESC'] },
          { type: 'drag', path: [chip, note, tray] },
          { type: 'fly' },
          { type: 'wait' },
        ],
      }),
      responses.reply([responses.reasoning('no words follow')]),
      responses.reply([responses.text('INFEASIBLE: no such thing')]),
    ],
    { api: 'openai-computer', computerTool: 'computer_use_preview' },
  );

  expect(sent[0].tools).toEqual([
    { type: 'computer_use_preview', display_width: 1280, display_height: 720, environment: 'browser' },
  ]);
  expect(sent[1]).toMatchObject({
    previous_response_id: 'r1',
    input: [
      {
        type: 'computer_call_output',
        call_id: 'call-r1',
        output: { type: 'computer_screenshot' },
        acknowledged_safety_checks: [{ id: 'check' }],
      },
    ],
  });
  expect(sent[2].input[1].content).toContain('shows a dialog: "Your name?"');
  expect(sent[3].input[1].content).toContain('An action failed');
  expect(actionsOf(bench)).toEqual([
    'click',
    'type',
    'press',
    'type',
    'click',
    'dialog',
    'drag',
    'computer!',
    'no_action!',
    'finish',
  ]);
  expect([await bench.user.getByLabel('Note').value(), await bench.shown()]).toEqual(['new', 'dropped']);
  expect([bench.session.submission.claim, bench.session.usage.tokens.input]).toEqual(['infeasible', 5000]);
});

for (const computerTool of ['computer_20251124', 'computer_toolset_20260801']) {
  test(`Anthropic's ${computerTool} works the page`, async ({ bench, converse }) => {
    const isToolset = computerTool.includes('toolset');
    const { x, y } = await centreOf(bench, '#count');
    const using = (action, input = {}) =>
      claude.reply([
        isToolset ? claude.call(action, input, 'computer') : claude.call('computer', { action, ...input }),
      ]);
    const { sent, requests } = await converse(
      [
        using('double_click', { coordinate: [x, y] }),
        using('key', { text: 'Return', repeat: 2 }),
        using('cursor_position'),
        using('zoom', { region: [0, 0, 100, 50] }),
        using('left_click', { coordinate: [9000, 0] }),
        using('scroll', { coordinate: [x, y], scroll_direction: 'down', scroll_amount: 3 }),
        claude.reply([claude.text('4')]),
      ],
      { api: 'anthropic-computer', ...(!isToolset && { computerTool }) },
    );

    const results = sent.at(-1).messages.flatMap(({ content }) => content.filter(({ type }) => type === 'tool_result'));
    expect([requests[0].path, requests[0].headers['anthropic-beta'], requests[0].headers.authorization]).toEqual([
      '/v1/messages',
      `${isToolset ? '' : 'computer-use-2025-11-24,'}context-management-2025-06-27`,
      'Bearer none',
    ]);
    expect(results.map(({ is_error }) => is_error)).toEqual([false, false, false, false, true, false]);
    expect([results[2].content[0].text, results[2].toolset_name]).toEqual([
      `X=${x}, Y=${y}`,
      isToolset ? 'computer' : undefined,
    ]);
    // Anthropic clears old screenshots itself, since it refuses a conversation that we have edited.
    expect(sent.at(-1).messages.slice(0, -2)).toEqual(sent.at(-2).messages);
    expect(sent[0]).toMatchObject({
      tools: [{ type: computerTool }],
      cache_control: { type: 'ephemeral' },
      context_management: { edits: [{ trigger: { type: 'input_tokens' } }] },
    });
    expect([await bench.shown(), await bench.stage.tabs.page.evaluate(() => scrollY)]).toEqual(['count 4', 300]);
    expect([bench.session.submission, bench.session.usage.tokens]).toEqual([
      { claim: 'success', answer: '4' },
      { input: 119, output: 7, cached: 35, cacheCreation: 14, reasoning: 0 },
    ]);
  });
}

test("Anthropic's browser toolset works the page by refs and points, and its tabs", async ({ bench, converse }) => {
  const point = { type: 'coordinate', ...(await centreOf(bench, '#count')) };
  const using = (...calls) => claude.reply(calls.map(([name, input = {}]) => claude.call(name, input, 'browser')));
  const { sent } = await converse(
    [
      using(['read_page']),
      ({ messages }) => {
        const tree = messages.at(-1).content[0].content[0].text;
        const ref = (role, name) => ({ type: 'ref', ref: findRef(tree, { role, name }) });
        return using(
          ['form_input', { target: ref('textbox', 'Note'), value: 'abc' }],
          ['key', { text: 'End BackSpace' }],
          ['double_click', { target: ref('button', 'Count') }],
          ['new_tab'],
          ['left_click', { target: point, tab_id: 'tab_1' }],
          ['close_tab', { tab_id: 'tab_2' }],
          ['screenshot'],
          ['javascript_exec', { text: '1' }],
        );
      },
      claude.reply([claude.text('Done')]),
    ],
    { api: 'anthropic-computer', computerTool: 'browser_toolset_20260801' },
  );

  const results = sent[2].messages.at(-1).content;
  expect(sent[0].tools).toMatchObject([
    { type: 'browser_toolset_20260801', configs: { javascript_exec: { enabled: false } } },
  ]);
  expect(results.map(({ is_error }) => is_error)).toEqual([...Array(7).fill(false), true]);
  expect(results[3]).toMatchObject({
    toolset_name: 'browser',
    content: [
      {
        tabs: [
          { tab_id: 'tab_1', title: 'Lab' },
          { tab_id: 'tab_2', active: true },
        ],
        state_changes: [{ type: 'tab_opened', tab_id: 'tab_2' }],
      },
    ],
  });
  expect(results[6].content).toMatchObject([{ type: 'image' }, { type: 'browser_state', tabs: [{ active: true }] }]);
  expect([await bench.user.getByLabel('Note').value(), await bench.shown()]).toEqual(['ab', 'count 3']);
});

test('Claude 4 gets the older tool, and keepObservations bounds its screenshots', () => {
  const declared = anthropicTool({ endpoint: { model: 'claude-sonnet-4-6' }, options: { keepObservations: 2 } }, {});
  const two = { type: 'tool_uses', value: 2 };
  expect(declared).toMatchObject({
    tools: [{ type: 'computer_20251124' }],
    context_management: { edits: [{ trigger: two, keep: two }] },
  });
});

test('a model that answers on a 0–1000 grid hits its target', async ({ bench, converse }) => {
  const { x, y } = await centreOf(bench, '#count');
  const onGrid = [(x / 1280) * 1000, (y / 720) * 1000].map(Math.round);
  const clicks = [{ x: onGrid[0], y: onGrid[1] }, onGrid, [1000, 1000]].map((target) => calling('click', { target }));
  const { sent } = await converse([...clicks, calling('finish', { status: 'success' })], {
    observe: ['screenshot'],
    coordinates: 'grid',
  });
  expect(sent[0].messages[0].content).toContain('from 0 to 1000');
  expect([await bench.shown(), actionsOf(bench)]).toEqual(['count 2', ['click', 'click', 'click', 'finish']]);
});
