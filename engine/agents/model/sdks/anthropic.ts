import Anthropic, { type ClientOptions } from '@anthropic-ai/sdk';
import type { SdkOptions, Send } from './sdk.ts';

export function messagesSender(options: SdkOptions): Send<Anthropic.Beta.MessageCreateParamsNonStreaming> {
  const sdk = new Anthropic({ ...options, authToken: null });
  // The SDK would send ANTHROPIC_CUSTOM_HEADERS to anyone, and has no option against that.
  if (!options.baseURL.startsWith('https://api.anthropic.com/'))
    (Reflect.get(sdk, '_options') as ClientOptions).defaultHeaders = undefined;
  // Our base URLs hold the version, which the SDK's own path would repeat.
  return (request, signal) => sdk.beta.messages.create(request, { signal, path: '/messages' }).asResponse();
}
