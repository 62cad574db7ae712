import { setTimeout as sleep } from 'node:timers/promises';
import OpenAI, { APIError } from 'openai';
import { z } from 'zod';
import { clip } from '../../../common/clip.ts';
import { messageOf } from '../../../common/errors.ts';
import { maskSecrets } from '../../../common/secrets.ts';
import { ExcessError, ProviderError } from '../agent.ts';
import { publicUrl } from './endpoint.ts';

const FIRST_BACKOFF_MS = 1000;
const MAX_BACKOFF_MS = 60_000;
const MAX_REPLY_BYTES = 4_000_000;

export interface ClientOptions {
  baseUrl: string;
  apiKey: string | undefined;
  retries: number;
  requestTimeoutMs: number;
}

export class ContextOverflow extends ProviderError {}

/** A failure that the endpoint reported, or that its reply shows. */
export class EndpointFailure extends Error {
  /** Undefined when no status came: a dropped connection, a timeout, a reply that makes no sense. */
  readonly status: number | undefined;
  readonly waitMs: number | undefined;

  constructor(message: string, status?: number, waitMs?: number) {
    super(message);
    this.status = status;
    this.waitMs = waitMs;
  }
}

const ErrorBody = z.object({ error: z.object({ message: z.string().optional(), code: z.unknown().optional() }) });

/** Throws an error that came inside a 200 reply. Gemini wraps it in an array, and OpenRouter puts the status in `code`. */
export function throwEmbeddedError(body: unknown): void {
  const { data } = ErrorBody.safeParse(Array.isArray(body) ? body[0] : body);
  if (!data) return;
  const { message = 'no message', code } = data.error;
  throw new EndpointFailure(`${code ?? 'error'} ${message}`, Number(code) || undefined);
}

/** The client reads an error's text from `{ error }` alone, and would report any other shape as "no body". */
class AnyErrorOpenAI extends OpenAI {
  /** The client would otherwise send OPENAI_ORG_ID, OPENAI_PROJECT_ID and OPENAI_CUSTOM_HEADERS to anyone. */
  forgetOpenAiAccount(): void {
    this.organization = null;
    this.project = null;
    this._options.defaultHeaders = undefined;
  }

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

/** Posts to a model endpoint, with retries. Nothing that it returns or throws holds the key. */
export class ModelClient {
  readonly #options: ClientOptions;
  readonly #openai: AnyErrorOpenAI;

  constructor(options: ClientOptions) {
    this.#options = options;
    this.#openai = new AnyErrorOpenAI({
      baseURL: options.baseUrl,
      apiKey: options.apiKey ?? 'none',
      maxRetries: 0,
      timeout: options.requestTimeoutMs,
      logLevel: 'off',
    });
    if (!options.baseUrl.startsWith('https://api.openai.com/')) this.#openai.forgetOpenAiAccount();
  }

  /** `read` turns the reply into a result, and throws to have the request tried again. */
  async post<T>(
    path: string,
    body: object,
    signal: AbortSignal,
    read: (reply: unknown) => T,
    headers?: Record<string, string | null>,
  ): Promise<T> {
    let lastFailure: EndpointFailure | undefined;
    for (let attempt = 0; attempt <= this.#options.retries; attempt++) {
      try {
        if (lastFailure)
          await sleep(Math.min(lastFailure.waitMs ?? backoffMs(attempt), MAX_BACKOFF_MS), undefined, { signal });
        // The client's own timeout stops at the headers; this one covers a body that never ends.
        const bounded = AbortSignal.any([signal, AbortSignal.timeout(this.#options.requestTimeoutMs)]);
        // On a redirect to another host, fetch drops the Authorization header, and keeps a key in any other.
        const fetchOptions = { redirect: headers ? 'manual' : 'follow' } as const;
        const response = await this.#openai.post(path, { body, headers, fetchOptions, signal: bounded }).asResponse();
        const reply = parseReply(this.#mask(await textOf(response)));
        throwEmbeddedError(reply);
        return read(reply);
      } catch (error) {
        if (error instanceof ExcessError) throw error;
        // Time that ran out while the endpoint was failing is the endpoint's fault.
        if (signal.aborted) throw lastFailure ? this.#giveUp(lastFailure) : error;
        lastFailure = failureOf(error);
        if (!mayHeal(lastFailure)) break;
      }
    }
    throw this.#giveUp(lastFailure ?? new EndpointFailure('no request was made'));
  }

  #giveUp({ message, status }: EndpointFailure): ProviderError {
    const text = `${publicUrl(this.#options.baseUrl)} failed: ${clip(this.#mask(message), 600)}`;
    const overflows =
      (status === 400 || status === 413) && /context|too long|too many tokens|input length/i.test(message);
    return overflows ? new ContextOverflow(text) : new ProviderError(text);
  }

  #mask(text: string): string {
    return maskSecrets(text, [this.#options.apiKey ?? '']);
  }
}

async function textOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_REPLY_BYTES)
      throw new ExcessError(`The model's reply is longer than the limit of ${MAX_REPLY_BYTES / 1e6} MB.`);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function parseReply(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new EndpointFailure(`the reply is not JSON: ${clip(text, 120)}`);
  }
}

function failureOf(error: unknown): EndpointFailure {
  if (error instanceof EndpointFailure) return error;
  if (error instanceof z.ZodError)
    return new EndpointFailure(`the reply has no usable "${error.issues[0]?.path.join('.')}"`);
  if (error instanceof APIError && error.status !== undefined) {
    const code = error.code && !error.message.includes(error.code) ? ` (${error.code})` : '';
    return new EndpointFailure(error.message + code, error.status, retryAfterMs(error.headers));
  }
  if (/abort|timed out|timeout/i.test(messageOf(error))) return new EndpointFailure('no reply in time');
  let cause = error;
  while (cause instanceof Error && cause.cause) cause = cause.cause;
  return new EndpointFailure(`no connection (${(cause as NodeJS.ErrnoException).code ?? messageOf(cause)})`);
}

function mayHeal({ status, message }: EndpointFailure): boolean {
  if (message.includes('insufficient_quota')) return false;
  return status === undefined || status >= 500 || [408, 409, 429].includes(status);
}

function backoffMs(attempt: number): number {
  // The jitter keeps workers that were refused together from coming back together.
  return FIRST_BACKOFF_MS * 2 ** (attempt - 1) * (0.75 + Math.random() / 4);
}

export function retryAfterMs(headers: Headers | undefined): number | undefined {
  const after = headers?.get('retry-after') || 'none';
  const candidates = [
    Number(headers?.get('retry-after-ms') || 'none'),
    Number(after) * 1000,
    Date.parse(after) - Date.now(),
  ];
  const waitMs = candidates.find(Number.isFinite);
  return waitMs === undefined ? undefined : Math.max(0, waitMs);
}
