import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { trialPath } from '../../store/trial-id.ts';
import { calling, completion, findRef, observationIn, startModelServer } from '../support/model-server.ts';
import { test as base, HAS_SANDBOX, PYTHON, ROOT } from '../support/run.ts';
import { install, installedProject } from './installed.ts';

const CACHE = join(ROOT, 'node_modules', '.cache', 'skidpad-peers');
/** Stagehand needs a newer Node than we do. This is the package that the npm package `node` installs. */
const NEW_NODE = `node-${process.platform === 'darwin' && process.arch === 'arm64' ? 'bin-darwin' : process.platform}-${process.arch}`;

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  installed: async ({}, use) => use(await installedProject()),

  /** Runs the project that this line of config makes, on one scenario, and expects a pass with these steps. */
  expectPass: ({ installed: cwd, shell }, use) =>
    use(async (line, script, actions) => {
      writeFileSync(
        join(cwd, 'playwright.config.ts'),
        `import * as skidpad from 'skidpad/config';
        const common = { name: 'peer', model: skidpad.openai('scripted', 'scripted'), scripted: true };
        export default skidpad.defineConfig({ projects: [skidpad.${line}] });`,
      );
      const model = await startModelServer(script);
      const { rows, output, run, detail } = await shell.node(
        [join(cwd, 'node_modules/@playwright/test/cli.js'), 'test', 'gbr/gbr.spec', '--project=peer'],
        // Each project finds the browser that it needs: an extension needs a full one.
        {
          cwd,
          env: { SKIDPAD_BROWSER: '', SKIDPAD_SCRIPTED_BASE_URL: model.url, SKIDPAD_SCRIPTED_API_KEY: 'scripted-key' },
        },
      );
      await model.close();
      expect(rows, output).toHaveLength(1);
      const [row] = rows;
      const fileOf = (name) => join(run.path, 'trials', trialPath(row), name);
      const steps = detail(row, 'steps');
      const story = output + JSON.stringify(steps) + readFileSync(fileOf('agent.log'), 'utf8').slice(-8000);
      expect(row, story).toMatchObject({
        ...{ verdict: 'pass', claim: 'success', answer: 'Done', confined: true, sandboxed: HAS_SANDBOX },
        ...{ steps: actions.length, selfReported: false, directRequests: 0 },
      });
      expect(
        steps.map(({ action }) => action),
        story,
      ).toEqual(actions);
      expect(steps.filter(({ screenshot = 'none' }) => !existsSync(fileOf(screenshot)))).toEqual([]);
      if (!script) return expect(model.requests).toEqual([]);

      expect(row.tokens.input).toBe(1000 * model.requests.length);
      // Only the proxy keeps the conversation.
      expect(detail(row, 'messages')).toHaveLength(2 * model.requests.length);
      expect(textOf(model.requests[0].body.messages)).toMatch(/related to .*Today is .*answer INFEASIBLE/s);
      expect(model.requests[0].headers.authorization).toBe('Bearer scripted-key');
    }),
});

const textOf = (messages) =>
  messages
    .flatMap(({ content }) => content ?? [])
    .map((part) => part.text ?? part)
    .join('\n');
const topicIn = ({ messages }) => /related to \\?"(\w+)/.exec(textOf(messages))?.[1];
const asJson = (value) => completion({ content: JSON.stringify(value) });
const inTurn =
  (...moves) =>
  (body, turn) =>
    moves[turn]?.(body) ?? completion({ content: 'Done' });
const [OPENER, FIELD] = [
  { role: 'button', name: 'Open search' },
  { role: 'textbox', name: 'Search headlines and writers' },
];
const refIn = (body, target) => findRef(observationIn(body), target) ?? `no ref in ${observationIn(body)}`;

function pythonWith(version) {
  const venv = join(CACHE, `browser-use-${version}`);
  const python = join(venv, process.platform === 'win32' ? 'Scripts' : 'bin', 'python');
  if (!existsSync(python)) execFileSync(PYTHON, ['-m', 'venv', venv]);
  const { status, stderr } = spawnSync(python, ['-m', 'pip', 'install', '--quiet', `browser-use==${version}`]);
  const [lacking] = /No matching distribution found for (?!browser-use).*/.exec(String(stderr)) ?? [];
  test.skip(lacking !== undefined, `The registry lacks one of its dependencies. ${lacking}`);
  expect(status, String(stderr)).toBe(0);
  return python;
}

test('browser-use 1', async ({ expectPass }) => {
  const python = pythonWith('1.0.12');
  const click = (selector) =>
    `box = js("JSON.parse(JSON.stringify(document.querySelector('${selector}').getBoundingClientRect()))")
click_at_xy(box['x'] + box['width'] / 2, box['y'] + box['height'] / 2)`;
  await expectPass(
    `browserUseAgent({ ...common, python: ${JSON.stringify(python)} })`,
    inTurn(
      () => calling('python', { code: click('#search-toggle') }),
      (body) => calling('python', { code: `type_text('${topicIn(body)}')\npress_key('Enter')\nwait_for_load()` }),
      () => calling('finish', { result: 'Done', success: true }),
    ),
    ['click', 'type', 'press'],
  );
});

