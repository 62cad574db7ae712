import { join } from 'node:path';
import { expect } from '@playwright/test';
import { belongsAt } from '../engine/agents/proxy/upstream.ts';
import { readCommand } from '../fixtures/projects/programs/command-line.ts';
import { standingUpstream } from '../fixtures/projects/programs/environment.ts';
import { userProgram } from '../fixtures/projects/programs/user-program.ts';
import { commandAgent, openai } from '../fixtures/projects.ts';
import { loadDotEnv } from '../store/dot-env.ts';
import { clientOf } from './support/model-client.ts';
import { completion, startModelServer } from './support/model-server.ts';
import { noteSpec, test } from './support/programs.ts';

const OPENAI = 'https://api.openai.com/v1';
const OTHER = 'https://other.example/v1';
const [OURS, THEIRS, STRAY] = ['sk-openai-0123', 'sk-other-4567', 'sk-stray-8901'];
const pair = (url, key) => ({ ...(url && { OPENAI_BASE_URL: url }), ...(key && { OPENAI_API_KEY: key }) });
const fileOf = (variables = {}) =>
  Object.entries(variables)
    .map(([name, value]) => `${name}=${value}\n`)
    .join('');

// What is set where; then the key that the agent is handed, where the proxy leads, and the keys that it passes on.
const CASES = {
  'nothing is set': [{}, undefined, undefined, []],
  'only our key is set': [{ dotEnv: pair('', OURS) }, OURS, OPENAI, [OURS]],
  'the shell has a URL and its key': [{ shell: pair(OTHER, THEIRS), dotEnv: pair('', OURS) }, THEIRS, OTHER, [THEIRS]],
  'the shell has a URL, and our .env a key': [
    { shell: pair(OTHER), dotEnv: pair('', OURS) },
    undefined,
    OTHER,
    [OURS, THEIRS, STRAY],
  ],
  'our .env has a URL and its key, and the shell a key': [
    { shell: pair('', OURS), dotEnv: pair(OTHER, THEIRS) },
    THEIRS,
    OTHER,
    [THEIRS],
  ],
  'the project has a URL, and the shell a key': [
    { env: pair(OTHER), shell: pair('', OURS) },
    undefined,
    OTHER,
    [OURS, THEIRS, STRAY],
  ],
  'the project has a key for the URL of the shell': [
    { env: pair('', THEIRS), shell: pair(OTHER, STRAY) },
    THEIRS,
    OTHER,
    [THEIRS],
  ],
  "the project names OpenAI, and the shell another's pair": [
    { env: pair(OPENAI), shell: pair(OTHER, THEIRS), dotEnv: pair('', OURS) },
    OURS,
    OPENAI,
    [OURS],
  ],
  'its own .env has a URL and its key': [{ own: pair(OTHER, THEIRS), shell: pair('', OURS) }, THEIRS, OTHER, [THEIRS]],
  'its own .env has a URL under the older name': [
    { own: { OPENAI_API_BASE: OTHER, OPENAI_API_KEY: THEIRS } },
    undefined,
    OTHER,
    [THEIRS],
  ],
  'our .env has a URL alone': [{ dotEnv: pair(OTHER) }, undefined, OTHER, []],
  'its own .env has a key alone': [{ own: pair('', THEIRS), dotEnv: pair('', OURS) }, undefined, undefined, []],
  'its own .env has the key for the URL of the shell': [
    { own: pair('', THEIRS), shell: pair(OTHER) },
    undefined,
    OTHER,
    [THEIRS],
  ],
  'its command line has a URL': [
    { before: `OPENAI_BASE_URL=${OTHER}`, shell: pair('', OURS) },
    undefined,
    OTHER,
    [OURS, THEIRS, STRAY],
  ],
  "the URL is a known provider's": [
    { env: pair('https://openrouter.ai/api/v1'), shell: { OPENROUTER_API_KEY: THEIRS, ...pair('', OURS) } },
    undefined,
    'https://openrouter.ai/api/v1',
    [THEIRS],
  ],
};

function programWith({ project, setVariables }, { env = {}, own, shell, dotEnv, before = '' }) {
  project({ '.env': fileOf(dotEnv), 'agent/.env': fileOf(own), 'agent/src/main.py': '' });
  for (const name of ['OPENAI_API_KEY', 'OPENAI_BASE_URL', 'ANTHROPIC_API_KEY']) delete process.env[name];
  setVariables(shell);
  loadDotEnv();
  const command = `${before} python agent/src/main.py`;
  return userProgram({ command, named: readCommand(command, process.env), env, sandboxed: false }).forTrial();
}

