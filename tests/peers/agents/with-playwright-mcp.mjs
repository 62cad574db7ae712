// A tool-calling loop that brings Playwright MCP, attached to the trial's browser.
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import OpenAI from 'openai';

const { AGENT_GOAL, AGENT_ENDING, AGENT_CDP_URL, AGENT_MODEL } = process.env;
const server = fileURLToPath(new URL('cli.js', import.meta.resolve('@playwright/mcp')));
const mcp = new Client({ name: 'agent', version: '1' });
await mcp.connect(
  new StdioClientTransport({
    command: process.execPath,
    args: [server, '--cdp-endpoint', AGENT_CDP_URL],
    cwd: tmpdir(),
  }),
);

const tools = (await mcp.listTools()).tools.map(({ name, description, inputSchema }) => ({
  type: 'function',
  function: { name, description, parameters: inputSchema },
}));
const messages = [{ role: 'user', content: `${AGENT_GOAL}\n${AGENT_ENDING}` }];
do {
  const { choices, usage } = await new OpenAI().chat.completions.create({ model: AGENT_MODEL, messages, tools });
  console.log(JSON.stringify({ type: 'usage', input: usage.prompt_tokens, output: usage.completion_tokens }));
  messages.push(choices[0].message);
  for (const { id, function: call } of choices[0].message.tool_calls ?? []) {
    const { content } = await mcp.callTool({ name: call.name, arguments: JSON.parse(call.arguments) });
    console.log(JSON.stringify({ type: 'step', action: call.name, args: call.arguments }));
    messages.push({ role: 'tool', tool_call_id: id, content: content.map(({ text }) => text).join('\n') });
  }
} while (messages.at(-1).role === 'tool');
console.log(JSON.stringify({ type: 'done', status: 'success', answer: messages.at(-1).content }));
