import { chmodSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { commandAgent, dashscope, functionAgent, pythonAgent, stepAgent, webBrainAgent } from '../fixtures/projects.ts';
import { test } from './support/programs.ts';

const definitionOf = (project) => project.use.agent.definition;
const filesOf = (project) => definitionOf(project).files.map((file) => relative('.', file).replaceAll('\\', '/'));

test('the files of a command are those that it runs or is given, and not those that it writes', ({ project }) => {
  const names = [
    'agent.js',
    'my agent.py',
    'prompt.txt',
    'out.txt',
    'calls.log',
    'bot/main.py',
    'pkg/run.py',
    'bin/agent',
    'app/index.js',
    '.venv/bin/python',
  ];
  project({
    ...Object.fromEntries(names.map((name) => [name, ''])),
    'package.json': JSON.stringify({ scripts: { go: 'npm run inner', inner: 'tsx agent.js' } }),
    'run.sh': '# node app\nexec python "$(dirname "$0")/bot/main.py"',
  });
  chmodSync('bin/agent', 0o755);
  const cases = [
    [
      'node agent.js --prompt=prompt.txt --log-file out.txt calls.log > out.txt 2>&1 | tee out.txt',
      'agent.js',
      'prompt.txt',
    ],
    [[process.execPath, 'agent.js', '.'], 'agent.js'],
    ['MODE=a .venv/bin/python -u "my agent.py"', 'my agent.py'],
    ['cd bot && uv run python main.py', 'bot/main.py'],
    ['python3 -m pkg.run', 'pkg'],
    ['npm run --silent go', 'agent.js'],
    [['bash', '-c', 'node "$SCRIPT"'], 'agent.js'],
    ['sh run.sh', 'run.sh', 'bot/main.py'],
    ['agent --fast', 'bin/agent'],
    ['node app', 'app/index.js'],
    ['echo hello'],
  ];
  for (const [command, ...files] of cases)
    expect(
      filesOf(commandAgent({ name: 'c', command, env: { SCRIPT: 'agent.js', PATH: resolve('bin') } })),
      String(command),
    ).toEqual(files);
  expect(['my agent.py:A', 'pkg.run:A'].map((agent) => filesOf(pythonAgent({ name: 'p', agent })))).toEqual([
    ['my agent.py'],
    ['pkg'],
  ]);
});

test('whatever shapes how an agent plays changes its definition', ({ setVariables }) => {
  const command = (options) => commandAgent({ name: 'a', command: 'agent $MODE', ...options });
  const python = (options) => pythonAgent({ name: 'a', agent: 'a.py:A', ...options });
  const projects = [
    ...[{}, { command: ['other'] }, { env: { A: '1' } }, { proxy: false }, { model: 'm' }].map(command),
    ...[{}, { agent: 'a.py:B' }, { args: { n: 1 } }, { html: false }, { python: 'other' }].map(python),
    ...[dashscope('a', 'one'), dashscope('a', 'two'), dashscope('a', 'one', { body: { temperature: 0 } })],
    ...[() => 1, () => 2].flatMap((run) => [functionAgent({ name: 'a', run }), stepAgent({ name: 'a', agent: run })]),
  ];
  for (const variables of [{ MODE: 'fast' }, { OPENAI_BASE_URL: 'http://localhost:1/v1' }]) {
    setVariables(variables);
    projects.push(command());
  }
  expect(new Set(projects.map((one) => JSON.stringify(definitionOf(one).settings))).size).toBe(projects.length);
  expect(definitionOf(functionAgent({ name: 'a', run() {} })).files).toEqual([fileURLToPath(import.meta.url)]);
});

test('a rotated key is the same agent, and is among its secrets', () => {
  const agentsWith = (key) =>
    [
      commandAgent({ name: 'a', command: 'agent', env: { MY_API_KEY: key } }),
      commandAgent({ name: 'a', command: `MY_TOKEN=${key} agent` }),
      commandAgent({ name: 'a', command: ['agent', '--api-key', key] }),
      pythonAgent({ name: 'a', agent: 'a.py:A', args: { api_key: key } }),
      webBrainAgent({
        name: 'a',
        extension: 'x',
        provider: { baseUrl: 'http://localhost:1', model: 'm', apiKey: key },
      }),
    ].map(({ use }) => use.agent);
  const [before, after] = ['sk-before-0123', 'sk-after-4567'].map(agentsWith);
  expect(after.map(({ definition }) => definition)).toEqual(before.map(({ definition }) => definition));
  for (const { secrets } of after) expect(secrets).toContain('sk-after-4567');
});