for (const [title, [set, ...expected]] of Object.entries(CASES)) {
  test(`a key goes to its own provider alone when ${title}`, ({ project, setVariables }) => {
    const { env, upstream } = programWith({ project, setVariables }, set);
    const passed = [OURS, THEIRS, STRAY].filter((key) => upstream && belongsAt(upstream, key));
    expect([env.OPENAI_API_KEY, upstream?.url, passed]).toEqual(expected);
  });
}

test('a file of variables that its script names is its own too, and that key is handed on with its URL', ({
  project,
  setVariables,
}) => {
  project({ 'main.py': 'load_dotenv("config/bot.env")', 'config/bot.env': fileOf(pair(OTHER, THEIRS)) });
  setVariables(pair('', OURS));
  const named = readCommand('python main.py', process.env);
  expect(userProgram({ command: [], named, env: {}, sandboxed: false }).forTrial().env).toMatchObject(
    pair(OTHER, THEIRS),
  );
});

test("every provider's key is kept from a base URL that is set elsewhere", ({ project, setVariables }) => {
  const dotEnv = { ANTHROPIC_API_KEY: OURS, DASHSCOPE_API_KEY: STRAY };
  delete process.env.DASHSCOPE_API_KEY;
  const { env } = programWith({ project, setVariables }, { dotEnv, own: { ANTHROPIC_BASE_URL: OTHER } });
  expect([env.ANTHROPIC_API_KEY, env.DASHSCOPE_API_KEY]).toEqual([undefined, STRAY]);
});

test('an agent whose own .env names another provider calls that one, with that key, and is counted', async ({
  trialOf,
  project,
  setVariables,
}) => {
  const [ours, theirs] = await Promise.all([1, 2].map(() => startModelServer(() => completion({ content: THEIRS }))));
  const root = project({
    'agent/.env': fileOf(pair(theirs.url, THEIRS)),
    'agent/main.mjs': `process.loadEnvFile('agent/.env');
      for (const key of [process.env.OPENAI_API_KEY, '${STRAY}']) {
        const headers = { authorization: 'Bearer ' + key };
        console.log(await (await fetch(process.env.OPENAI_BASE_URL + '/chat/completions', { method: 'POST', headers, body: '{}' })).text());
      }`,
  });
  setVariables(pair(ours.url, OURS));
  const { row, files } = await trialOf(
    noteSpec,
    commandAgent({ name: 'c', command: [process.execPath, join(root, 'agent/main.mjs')] }),
  );
  await Promise.all([ours.close(), theirs.close()]);
  expect([ours.requests, theirs.requests.map(({ headers }) => headers.authorization)]).toEqual([
    [],
    [`Bearer ${THEIRS}`],
  ]);
  expect(row.tokens).toMatchObject({ input: 1000 });
  expect(files['agent.log']).toMatch(/"content":"\[key\]"[\s\S]*its key may be another provider's/);
});

test("a standing proxy that was given no upstream passes on OpenAI's key alone", ({ project, setVariables }) => {
  project({});
  const passed = (named) =>
    [OURS, THEIRS, 'sk-ant-0123456', STRAY].filter((key) => belongsAt(standingUpstream(named, 8787), key));
  setVariables({ ...pair('http://127.0.0.1:8787/v1', OURS), DASHSCOPE_API_KEY: THEIRS });
  expect([passed(), passed(OPENAI)]).toEqual([[OURS], [OURS, STRAY]]);
  setVariables(pair(OTHER, OURS));
  expect([passed(), passed(OPENAI)]).toEqual([[], [STRAY]]);
});

test("an alias does not take OPENAI_API_KEY to OpenAI when it stands beside another provider's URL", ({
  setVariables,
}) => {
  setVariables(pair('https://openrouter.ai/api/v1', THEIRS));
  expect(openai('mine', 'gpt').use.agent.preflight).toThrow('its own, in SKIDPAD_MINE_API_KEY');
});

test("the built-in agent's key follows no redirect to another host, and a maker's headers go to no other", async ({
  setVariables,
}) => {
  setVariables({ OPENAI_CUSTOM_HEADERS: `x-token: ${OURS}`, OPENAI_ORG_ID: OURS });
  setVariables({ ANTHROPIC_CUSTOM_HEADERS: `x-token: ${OURS}`, ANTHROPIC_AUTH_TOKEN: OURS, ANTHROPIC_API_KEY: OURS });
  const elsewhere = await startModelServer(() => ({}));
  const first = await startModelServer(() => ({ status: 307, headers: { location: elsewhere.url } }));
  const { ask } = clientOf(first.url, { apiKey: THEIRS });
  await ask('chat');
  await ask('messages');
  await Promise.all([first.close(), elsewhere.close()]);
  expect(JSON.stringify(first.requests)).not.toContain(OURS);
  expect([elsewhere.requests.length, JSON.stringify(elsewhere.requests).includes(THEIRS)]).toEqual([2, false]);
});
