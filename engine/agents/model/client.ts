import { setTimeout as sleep } from 'node:timers/promises';
import { clip } from '../../../common/clip.ts';
import { maskSecrets } from '../../../common/secrets.ts';
import type { Usage } from '../../browser/actions/usage.ts';
import { ExcessError, ProviderError } from '../agent.ts';
import { adviceOn } from './advice.ts';
import type { Connection } from './connection.ts';
import { publicUrl } from './endpoint.ts';
import { EndpointFailure, failureOf, throwEmbeddedError } from './failure.ts';
import { type Api, type RequestOf, senderFor } from './sdks/apis.ts';
import { Throttle } from './throttle.ts';
import { readUsage } from './usage.ts';
import { fetchFor } from './web-proxy.ts';

const FIRST_BACKOFF_MS = 1000;
const MAX_BACKOFF_MS = 60_000;
const MAX_REPLY_BYTES = 4_000_000;

/** On whose behalf a model is called. A trial's `Session` is one. */
export interface Caller {
  signal: AbortSignal;
  addUsage(call: Usage): void;
  waitOffTheClock(durationMs: number, why: string): Promise<void>;
}

/** A caller that has no clock, and never stops. */
export function outsideTrial(addUsage: Caller['addUsage']): Caller {
  return { signal: new AbortController().signal, addUsage, waitOffTheClock: (durationMs) => sleep(durationMs) };
}

/** The endpoint's failure, with what to do about it. */
export class CallFailure extends ProviderError {
  readonly failure: EndpointFailure;

  constructor(message: string, failure: EndpointFailure) {
    super(message);
    this.failure = failure;
  }
}

/** Calls a model: it waits out throttles, retries, and counts what is spent. Nothing that it gives holds the key. */
export class ModelClient {
  readonly #connection: Connection;
  readonly #caller: Caller;
  readonly #throttle: Throttle;
  #fetch: typeof fetch | undefined;

  constructor(connection: Connection, caller: Caller) {
    this.#connection = connection;
    this.#caller = caller;
    this.#throttle = new Throttle(connection.throttleFolder, connection.endpoint);
  }

  /** `read` turns the reply into a result, and throws to have the request tried again. */
  async ask<A extends Api, T>(api: A, request: RequestOf<A>, read: (reply: unknown) => T): Promise<T> {
    const { endpoint, options } = this.#connection;
    const { signal } = this.#caller;
    const send = await this.#sender(api);
    const tries = { throttle: 0, passing: 0 };
    let patienceMs = options.maxWaitMs;
    let backoffMs = 0;
    let failure: EndpointFailure | undefined;

    for (;;) {
      // Another worker may be throttled while this one waits.
      for (let waitMs = Math.max(backoffMs, this.#throttle.remainingMs); waitMs > 0; ) {
        const cause = failure ?? new EndpointFailure('other trials are being throttled', { status: 429 });
        if (waitMs > patienceMs) throw this.#giveUp(cause);
        patienceMs -= waitMs;
        // The jitter keeps workers that were refused together from coming back together.
        await this.#caller.waitOffTheClock(waitMs * (1 + Math.random() / 10), this.#describe(cause));
        waitMs = this.#throttle.remainingMs;
      }
      try {
        // An SDK's own timeout stops at the headers; this one covers a body that never ends.
        const bounded = AbortSignal.any([signal, AbortSignal.timeout(options.requestTimeoutMs)]);
        const response = await send({ model: endpoint.model, ...request, ...options.body }, bounded);
        return this.#take(parseReply(this.#mask(await textOf(response))), read);
      } catch (error) {
        if (error instanceof ExcessError) throw error;
        // Time that ran out while the endpoint was failing is the endpoint's fault. A throttle took none of it.
        if (signal.aborted) throw failure?.kind === 'passing' ? this.#giveUp(failure) : error;
        failure = failureOf(error);
      }
      if (failure.kind === 'throttle') {
        // Where the wait that was asked for has not been enough, the next are longer.
        const count = ++tries.throttle;
        backoffMs = count === 1 ? (failure.waitMs ?? backoff(1)) : Math.max(failure.waitMs ?? 0, backoff(count));
        if (backoffMs <= options.maxWaitMs) this.#throttle.hold(backoffMs);
      } else if (failure.kind === 'passing' && ++tries.passing <= options.retries)
        backoffMs = failure.waitMs ?? backoff(tries.passing);
      else throw this.#giveUp(failure);
    }
  }

  async #sender<A extends Api>(api: A): ReturnType<typeof senderFor<A>> {
    const { endpoint, apiKey = 'none', options, proxy } = this.#connection;
    this.#fetch ??= await fetchFor(endpoint.baseUrl, proxy);
    const shared = { baseURL: endpoint.baseUrl, apiKey, timeout: options.requestTimeoutMs, fetch: this.#fetch };
    return senderFor(api, { ...shared, maxRetries: 0, logLevel: 'off' });
  }

  /** A reply that cannot be used is paid for too, where it says what it cost. */
  #take<T>(reply: unknown, read: (reply: unknown) => T): T {
    const usage = readUsage((reply as { usage?: unknown } | null)?.usage, this.#connection.endpoint.price);
    if (usage.tokens) this.#caller.addUsage(usage);
    throwEmbeddedError(reply);
    const result = read(reply);
    if (!usage.tokens) this.#caller.addUsage(usage);
    return result;
  }

  #giveUp(failure: EndpointFailure): CallFailure {
    const what = this.#describe(failure).replace(/\.?$/, '.');
    return new CallFailure(`${what} ${adviceOn(failure, this.#connection)}`, failure);
  }

  #describe({ message }: EndpointFailure): string {
    return `${publicUrl(this.#connection.endpoint.baseUrl)} failed: ${clip(this.#mask(message), 600)}`;
  }

  #mask(text: string): string {
    return maskSecrets(text, [this.#connection.apiKey ?? '']);
  }
}

function backoff(count: number): number {
  return Math.min(FIRST_BACKOFF_MS * 2 ** (count - 1), MAX_BACKOFF_MS);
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
