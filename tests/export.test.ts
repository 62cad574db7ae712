import { expect } from '@playwright/test';
import { findRef } from './support/model-server.ts';
import { LAB, test } from './support/run.ts';

test('references export as conversations or steps, by verdict, without the held-out unless asked', async ({
  shell,
}) => {
  const env = { SKIDPAD_RUN: 'data', SKIDPAD_SCREENSHOTS: 'off' };
  await shell.playwright(
    ['test', 'lab/note', 'replay/code', '--project=reference', '--project=sloppy', '--workers=1'],
    { cwd: LAB, env },
  );
  const exported = async (...args) =>
    (await shell.skidpad(['export', 'data', '--out=-', ...args])).stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  const [{ messages, tools }, ...others] = await exported();
  expect(others).toEqual([]);
  expect(messages.map(({ role }) => role).join(' ')).toBe(
    `system user ${'user assistant tool '.repeat(3)}user assistant`,
  );
  expect(messages[1].content).toMatch(/^Goal: Save the note.*\nToday is Monday, 2026-05-04/);
  const calls = messages.flatMap(({ tool_calls = [] }) => tool_calls.map((call) => call.function));
  expect(tools.map((tool) => tool.function.name)).toEqual(expect.arrayContaining(calls.map(({ name }) => name)));
  // Each call can be made from the page just before it.
  expect(JSON.parse(calls[0].arguments).target).toBe(findRef(messages[2].content, { role: 'textbox', name: 'Note' }));
  expect(messages.at(-2).content).toContain(JSON.parse(calls[3].arguments).answer);

  const steps = await exported('--format=steps', '--verdict=pass,partial', '--include-held-out');
  expect(steps.map(({ kind, scenario, verdict, steps }) => [kind, scenario, verdict, steps.length])).toEqual([
    ['scripted', 'lab/note', 'pass', 4],
    ['scripted', 'replay/code', 'pass', 2],
    ['scripted', 'lab/note', 'partial', 3],
  ]);
  const none = await shell.skidpad(['export', 'data', '--verdict=error']);
  expect([none.status, none.output]).toEqual([2, expect.stringContaining('Nothing to export')]);
});
