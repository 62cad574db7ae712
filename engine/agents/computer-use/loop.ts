import type { Session } from '../../browser/actions/session.ts';
import type { Submission, Task } from '../agent.ts';
import { readClaim } from '../closing-words.ts';
import { ModelClient } from '../model/client.ts';
import type { Endpoint } from '../model/endpoint.ts';
import type { ModelOptions } from '../model/options.ts';
import { costOf } from '../model/prices.ts';
import { anthropic } from './anthropic.ts';
import type { Desk } from './dialect.ts';
import { Camera, Gestures } from './gestures.ts';
import { openai } from './openai.ts';

/** Runs a provider's own computer tool: screenshots in, coordinates out. */
export async function runComputerUse(
  task: Task,
  session: Session,
  endpoint: Endpoint,
  apiKey: string | undefined,
  options: ModelOptions,
): Promise<Submission> {
  const client = new ModelClient({ ...options, baseUrl: endpoint.baseUrl, apiKey });
  const isAnthropic = options.api === 'anthropic-computer';
  const cap = options.maxOutputTokens && {
    [isAnthropic ? 'max_tokens' : 'max_output_tokens']: options.maxOutputTokens,
  };
  const desk: Desk = {
    task,
    session,
    gestures: new Gestures(session),
    camera: new Camera(session),
    viewport: session.tabs.viewport,
    tool: options.computerTool,
    async ask(path, body, schema, tokensOf, headers) {
      const request = { model: endpoint.model, ...body, ...cap, ...options.body };
      // Anthropic's own API takes the key in its header alone.
      const sent = headers && { ...headers, authorization: null };
      const reply = await client.post(path, request, session.signal, (raw) => schema.parse(raw), sent);
      const tokens = tokensOf(reply);
      session.addUsage({ tokens, costUsd: costOf(tokens, endpoint.price) });
      return reply;
    },
  };
  const { claim, answer } = readClaim((await (isAnthropic ? anthropic : openai)(desk, apiKey)) ?? '');
  await session.act('finish', { status: claim, answer });
  // The model has had its last word, so it stands even where `finish` asks for another form.
  return { claim, answer };
}
