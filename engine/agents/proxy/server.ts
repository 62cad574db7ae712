import { once } from 'node:events';
import {
  createServer,
  request as httpRequest,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type ServerResponse,
} from 'node:http';
import { request as httpsRequest } from 'node:https';
import { messageOf, UserError } from '../../../common/errors.ts';
import { jsonOf } from '../../../common/json.ts';
import { maskSecrets } from '../../../common/secrets.ts';
import { listen } from '../../../sites/kit/listen.ts';
import { isPlainUrl, publicUrl } from '../model/endpoint.ts';
import type { Price } from '../model/prices.ts';
import { fieldsOf, type LoggedCall, ReplyReader } from './call.ts';
import { belongsAt, keysOfCall, type Upstream } from './upstream.ts';

const MAX_BODY_BYTES = 64 * 1024 * 1024;
const HOP_HEADERS = [
  'host',
  'connection',
  'keep-alive',
  'transfer-encoding',
  'content-length',
  'accept-encoding',
  'expect',
];

export interface ProxyOptions {
  upstream: Upstream;
  /** How to have a key passed on that is not known to be the upstream's. */
  keyAdvice: string;
  port?: number;
  /** The path of the proxy's own base URL. */
  prefix?: string;
  priceOf(model: string | undefined): Price | undefined;
  /** Hears of a call before its caller has the end of the reply. */
  onCall(call: LoggedCall): void;
}

/** A loopback proxy for model calls, which reads the usage off each reply. It passes a key on only where it belongs. */
export async function serveModelProxy(options: ProxyOptions): Promise<{ url: string; close(): Promise<void> }> {
  const { upstream, keyAdvice, prefix = '/v1' } = options;
  if (!isPlainUrl(upstream.url))
    throw new UserError('The upstream of the proxy must be an http or https URL without a password or query.');
  const server = createServer((request, response) => {
    const refuse = (status: number, message: string): void => {
      if (response.headersSent) response.destroy();
      else
        response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ error: { message } }));
    };
    if (!request.url?.startsWith(`${prefix}/`)) return refuse(404, `The base URL of this proxy ends in ${prefix}.`);
    const target = upstream.url.replace(/\/+$/, '') + request.url.slice(prefix.length);
    const { host, searchParams } = new URL(target);
    if (!keysOfCall(request.headers, searchParams).every((key) => belongsAt(upstream, key)))
      return refuse(
        403,
        `Skidpad's proxy did not pass this call on to ${host}, since its key may be another provider's. ${keyAdvice}`,
      );
    relay(request, response, target, options).catch((error: unknown) =>
      refuse(error instanceof UserError ? 413 : 502, `The proxy could not pass the call on: ${messageOf(error)}`),
    );
  });
  const { port, close } = await listen(server, options.port);
  return { url: `http://127.0.0.1:${port}${prefix}`, close };
}

