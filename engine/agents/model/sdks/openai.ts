import OpenAI, { type APIError } from 'openai';
import type { SdkOptions, Send } from './sdk.ts';

class AnyHostOpenAI extends OpenAI {
  constructor(options: SdkOptions) {
    super(options);
    if (options.baseURL.startsWith('https://api.openai.com/')) return;
    // The SDK would send OPENAI_ORG_ID, OPENAI_PROJECT_ID and OPENAI_CUSTOM_HEADERS to anyone.
    this.organization = null;
    this.project = null;
    this._options.defaultHeaders = undefined;
  }

  /** The SDK reads an error's text from `{ error }` alone, and would report any other shape as "no body". */
  protected override makeStatusError(
    status: number,
    body: object | undefined,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    const inner: unknown = Array.isArray(body) ? body[0] : body;
    const error = typeof inner === 'object' && inner !== null && 'error' in inner ? inner.error : inner;
    return super.makeStatusError(status, { error }, text, headers);
  }
}

export function chatSender(options: SdkOptions): Send<OpenAI.ChatCompletionCreateParamsNonStreaming> {
  const sdk = new AnyHostOpenAI(options);
  return (request, signal) => sdk.chat.completions.create(request, { signal }).asResponse();
}

export function responsesSender(options: SdkOptions): Send<OpenAI.Responses.ResponseCreateParamsNonStreaming> {
  const sdk = new AnyHostOpenAI(options);
  return (request, signal) => sdk.responses.create(request, { signal }).asResponse();
}
