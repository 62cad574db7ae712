import type Anthropic from '@anthropic-ai/sdk';
import type OpenAI from 'openai';
import type { SdkOptions, Send } from './sdk.ts';

interface WholeRequests {
  chat: OpenAI.ChatCompletionCreateParamsNonStreaming;
  responses: OpenAI.Responses.ResponseCreateParamsNonStreaming;
  messages: Anthropic.Beta.MessageCreateParamsNonStreaming;
}

export type Api = keyof WholeRequests;

/** A request in its maker's own type. The client adds the model. */
export type RequestOf<A extends Api> = Omit<WholeRequests[A], 'model'>;

/** Each SDK is loaded when a project first calls it. */
const SENDERS: { [A in Api]: (options: SdkOptions) => Promise<Send<WholeRequests[A]>> } = {
  chat: async (options) => (await import('./openai.ts')).chatSender(options),
  responses: async (options) => (await import('./openai.ts')).responsesSender(options),
  messages: async (options) => (await import('./anthropic.ts')).messagesSender(options),
};

export async function senderFor<A extends Api>(
  api: A,
  options: SdkOptions,
): Promise<Send<RequestOf<A> & { model: string }>> {
  const send = await SENDERS[api](options);
  return (request, signal) => send(request as WholeRequests[A], signal);
}
