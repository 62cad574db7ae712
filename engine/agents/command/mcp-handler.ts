import {
  type CallToolResult,
  createMcpHandler,
  hostHeaderValidationResponse,
  isLegacyRequest,
  localhostAllowedHostnames,
  localhostAllowedOrigins,
  originValidationResponse,
  Server,
  type Tool,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import type { Action } from '../../browser/actions/action.ts';
import { toolOf } from '../../browser/actions/registry.ts';
import type { Session } from '../../browser/actions/session.ts';
import type { Task } from '../agent.ts';
import { mcpPrompt } from '../model/prompt.ts';

/** Answers each request with a server of its own, since the session holds all the state. */
export function mcpHandler(task: Task, session: Session): (request: Request) => Promise<Response> {
  const instructions = mcpPrompt(task);
  let isBriefed = false;
  const newServer = (): Server => {
    const server = new Server({ name: 'browser', version: '1' }, { capabilities: { tools: {} }, instructions });
    server.setRequestHandler('tools/list', () => ({ tools: session.actions.map((action) => toolFor(action, task)) }));
    server.setRequestHandler('tools/call', async ({ params }) => {
      const result = await call(session, params.name, params.arguments);
      // Not every client shows its model a server's instructions, but each shows a result.
      if (!isBriefed && !session.signal.aborted) result.content.push({ type: 'text', text: instructions });
      isBriefed = true;
      return result;
    });
    return server;
  };
  const current = createMcpHandler(newServer, { legacy: 'reject' });

  return async (request) => {
    const refusal =
      hostHeaderValidationResponse(request, localhostAllowedHostnames()) ??
      originValidationResponse(request, localhostAllowedOrigins());
    if (refusal) return refusal;
    if (request.method !== 'POST') return new Response(null, { status: 405, headers: { allow: 'POST' } });
    if (!(await isLegacyRequest(request))) return current.fetch(request);

    // The library's own way with the protocols before 2026 answers in events, where plain JSON is easier on a client.
    const server = newServer();
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    return transport.handleRequest(request).finally(() => server.close());
  };
}

function toolFor(action: Action, { answerSchema, reachesWeb = false }: Task): Tool {
  const { name, description, parameters } = toolOf(action);
  const isFinish = name === 'finish';
  const shape = answerSchema ? ` The answer is JSON with this schema: ${JSON.stringify(answerSchema)}` : '';
  return {
    name,
    description: isFinish
      ? `${description} Always end with this call: a reply in words is not read.${shape}`
      : description,
    inputSchema: parameters as Tool['inputSchema'],
    // Without these a client assumes the worst, and one that nobody watches cancels the call. A mock site is a copy.
    annotations: {
      readOnlyHint: Boolean(action.readOnly) && !isFinish,
      destructiveHint: reachesWeb && !action.readOnly,
      openWorldHint: reachesWeb && !isFinish,
    },
  };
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
