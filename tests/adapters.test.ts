import { execFile } from 'node:child_process';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { agentBrowserAgent, browserUseAgent, dashscope, playwrightMcpAgent, stagehandAgent } from '../config.ts';
import { projectIdentity } from '../fixtures/runs/project-identity.ts';
import { calling, completion, startModelServer } from './support/model-server.ts';
import { test } from './support/programs.ts';
import { responses } from './support/replies.ts';
import { IS_WINDOWS, ROOT } from './support/run.ts';

// The real tools are in tests/peers. This one prints its arguments, and then as many dots as the last one says.
const TOOL = {
  'tool/main.js': 'console.log(process.argv.slice(2).join("|") + ".".repeat(Number(process.argv.at(-1)) || 0))',
  'tool/skill-data/core/SKILL.md': 'The guide.',
  'outside.txt': 'Not for the model.',
};

/** Runs a command-line adapter with no browser, and gives its protocol lines and the model's requests. */
async function work(root, replies, setup = {}) {
  const server = await startModelServer((_, turn) => replies[turn] ?? replies.at(-1));
  const folder = join(root, 'tool');
  const given = JSON.stringify({ folder, entry: join(folder, 'main.js'), api: 'chat', contextTokens: 1000, ...setup });
  const env = {
    ...{ PATH: process.env.PATH, OPENAI_BASE_URL: server.url, OPENAI_API_KEY: 'none' },
    ...{ AGENT_PROMPT: 'Goal: Look.', AGENT_FOLDER: folder, AGENT_MODEL: 'scripted' },
  };
  const [error, printed] = await new Promise((resolve) =>
    execFile(process.execPath, [join(ROOT, 'adapters/agent-browser.js'), given], { env }, (...ending) =>
      resolve(ending),
    ).stdin.end(JSON.stringify({ cdpUrl: 'ws://unused', startUrl: 'http://lab.localhost/', maxSteps: 1 })),
  );
  await server.close();
  const lines = (printed.match(/^\{.*/gm) ?? []).map((line) => JSON.parse(line));
  return {
    error,
    lines,
    done: lines.find(({ type }) => type === 'done'),
    sent: server.requests.map(({ body }) => body),
  };
}

test('a model works a tool over Responses, keeps its reasoning, and reports its usage', async ({ project }) => {
  const { lines, sent } = await work(
    project(TOOL),
    [
      responses.reply([responses.reasoning('sealed'), responses.call('run', { args: ['fill', 'a "b"; c'] })]),
      responses.reply([responses.text('INFEASIBLE: sold out')]),
    ],
    { api: 'responses' },
  );
  const usage = { type: 'usage', input: 1000, output: 100, cached: 400 };
  expect(lines).toEqual([usage, usage, { type: 'done', status: 'success', answer: 'INFEASIBLE: sold out' }]);
  expect(sent[0].instructions).toContain('The guide.');
  expect(sent[1].input).toMatchObject([
    { content: [{ text: 'Goal: Look.' }] },
    { encrypted_content: 'sealed' },
    { type: 'function_call' },
    { call_id: 'run', output: 'fill|a "b"; c\n' },
  ]);
});

test('bad calls are answered, old results make room, and a reply that is cut off claims nothing', async ({
  project,
}) => {
  const long = calling('run', { args: ['2000'] });
  const { done, sent } = await work(project(TOOL), [
    ...[calling('read_file', { path: '../outside.txt' }), calling('run', '{"args":'), long, long],
    completion({ content: 'The answer is' }, undefined, 'length'),
  ]);
  const results = ({ messages }) => messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
  expect(results(sent[2])).toEqual([expect.stringContaining('Only files in'), expect.stringContaining('SyntaxError')]);
  expect(results(sent[4]).map((text) => text.includes('left out'))).toEqual([true, true, true, false]);
  expect(done.status).toBe('failure');
});

test('a model that only reads is ended, with no claim', async ({ project }) => {
  const { error, done, sent } = await work(project(TOOL), [calling('read_file', { path: 'main.js' })]);
  expect([error, done, sent.length]).toEqual([null, undefined, 5]);
});

test("a user's command finds the tool, and claims nothing when it fails", async ({ project }) => {
  test.skip(IS_WINDOWS, 'It needs a POSIX shell.');
  const root = project(TOOL);
  expect((await work(root, [], { command: 'agent-browser get "a b"' })).done.answer).toBe('get|a b');
  const { error, done } = await work(root, [], { command: 'echo Done; exit 3' });
  expect([error.message, done]).toEqual([expect.stringContaining('ended with code 3'), undefined]);
});

test('what is missing or too old stops the run with its fix', ({ project, setVariables }) => {
  test.skip(IS_WINDOWS, 'Its interpreters are shell scripts.');
  const root = project({
    'node_modules/agent-browser/package.json': '{ "version": "0.9.0" }',
    'node_modules/@playwright/mcp/package.json': '{ "version": "0.0.100" }',
    node: '#!/bin/sh\necho v22.9.0',
    python: '#!/bin/sh\n[ "$1" = --version ] && echo Python 3.10.12',
  });
  for (const name of ['node', 'python']) chmodSync(join(root, name), 0o700);
  const check = (helper, options) => () => helper({ name: 'a', model: 'm', ...options }).use.agent.preflight();
  expect(check(stagehandAgent, { node: './node' })).toThrow('needs Node 22.18 or later, and "./node" is 22.9.0');
  expect(check(browserUseAgent, { python: './python' })).toThrow('needs Python 3.11 or later, and "./python" is 3.10');
  expect(check(agentBrowserAgent)).toThrow('0.41.2 or later. Run "npm install --save-dev agent-browser@latest"');
  expect(check(playwrightMcpAgent, { model: undefined })).toThrow('has no model');
  expect(check(playwrightMcpAgent)).toThrow('Set OPENAI_API_KEY');
  expect(check(playwrightMcpAgent, { model: dashscope('plus', 'qwen') })).toThrow('Set DASHSCOPE_API_KEY');
  setVariables({ DASHSCOPE_API_KEY: 'sk-dashscope-0123456789' });
  expect(check(playwrightMcpAgent, { model: dashscope('plus', 'qwen') })).not.toThrow();
});

test("an adapter is another agent with another version of its tool, and holds no alias's key", ({
  project,
  setVariables,
}) => {
  setVariables({ DASHSCOPE_API_KEY: 'sk-dashscope-0123456789' });
  const at = (version) => {
    writeFileSync(join(root, 'node_modules/agent-browser/package.json'), JSON.stringify({ version }));
    return agentBrowserAgent({ name: 'a', model: dashscope('plus', 'qwen') });
  };
  const root = project({ 'node_modules/agent-browser/package.json': '' });
  const [one, same, other] = ['1.0.0', '1.0.0', '1.0.1'].map(at);
  const identityOf = ({ use }) => projectIdentity(use, {}).identity.agent;
  expect([identityOf(same) === identityOf(one), identityOf(other) === identityOf(one)]).toEqual([true, false]);
  expect(JSON.stringify([one.metadata, one.use.agent.definition])).not.toContain('sk-dashscope');
  expect(one.use.agent.secrets).toContain('sk-dashscope-0123456789');
});
