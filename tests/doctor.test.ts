import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, mergeTests } from '@playwright/test';
import { doctorCommand } from '../cli/commands/doctor.ts';
import { examineBrowser, examineSandbox } from '../cli/doctor/machine.ts';
import { anthropic, openai } from '../fixtures/projects.ts';
import { test as withServer } from './support/bench.ts';
import { test as withFiles } from './support/files.ts';
import { calling, claude, completion } from './support/replies.ts';
import { ROOT } from './support/run.ts';
import { runCommand } from './support/run-command.ts';

const test = mergeTests(withServer, withFiles).extend({
  /** What is found of an alias whose endpoint gives these replies in turn. */
  examine: ({ modelServer }, use) =>
    use(async (replies, options = {}, [alias, model] = [openai, 'gpt-5.4-mini']) => {
      const server = await modelServer((_, index) => replies[index]);
      const { agent } = alias('mine', model, { baseUrl: server.url, ...options }).use;
      const lines = [];
      for await (const { outcome, subject, detail } of agent.examine(PICTURE, () => {}))
        lines.push(`${outcome} ${subject}: ${detail}`);
      return { lines, problems: lines.filter((line) => /^(failed|warning)/.test(line)), requests: server.requests };
    }),
});

const PICTURE = { jpeg: Buffer.from('jpeg'), number: '4711' };
const DONE = calling('finish', { status: 'success' });
const SEEING = { observe: ['screenshot'] };
const refusing = (status, message) => ({ status, body: { error: { message } } });

test('a sound model passes in two short calls', async ({ examine }) => {
  const { lines, requests } = await examine([DONE, calling('finish', { answer: 4711 })], SEEING);
  expect(lines.map((line) => line.split(':')[0])).toEqual([
    'ok endpoint',
    'ok key',
    'ok model',
    'ok tool calls',
    'ok images',
  ]);
  // At its list price, with a token for every three characters and all the output that is allowed.
  const costs = requests.map(({ body }) => ((JSON.stringify(body).length / 3) * 0.75 + body.max_tokens * 4.5) / 1e6);
  expect(costs[0] + costs[1]).toBeLessThan(0.01);
});

for (const [fault, replies, options, found] of [
  ['a bad key', [refusing(401, 'Incorrect API key')], {}, /^failed key: .*SKIDPAD_MINE_API_KEY/],
  ['a wrong path', [refusing(404, 'Not Found')], {}, /^failed endpoint: .*SKIDPAD_MINE_BASE_URL/],
  ['an unknown model', [refusing(404, 'The model `x` does not exist')], {}, /^failed model: .*Set SKIDPAD_MINE_MODEL/],
  ['a throttle', [refusing(429, 'Slow down')], {}, /^failed endpoint: .*Try again/],
  ['prose for a call', [completion({ content: 'Sure!' })], {}, /^failed tool calls: .*"Sure!".*'json'/],
  ['long thought', [completion({}, undefined, 'length')], {}, /^warning tool calls: .*still thinking/],
  ['a misread picture', [DONE, calling('finish', { answer: 1 })], SEEING, /^failed images: .*observe/],
  ['a refused picture', [DONE, refusing(400, 'Unknown part image_url')], SEEING, /^failed images: .*observe/],
]) {
  test(`${fault} is named, with its fix`, async ({ examine }) => {
    expect((await examine(replies, options)).problems).toEqual([expect.stringMatching(found)]);
  });
}

test('a model that is to be retired is a warning, and a computer tool that it lacks a failure', async ({ examine }) => {
  const finishing = claude.reply([claude.call('finish', { status: 'success', answer: '4711' })]);
  const replies = [finishing, finishing, refusing(400, 'It does not support tool types: computer_20251124')];
  const { problems } = await examine(replies, { api: 'anthropic-computer' }, [anthropic, 'claude-sonnet-4-5']);
  expect(problems).toEqual([
    expect.stringMatching(/^warning model: .*retired from 2026-11-30/),
    expect.stringMatching(/^failed computer tool: .*computerTool/),
  ]);
});

test('a missing browser fails, and so does a missing sandbox where one is needed', async ({ setVariables, folder }) => {
  test.skip(process.platform !== 'linux', 'Only bubblewrap is looked for on the PATH.');
  setVariables({ SKIDPAD_BROWSER: 'no-such-browser', PATH: folder });
  expect((await examineBrowser()).finding).toMatchObject({
    outcome: 'failed',
    detail: expect.stringContaining('Point it at'),
  });
  expect([true, false].map(examineSandbox)).toMatchObject([
    { outcome: 'failed', detail: expect.stringContaining('Install bubblewrap') },
    { outcome: 'warning' },
  ]);
});

test('doctor checks the projects that are set up, and fails for one that is named and is not', async ({
  modelServer,
  save,
  setVariables,
}) => {
  const server = await modelServer(() => DONE);
  setVariables({ SKIDPAD_READY_BASE_URL: server.url, OPENAI_API_KEY: '' });
  const config = save(
    'doctor.config.mjs',
    `import { local, openai } from '${pathToFileURL(join(ROOT, 'config.ts'))}';
    export default { projects: [openai('ready', 'gpt-5.4-mini'), openai('keyless', 'gpt-5.4-mini'), local('idle', 'm')] };`,
  );
  const doctor = (...args) => runCommand(doctorCommand(), '--config', config, ...args);

  const { status, output } = await doctor();
  expect(status, output).toBe(0);
  for (const line of [
    /^ok +browser +Chromium/m,
    /^ok +ready: tool calls/m,
    /^skipped +keyless/m,
    /^skipped +idle/m,
    /cost \$0\.0012/,
  ])
    expect(output).toMatch(line);
  expect(await doctor('--project', 'keyless')).toMatchObject({
    status: 1,
    output: expect.stringMatching(/^failed +keyless: .*Set OPENAI_API_KEY/m),
  });
  expect([(await doctor('--project', 'typo')).status, server.requests.length]).toEqual([2, 1]);
});
