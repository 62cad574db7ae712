import { chat } from './chat.ts';
import { jsonReplies } from './json-replies.ts';
import { messages } from './messages.ts';
import type { ModelOptions } from './options.ts';
import type { Protocol } from './protocol.ts';
import { responses } from './responses.ts';

/** An alias with a computer tool is asked its other questions, such as a judge's, over the same API. */
export const PROTOCOLS: Record<ModelOptions['api'], Protocol> = {
  chat,
  responses,
  messages,
  json: jsonReplies,
  'openai-computer': responses,
  'anthropic-computer': messages,
};
