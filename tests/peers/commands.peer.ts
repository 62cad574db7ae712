import { execFileSync, execSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { trialPath } from '../../store/trial-id.ts';
import { calling, completion, findRef, startModelServer } from '../support/model-server.ts';
import { ROOT, PYTHON as SYSTEM_PYTHON, test } from '../support/run.ts';

const CACHE = join(ROOT, 'node_modules', '.cache', 'skidpad-peers');
const AGENTS = join(import.meta.dirname, 'agents');
const NO_CALLS_HOME = {
  ANONYMIZED_TELEMETRY: 'false',
  BROWSER_USE_CLOUD_SYNC: 'false',
  BROWSER_USE_VERSION_CHECK: 'false',
  BROWSER_USE_CALCULATE_COST: 'false',
};

const textOf = (messages) =>
  messages
    .flatMap(({ content }) => content ?? [])
    .map((part) => part.text ?? part)
    .join('\n');
const topicIn = (text) => /related to \\?"(\w+)/.exec(text)?.[1];
const asJson = (value) =>
  completion({ content: JSON.stringify(value) }, { prompt_tokens: 1000, completion_tokens: 100, total_tokens: 1100 });

/** The script is copied beside the packages, since that is where Node looks for them. */
function nodeAgent(script) {
  const folder = join(CACHE, 'node');
  mkdirSync(folder, { recursive: true });
  if (!existsSync(join(folder, 'node_modules', '.package-lock.json'))) {
    const packages = '@browserbasehq/stagehand@3.7.3 @playwright/mcp@0.0.86 @modelcontextprotocol/sdk@1';
    execSync(`npm install --prefix . --ignore-scripts ${packages}`, { cwd: folder, stdio: 'inherit' });
  }
  copyFileSync(join(AGENTS, script), join(folder, script));
  return `node "${join(folder, script)}"`;
}

async function expectPass(shell, command, script) {
  const model = await startModelServer(script);
  const env = {
    ...NO_CALLS_HOME,
    SKIDPAD_AGENT: command,
    AGENT_MODEL: 'scripted',
    OPENAI_BASE_URL: model.url,
    OPENAI_API_KEY: 'scripted-key',
    BROWSER_USE_CONFIG_DIR: shell.folder,
  };
  const { rows, output, run } = await shell.playwright(['test', 'specs/gbr/gbr.spec', '--project=command'], { env });
  await model.close();
  const log = rows.map((row) => readFileSync(join(run.path, 'trials', trialPath(row), 'agent.log'), 'utf8'));
  expect(rows, output + log).toMatchObject([{ verdict: 'pass', claim: 'success', confined: true }]);
}

test('browser-use completes a scenario', async ({ shell }) => {
  const venv = join(CACHE, 'browser-use');
  const python = join(venv, process.platform === 'win32' ? 'Scripts' : 'bin', 'python');
  execFileSync(SYSTEM_PYTHON, ['-m', 'venv', venv]);
  execFileSync(python, ['-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', 'browser-use==0.12.9'], {
    stdio: 'inherit',
  });

  await expectPass(shell, `"${python}" "${join(AGENTS, 'with_browser_use.py')}"`, ({ messages }) => {
    const page = textOf(messages.slice(1));
    const indexOf = (id) => Number(new RegExp(String.raw`\[(\d+)\]<[^>]*id=${id}`).exec(page)?.[1]);
    const act = (...action) => asJson({ evaluation_previous_goal: 'Fine', memory: '', next_goal: 'Go on', action });
    if (page.includes('results for')) return act({ done: { text: 'The results are shown.', success: true } });
    if (!indexOf('search-input')) return act({ click: { index: indexOf('search-toggle') } });
    return act(
      { input: { index: indexOf('search-input'), text: topicIn(page) } },
      { click: { index: indexOf('search-submit') } },
    );
  });
});

test('Stagehand completes a scenario', async ({ shell }) => {
  await expectPass(shell, nodeAgent('with-stagehand.mjs'), ({ messages }, turn) => {
    const page = textOf(messages);
    const [element, method] = [
      ['button: Open search', 'click'],
      ['textbox: Search', 'fill'],
      ['button: Search', 'click'],
    ][turn];
    const elementId = new RegExp(String.raw`\[(\d+-\d+)\] ${element}`).exec(page)?.[1];
    return asJson({
      action: { elementId, description: element, method, arguments: method === 'fill' ? [topicIn(page)] : [] },
      twoStep: false,
    });
  });
});

test('Playwright MCP completes a scenario', async ({ shell }) => {
  await expectPass(shell, nodeAgent('with-playwright-mcp.mjs'), ({ messages }, turn) => {
    const target = (role, name) => findRef(messages.at(-1).content, { role, name });
    if (turn === 0 || turn === 2) return calling('browser_snapshot', {});
    if (turn === 1) return calling('browser_click', { target: target('button', 'Open search') });
    if (turn === 3)
      return calling('browser_type', {
        target: target('textbox', 'Search headlines and writers'),
        text: topicIn(messages[0].content),
        submit: true,
      });
    return completion({ content: 'Done' });
  });
});
