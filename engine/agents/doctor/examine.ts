import { clip } from '../../../common/clip.ts';
import { messageOf } from '../../../common/errors.ts';
import { finish } from '../../browser/actions/conversation.ts';
import { select } from '../../browser/actions/keyboard.ts';
import { click } from '../../browser/actions/pointer.ts';
import { toolOf } from '../../browser/actions/registry.ts';
import type { Usage } from '../../browser/actions/usage.ts';
import type { Finding, TestPicture } from '../agent.ts';
import { anthropicTool } from '../computer-use/anthropic.ts';
import { openaiTool } from '../computer-use/openai.ts';
import { adviceOnModel } from '../model/advice.ts';
import { CallFailure, ModelClient, outsideTrial } from '../model/client.ts';
import type { Connection } from '../model/connection.ts';
import { publicUrl } from '../model/endpoint.ts';
import type { FailureKind } from '../model/failure.ts';
import { retirementOf } from '../model/prices.ts';
import type { Reply } from '../model/protocol.ts';
import { PROTOCOLS } from '../model/protocols.ts';

const TIMEOUT_MS = 60_000;
const USD_PER_REPLY = 0.003;
const [MIN_OUTPUT_TOKENS, MAX_OUTPUT_TOKENS] = [64, 1024];
const VIEWPORT = { width: 1280, height: 720 };
// Between them these have each form of schema that a server may refuse.
const TOOLS = [click, select, finish].map(toolOf);
const SUBJECTS: Partial<Record<FailureKind, string>> = {
  key: 'key',
  quota: 'key',
  model: 'model',
  passing: 'endpoint',
};

/** Tries, in up to three short calls, what an alias's trials will need. It stops at the first call that fails. */
export async function* examineModel(
  connection: Connection,
  picture: TestPicture | undefined,
  onUsage: (call: Usage) => void,
): AsyncGenerator<Finding> {
  const { endpoint, options, apiKey, variables } = connection;
  const requestTimeoutMs = Math.min(options.requestTimeoutMs, TIMEOUT_MS);
  const impatient = { ...connection, options: { ...options, retries: 0, maxWaitMs: 0, requestTimeoutMs } };
  const client = new ModelClient(impatient, outsideTrial(onUsage));
  const protocol = PROTOCOLS[options.api];
  const affordable = Math.max(MIN_OUTPUT_TOKENS, Math.floor((USD_PER_REPLY * 1e6) / (endpoint.price?.output ?? 0)));
  const maxOutputTokens = Math.min(affordable, options.maxOutputTokens ?? MAX_OUTPUT_TOKENS, MAX_OUTPUT_TOKENS);
  const ask = (text: string, image?: Buffer): Promise<Reply> => {
    const system = { role: 'system', text: protocol.instructions(TOOLS) } as const;
    return protocol.ask(client, [system, { role: 'user', text, image }], { tools: TOOLS, maxOutputTokens, endpoint });
  };
  const missed = (subject: string, { text, unfinished }: Reply, fix: string): Finding =>
    unfinished === 'cut off' && !text && maxOutputTokens !== options.maxOutputTokens
      ? {
          subject,
          outcome: 'warning',
          detail: `Not shown: the model was still thinking after ${maxOutputTokens} tokens.`,
        }
      : {
          subject,
          outcome: 'failed',
          detail: `The reply was ${JSON.stringify(clip(text, 60))}${unfinished ? ` (${unfinished})` : ''}. ${fix}`,
        };

  let subject = 'tool calls';
  try {
    const reply = await ask('Use the action finish, with the status "success".');
    yield { subject: 'endpoint', outcome: 'ok', detail: `${publicUrl(endpoint.baseUrl)}, api ${options.api}` };
    yield { subject: 'key', outcome: 'ok', detail: apiKey ? variables.key : 'None is needed.' };
    yield retirementOf(endpoint.seller, endpoint.model)
      ? { subject: 'model', outcome: 'warning', detail: adviceOnModel(connection) }
      : { subject: 'model', outcome: 'ok', detail: endpoint.model };
    const other = options.api === 'json' ? '' : ", or set the alias's api to 'json'";
    yield reply.calls.some(({ name, args }) => name === 'finish' && typeof args === 'object')
      ? { subject, outcome: 'ok', detail: '' }
      : missed(subject, reply, `It was to call finish. Choose a model that calls tools${other}.`);

    subject = 'images';
    const usesComputer = options.api.endsWith('-computer');
    if (!usesComputer && !options.observe.includes('screenshot'))
      yield { subject, outcome: 'skipped', detail: 'This project is sent no screenshots.' };
    else if (!picture) yield { subject, outcome: 'skipped', detail: 'No browser could draw one.' };
    else {
      const seen = await ask('Use the action finish, with the number in this picture as the answer.', picture.jpeg);
      yield JSON.stringify([seen.text, seen.calls.map(({ args }) => args)]).includes(picture.number)
        ? { subject, outcome: 'ok', detail: '' }
        : missed(subject, seen, "It did not read the picture. Choose a model that sees, or set observe to ['tree'].");
    }

    subject = 'computer tool';
    if (usesComputer)
      yield await offerComputerTool(client, connection).then(() => ({ subject, outcome: 'ok' as const, detail: '' }));
  } catch (error) {
    yield findingOf(error, subject);
  }
}

/** A model that lacks this version of the tool refuses the request, so the reply does not matter. */
async function offerComputerTool(client: ModelClient, connection: Connection): Promise<void> {
  const { api, computerTool } = connection.options;
  const messages = [{ role: 'user' as const, content: 'Say OK.' }];
  if (api === 'anthropic-computer')
    await client.ask('messages', { ...anthropicTool(connection, VIEWPORT), messages, max_tokens: 16 }, String);
  else {
    const tools = [openaiTool(computerTool, VIEWPORT)];
    await client.ask('responses', { tools, input: messages, truncation: 'auto', max_output_tokens: 16 }, String);
  }
}

function findingOf(error: unknown, tried: string): Finding {
  const { kind = 'request', status = 400 } = error instanceof CallFailure ? error.failure : {};
  if (kind === 'throttle')
    return {
      subject: 'endpoint',
      outcome: 'failed',
      detail: 'It is throttling this key just now. Try again in a minute.',
    };
  const isMisaddressed = kind === 'request' && status !== 400 && status !== 422;
  // Once the first call has passed, a failure is down to what the later one added.
  const subject = tried === 'tool calls' ? (isMisaddressed ? 'endpoint' : (SUBJECTS[kind] ?? tried)) : tried;
  return { subject, outcome: 'failed', detail: messageOf(error) };
}
