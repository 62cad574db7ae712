import { mkdtempSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { chromium } from '@playwright/test';
import type { Agent } from '../../engine/agents/agent.ts';
import { benchPath, currentScript, type Move, noteTiming, timed } from '../notebook.ts';
import { MCP_SERVER } from '../peers.ts';

/** One tool call a step. Its reply links to the snapshot that follows, so none is asked for. */
export const playWithMcp: Agent['run'] = async ({ directUrl, timeZone }) => {
  const { Client } = await import('@modelcontextprotocol/sdk/client/index.js');
  const { StdioClientTransport } = await import('@modelcontextprotocol/sdk/client/stdio.js');
  const { moves, answer } = currentScript();
  const cwd = mkdtempSync(benchPath('mcp-'));
  const browser = process.env.SKIDPAD_BROWSER ?? chromium.executablePath();
  const args = [MCP_SERVER, '--headless', '--isolated', '--no-sandbox', `--executable-path=${browser}`];
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd, env: { TZ: timeZone } }));

  const call = async (name: string, input: object): Promise<string> => {
    const { content, isError } = await client.callTool({ name, arguments: { ...input } });
    const reply = (content as { text?: string }[]).map(({ text }) => text).join('\n');
    if (isError) throw new Error(reply);
    const file = /\[Snapshot\]\((.+?)\)/.exec(reply)?.[1];
    if (file) return readFileSync(resolve(join(cwd, file)), 'utf8');
    return /```yaml\n(.*)\n```/s.exec(reply)?.[1] ?? call('browser_snapshot', {});
  };
  try {
    await call('browser_navigate', { url: directUrl });
    await call('browser_wait_for', { time: 1 });
    for (const [index, move] of moves.entries()) {
      const { ms } = await timed(() => call(...toolCallOf(move)));
      // After typing it may read the page before the page has answered. Sizes are compared on the page at rest.
      noteTiming({ step: index + 1, ms, observation: await call('browser_wait_for', { time: 0.5 }) });
    }
  } finally {
    await client.close();
  }
  return { claim: 'success', answer };
};

function toolCallOf({ action, args: { text, key, option }, xpath: target }: Move): [name: string, input: object] {
  if (action === 'fill' || action === 'type') return ['browser_type', { target, text, slowly: action === 'type' }];
  if (action === 'select') return ['browser_select_option', { target, values: [option] }];
  return action === 'press' ? ['browser_press_key', { key }] : ['browser_click', { target }];
}