test('browser-use 0.13', async ({ expectPass }) => {
  await expectPass(
    `browserUseAgent({ ...common, python: ${JSON.stringify(pythonWith('0.13.14'))} })`,
    (body) => {
      const page = textOf(body.messages.slice(1));
      const indexOf = (id) => Number(new RegExp(String.raw`\[(\d+)\]<[^>]*id=${id}`).exec(page)?.[1]);
      const act = (...action) => asJson({ evaluation_previous_goal: 'Fine', memory: '', next_goal: 'Go on', action });
      if (page.includes('results for')) return act({ done: { text: 'Done', success: true } });
      if (!indexOf('search-input')) return act({ click: { index: indexOf('search-toggle') } });
      return act(
        { input: { index: indexOf('search-input'), text: topicIn(body) } },
        { click: { index: indexOf('search-submit') } },
      );
    },
    ['click', 'type', 'click'],
  );
});

test('Stagehand', async ({ expectPass }) => {
  mkdirSync(join(CACHE, 'node'), { recursive: true });
  await install(`${NEW_NODE}@24`, join(CACHE, 'node'));
  const node = join(CACHE, 'node/node_modules', NEW_NODE, 'bin/node');
  const acting = (element, method, says) => [
    (body) => calling('act', { instruction: says(body) }),
    ({ messages }) => {
      const page = textOf(messages);
      const elementId = new RegExp(String.raw`\[(\d+-\d+)\] ${element}`).exec(page)?.[1];
      const text = /Type <(\w+)>/.exec(page)?.slice(1) ?? [];
      return asJson({ action: { elementId, description: element, method, arguments: text }, twoStep: false });
    },
  ];
  await expectPass(
    `stagehandAgent({ ...common, node: ${JSON.stringify(node)} })`,
    inTurn(
      () => calling('snapshot', {}),
      ...acting('button: Open search', 'click', (body) => /button: Open search/.exec(observationIn(body))?.[0]),
      ...acting('textbox: Search', 'fill', (body) => `Type <${topicIn(body)}> in the search field`),
      ...acting('button: Search', 'click', () => 'Submit the search'),
    ),
    ['click', 'type', 'click'],
  );
});

test('Playwright MCP', async ({ expectPass }) => {
  const look = () => calling('browser_snapshot', {});
  await expectPass(
    'playwrightMcpAgent(common)',
    inTurn(
      look,
      (body) => calling('browser_click', { target: refIn(body, OPENER) }),
      look,
      (body) => calling('browser_type', { target: refIn(body, FIELD), text: topicIn(body), submit: true }),
    ),
    ['click', 'type', 'press'],
  );
});

for (const [tool, helper, mark] of [
  ['@playwright/cli', 'playwrightCliAgent', ''],
  ['agent-browser', 'agentBrowserAgent', '@'],
]) {
  test(tool, async ({ expectPass }) => {
    const run = (...args) => calling('run', { args });
    const ref = (body, { role, name }) =>
      mark + new RegExp(String.raw`${role} "${name}".*?ref=(\w+)`).exec(observationIn(body))?.[1];
    await expectPass(
      `${helper}(common)`,
      inTurn(
        () => run('snapshot'),
        (body) => run('click', ref(body, OPENER)),
        () => run('snapshot'),
        (body) => run('fill', ref(body, FIELD), topicIn(body)),
        () => run('press', 'Enter'),
      ),
      ['click', 'type', 'press'],
    );
  });

  test(`${tool}, worked by a command of the user's`, async ({ expectPass }) => {
    const command = `tool=$(echo "$AGENT_PROMPT" | sed -n 's/.*with the command \\([a-z-]*\\),.*/\\1/p')
      topic=$(echo "$AGENT_PROMPT" | sed -n 's/.*related to "\\(.*\\)".*/\\1/p')
      { $tool click '#search-toggle' && $tool fill '#search-input' "$topic" && $tool press Enter; } >&2 && echo Done`;
    await expectPass(`${helper}({ name: 'peer', scripted: true, command: ${JSON.stringify(command)} })`, undefined, [
      ...['click', 'type', 'press'],
    ]);
  });
}

test("Playwright MCP, worked by a command of the user's", async ({ expectPass, installed }) => {
  writeFileSync(
    join(installed, 'client.js'),
    `import { readFileSync } from 'node:fs';
    import { Client } from '@modelcontextprotocol/client';
    import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
    const client = new Client({ name: 'agent', version: '1' });
    await client.connect(new StdioClientTransport(JSON.parse(readFileSync(process.argv[2])).mcpServers.playwright));
    await client.callTool({ name: 'browser_click', arguments: { target: '#search-toggle' } });
    const [, text] = /related to "(.*)"/.exec(process.env.AGENT_PROMPT);
    await client.callTool({ name: 'browser_type', arguments: { target: '#search-input', text, submit: true } });
    await client.close();
    console.log('Done');`,
  );
  await expectPass(
    `playwrightMcpAgent({ name: 'peer', scripted: true, command: 'node client.js "$AGENT_MCP_CONFIG"' })`,
    undefined,
    ['click', 'type', 'press'],
  );
});
