import { randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { listen } from '../../../sites/kit/listen.ts';
import type { Session } from '../../browser/actions/session.ts';
import type { Task } from '../agent.ts';

export interface McpEndpoint {
  url: string;
  close(): Promise<void>;
}

/** Serves the action layer over Streamable HTTP, for one trial, at an address that only its agent is told. */
export async function serveMcp(task: Task, session: Session): Promise<McpEndpoint> {
  const path = `/${randomBytes(16).toString('hex')}/mcp`;
  let handler: Promise<(request: Request) => Promise<Response>> | undefined;
  const answer = async (request: Request): Promise<Response> => {
    if (new URL(request.url).pathname !== path) return new Response(null, { status: 404 });
    // Loaded on first use, since most agents never call.
    handler ??= import('./mcp-handler.ts').then(({ mcpHandler }) => mcpHandler(task, session));
    return (await handler)(request);
  };
  const { port, close } = await listen(createServer(getRequestListener(answer, { overrideGlobalObjects: false })));
  return { url: `http://127.0.0.1:${port}${path}`, close };
}
