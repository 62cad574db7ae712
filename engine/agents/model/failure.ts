import { z } from 'zod';
import { messageOf } from '../../../common/errors.ts';

/** What a failure calls for: a wait, another try, a shorter prompt, or a change by the user. */
export type FailureKind = 'throttle' | 'passing' | 'overflow' | 'key' | 'quota' | 'model' | 'request';

// OpenAI answers 429 to a request that is larger than a whole minute's allowance, which no wait mends.
const OVERFLOW = /context(?![_-]management)|too long|too many tokens|input length|input token count|request too large/i;
const UNKNOWN_MODEL = /model_not_found|\bmodel\b.*\b(not (found|exist)|deprecated|retired)|not a valid model/i;

/** A failure that the endpoint reported, or that its reply shows. */
export class EndpointFailure extends Error {
  /** Undefined when no status came: a dropped connection, a timeout, a reply that makes no sense. */
  readonly status: number | undefined;
  readonly kind: FailureKind;
  /** How long the endpoint asked to be left alone. */
  readonly waitMs: number | undefined;

  constructor(message: string, { status, body, headers }: { status?: number; body?: unknown; headers?: Headers } = {}) {
    super(message);
    const said = `${message} ${JSON.stringify(body ?? '')}`;
    this.status = status;
    this.kind = kindOf(status, said);
    this.waitMs = retryAfterMs(headers) ?? waitMsIn(said);
  }
}

function kindOf(status: number | undefined, said: string): FailureKind {
  if (status === 429 && /request too large/i.test(said)) return 'overflow';
  // DashScope words its per-minute limit as OpenAI does an empty account, but for the link at its end.
  const isUnpaid = said.includes('insufficient_quota') && (!said.includes('#token-limit') || /free/i.test(said));
  if (
    isUnpaid ||
    status === 402 ||
    said.includes('credit balance is too low') ||
    (status === 429 && /PerDay|per-day/.test(said))
  )
    return 'quota';
  if (status === 429) return 'throttle';
  if (status === undefined || status >= 500 || status === 408 || status === 409) return 'passing';
  if ((status === 400 || status === 413) && OVERFLOW.test(said)) return 'overflow';
  if (UNKNOWN_MODEL.test(said) || (status === 404 && /\bmodel/i.test(said))) return 'model';
  return status === 401 || status === 403 || /api.key/i.test(said) ? 'key' : 'request';
}

const ErrorBody = z.object({ error: z.object({ message: z.string().optional(), code: z.unknown().optional() }) });

/** Throws an error that came inside a 200 reply. Gemini wraps it in an array, and OpenRouter puts the status in `code`. */
export function throwEmbeddedError(reply: unknown): void {
  const body: unknown = Array.isArray(reply) ? reply[0] : reply;
  const { data } = ErrorBody.safeParse(body);
  if (!data) return;
  const { message = 'no message', code } = data.error;
  throw new EndpointFailure(`${code ?? 'error'} ${message}`, { status: Number(code) || undefined, body });
}

/** What both makers' SDKs throw for a reply with a bad status. */
const StatusError = z.object({
  message: z.string(),
  status: z.number(),
  headers: z.custom<Headers>(),
  error: z.unknown().optional(),
  code: z.string().catch(''),
});

export function failureOf(error: unknown): EndpointFailure {
  if (error instanceof EndpointFailure) return error;
  if (error instanceof z.ZodError)
    return new EndpointFailure(`the reply has no usable "${error.issues[0]?.path.join('.')}"`);
  const { data } = StatusError.safeParse(error);
  if (data) {
    const { message, code, status, headers, error: body } = data;
    return new EndpointFailure(message.includes(code) ? message : `${message} (${code})`, { status, headers, body });
  }
  if (/abort|timed out|timeout/i.test(messageOf(error))) return new EndpointFailure('no reply in time');
  let cause = error;
  while (cause instanceof Error && cause.cause) cause = cause.cause;
  return new EndpointFailure(`no connection (${(cause as NodeJS.ErrnoException).code ?? messageOf(cause)})`);
}

function retryAfterMs(headers: Headers | undefined): number | undefined {
  const after = headers?.get('retry-after') || 'none';
  const candidates = [
    Number(headers?.get('retry-after-ms') || 'none'),
    Number(after) * 1000,
    Date.parse(after) - Date.now(),
  ];
  const waitMs = candidates.find(Number.isFinite);
  return waitMs === undefined ? undefined : Math.max(0, waitMs);
}

/** As in Gemini's "Please retry in 30.6s" and `"retryDelay": "30s"`, and OpenAI's "try again in 1m2s" or "644ms". */
function waitMsIn(said: string): number | undefined {
  const [, minutes = '0', amount, unit] =
    /(?:(?:retry|try again) in |retryDelay\W+)(?:(\d+)m)?(\d+(?:\.\d+)?)(m?s)\b/i.exec(said) ?? [];
  return amount ? Number(minutes) * 60_000 + Number(amount) * (unit === 's' ? 1000 : 1) : undefined;
}
