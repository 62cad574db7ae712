import { randomBytes } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { CallToolResult, Tool } from '@modelcontextprotocol/sdk/types.js';
import { listen } from '../../../sites/kit/listen.ts';
import { toolOf } from '../../browser/actions/registry.ts';
import type { Session } from '../../browser/actions/session.ts';
import type { Task } from '../agent.ts';
import { taskPrompt } from '../model/prompt.ts';

export interface McpEndpoint {
  url: string;
  close(): Promise<void>;
}

/** Serves the action layer over Streamable HTTP, for one trial, at an address that only its agent is told. */
export async function serveMcp(task: Task, session: Session): Promise<McpEndpoint> {
  const path = `/${randomBytes(16).toString('hex')}/mcp`;
  const server = createServer((request, response) => {
    if (request.url !== path) response.writeHead(404).end();
    else if (request.method !== 'POST') response.writeHead(405, { allow: 'POST' }).end();
    else answer(task, session, request, response).catch(() => response.destroy());
  });
  const { port, close } = await listen(server);
  return { url: `http://127.0.0.1:${port}${path}`, close };
}

/** The protocol's stateless mode: a server for each request, since the session holds all the state. */
async function answer(task: Task, session: Session, request: IncomingMessage, response: ServerResponse): Promise<void> {
  // Loaded on first use, since most agents never call.
  const [{ Server }, { StreamableHTTPServerTransport }, { CallToolRequestSchema, ListToolsRequestSchema }] =
    await Promise.all([
      import('@modelcontextprotocol/sdk/server/index.js'),
      import('@modelcontextprotocol/sdk/server/streamableHttp.js'),
      import('@modelcontextprotocol/sdk/types.js'),
    ]);
  const instructions = `${taskPrompt(task)}\nThe page is open. Read it with inspect, and end with finish.`;
  const server = new Server({ name: 'browser', version: '1' }, { capabilities: { tools: {} }, instructions });
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: session.actions.map(toolOf).map(({ parameters, ...tool }) => ({
      ...tool,
      inputSchema: parameters as Tool['inputSchema'],
    })),
  }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => call(session, params.name, params.arguments));

  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
  response.once('close', () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response);
}

async function call(session: Session, name: string, args: unknown): Promise<CallToolResult> {
  const result = await session.act(name, args).catch(() => undefined);
  if (!result)
    return { isError: true, content: [{ type: 'text', text: 'The task is over; no further action is taken.' }] };

  const content: CallToolResult['content'] = [{ type: 'text', text: result.text }];
  if (result.image) content.push({ type: 'image', mimeType: 'image/jpeg', data: result.image.toString('base64') });
  // The built-in agent sees the page after each action at no step, and so does a client.
  if (!session.signal.aborted && !session.actions.find((action) => action.name === name)?.readOnly) {
    content.push({ type: 'text', text: (await session.observe(['tree'])).text });
  }
  return { isError: !result.ok, content };
}