async function relay(
  request: IncomingMessage,
  response: ServerResponse,
  target: string,
  { upstream, prefix = '/v1', priceOf, onCall }: ProxyOptions,
): Promise<void> {
  const [at, startedAt] = [new Date().toISOString(), performance.now()];
  const { pathname, searchParams } = new URL(target);
  const sent = await bodyOf(request);
  const asked = fieldsOf(jsonOf(sent.toString()));
  // A chat stream has no usage unless it is asked for; a caller that did not ask is not sent it.
  const addsUsage =
    asked.stream === true && pathname.endsWith('/completions') && !fieldsOf(asked.stream_options).include_usage;
  const body = addsUsage
    ? JSON.stringify({ ...asked, stream_options: { ...fieldsOf(asked.stream_options), include_usage: true } })
    : sent;

  const headers = { ...endToEnd(request.headers), 'content-length': Buffer.byteLength(body) };
  const outgoing = (target.startsWith('https:') ? httpsRequest : httpRequest)(target, {
    method: request.method,
    headers,
  });
  response.once('close', () => outgoing.destroy());
  const [incoming] = (await once(outgoing.end(body), 'response')) as [IncomingMessage];
  const status = incoming.statusCode ?? 502;
  if (incoming.headers.location && status >= 300 && status < 400) {
    // A caller follows a redirect with its key, so it is led back here or nowhere.
    const { href } = new URL(incoming.headers.location, target);
    const base = new URL(upstream.url.replace(/\/*$/, '/')).href;
    if (!href.startsWith(base))
      throw new Error(`${base} redirects to ${publicUrl(href)}. If you trust that, name it as the base URL.`);
    incoming.headers.location = `${prefix}/${href.slice(base.length)}`;
  }
  const reader = new ReplyReader();
  let isLogged = request.method !== 'POST';
  const log = (reply: unknown, isWhole = true): void => {
    if (isLogged) return;
    isLogged = true;
    const model = typeof asked.model === 'string' ? asked.model : undefined;
    const durationMs = Math.round(performance.now() - startedAt);
    const call = {
      at,
      durationMs,
      path: pathname,
      status,
      model: model ?? null,
      ...(isWhole ? reader.usageAt(priceOf(model)) : { tokens: null, costUsd: null }),
    };
    onCall(withoutKeys({ ...call, request: asked, reply }, [...keysIn(request.headers), ...searchParams.values()]));
  };

  response.writeHead(status, endToEnd(incoming.headers));
  if (!incoming.headers['content-type']?.includes('text/event-stream')) {
    const whole = await bodyOf(incoming);
    const reply = jsonOf(whole.toString());
    reader.add(reply);
    log(reply ?? null);
    return void response.end(whole);
  }
  try {
    for await (const event of eventsIn(incoming)) {
      const data = [...event.matchAll(/^data: ?(.*)$/gm)].map(([, line]) => line).join('\n');
      const value = fieldsOf(jsonOf(data));
      reader.add(value);
      // A caller may hang up as soon as it has the last event.
      if (data === '[DONE]' || /^(response\.(completed|incomplete|failed)|message_stop)$/.test(String(value.type)))
        log(reader.text);
      if (!(addsUsage && value.usage && Array.isArray(value.choices) && value.choices.length === 0))
        response.write(event);
    }
    log(reader.text);
    response.end();
  } finally {
    // What a broken stream cost is not known.
    log(reader.text, false);
  }
}

/** Each event with its own line ends, so that it can be passed on as it came. */
async function* eventsIn(stream: IncomingMessage): AsyncGenerator<string> {
  let pending = '';
  for await (const chunk of stream.setEncoding('utf8')) {
    const events = (pending + chunk).split(/(?<=\n\r?\n)/);
    pending = /\n\r?\n$/.test(events.at(-1) ?? '') ? '' : (events.pop() ?? '');
    yield* events;
  }
  if (pending) yield pending;
}

async function bodyOf(message: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of message as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes <= MAX_BODY_BYTES) chunks.push(chunk);
  }
  if (bytes > MAX_BODY_BYTES) throw new UserError('a body is larger than the limit of 64 MB.');
  return Buffer.concat(chunks);
}

function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_HEADERS.includes(name)));
}

function keysIn(headers: IncomingHttpHeaders): string[] {
  return Object.entries(headers)
    .filter(([name]) => /auth|key|token|secret|cookie/.test(name))
    .map(([, value]) => String(value).replace(/^(Bearer|Basic) +/i, ''));
}

/** An endpoint may quote the key in its error. Pictures are left out too, for their size. */
function withoutKeys(call: LoggedCall, keys: string[]): LoggedCall {
  const clean = (name: string, value: unknown): unknown => {
    if (typeof value !== 'string') return value;
    if (/^api[-_]?key$/i.test(name)) return '[key]';
    return /^(data:[\w/+.-]+;base64,)?[\w+/=]{2000}/.test(value) ? '[picture]' : maskSecrets(value, keys);
  };
  return JSON.parse(JSON.stringify(call, clean)) as LoggedCall;
}
