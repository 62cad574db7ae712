import { createServer, type IncomingHttpHeaders } from 'node:http';
import { json } from 'node:stream/consumers';
import { listen } from '../../sites/kit/listen.ts';
import type { TrialRecord } from '../../store/schema.ts';
import { calling } from './replies.ts';

export { calling, completion, toolCall } from './replies.ts';

// Typed, since the benchmark uses it too.
interface Message {
  role: string;
  content: string | { text: string }[];
}
type Body = { messages: Message[]; input?: Message[] };
type Reply = 'hang' | (object & { status?: unknown; headers?: Record<string, string>; body?: unknown; id?: string });

/** A scripted OpenAI-compatible endpoint. `script(body, index)` gives a reply, `{ status, headers, body }` or 'hang'. */
export async function startModelServer(script: (body: Body, index: number) => Reply | Promise<Reply>) {
  const requests: { path?: string; headers: IncomingHttpHeaders; body: Body }[] = [];
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as Body;
    requests.push({ path: request.url, headers: request.headers, body });
    const reply = await script(body, requests.length - 1);
    if (reply === 'hang') return;
    const { status = 200, headers = {}, body: content } = typeof reply.status === 'number' ? reply : { body: reply };
    response.writeHead(Number(status), { 'content-type': 'application/json', ...headers });
    response.end(
      typeof content === 'string' ? content : JSON.stringify(content ?? { error: { message: `status ${status}` } }),
    );
  });
  const { port, close } = await listen(server);
  return { url: `http://127.0.0.1:${port}/v1`, requests, close };
}

/** The text in a message or an item of any API, however deep its parts lie. */
function textIn(part: unknown): string {
  if (typeof part === 'string') return part;
  if (Array.isArray(part)) return part.map(textIn).filter(Boolean).join('\n');
  const { text, content, output } = (part ?? {}) as Record<string, unknown>;
  return part ? textIn(text ?? content ?? output) : '';
}

/** The text of the last message, which ends with the current observation. */
export function observationIn({ messages, input }: Body): string {
  return textIn((messages ?? input).at(-1));
}

export function turnOf({ messages }: Body): number {
  return messages.filter(({ role }) => role === 'assistant').length;
}

const FIELD_ROLES = /^(textbox|searchbox|spinbutton|combobox|slider)$/;

/** Finds a ref by role and name, from the text of an observation alone. */
export function findRef(observation: string, { role, name, nth = 0 }: { role: string; name: string; nth?: number }) {
  const lines = observation.matchAll(
    /^ *- (\w+)(?: ("(?:[^"\\]|\\.)*"))?.*? \[ref=(\w+)\](?: \[\w+=[^\]]*\])*(?:: (.*))?$/gm,
  );
  const nameOf = ([, lineRole = '', quoted, , text = '']: RegExpMatchArray): string =>
    quoted ? JSON.parse(quoted) : FIELD_ROLES.test(lineRole) ? '' : text;
  return [...lines].filter((line) => line[1] === role && nameOf(line) === name)[nth]?.[3];
}

/** A script that replays recorded steps, for the trial whose goal is in the prompt. */
export function replaying(trials: Pick<TrialRecord, 'goal' | 'steps'>[]) {
  return (body: Body) => {
    const trial = trials.find(({ goal }) => textIn(body.messages[1]).startsWith(`Goal: ${goal}\n`));
    const step = trial?.steps[turnOf(body)];
    if (!step) return calling('finish', { status: 'failure', answer: 'The recording has ended.' });
    const refs = Object.entries(step.targets).map(([key, target]) => [
      key,
      findRef(observationIn(body), target) ?? `no ${target.role} "${target.name}"`,
    ]);
    return calling(step.action, { ...(step.args as object), ...Object.fromEntries(refs) });
  };
}
