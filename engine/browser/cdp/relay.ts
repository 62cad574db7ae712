import { createServer, request as httpRequest } from 'node:http';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { jsonOf } from '../../../common/json.ts';
import { listen } from '../../../sites/kit/listen.ts';

const SOCKET_OPTIONS = { perMessageDeflate: false, maxPayload: 256 * 1024 * 1024 };
/** Chromium writes these first, so the many large messages that it sends need not be parsed. */
const HEAD = /^\{"(?:id":(\d+)|method":"Target\.attachedToTarget")/;

const Sent = z.object({
  id: z.number(),
  method: z.string(),
  params: z.record(z.string(), z.unknown()).catch({}),
  sessionId: z.string().optional(),
});
const Attached = z.object({
  params: z.object({ sessionId: z.string(), targetInfo: z.object({ targetId: z.string() }) }),
});
const Failure = z.union([
  z.object({ error: z.object({ message: z.string() }) }).transform(({ error }) => error.message),
  z.object({ result: z.object({ errorText: z.string() }) }).transform(({ result }) => result.errorText),
]);

export interface Command extends Pick<z.infer<typeof Sent>, 'method' | 'params'> {
  /** The tab, frame or worker that it is for. */
  targetId?: string;
}

export interface Hold {
  /** The command goes on when this resolves, and is refused if it rejects. */
  until: Promise<void>;
  onFailure?(message: string): void;
}

/** Sees each command of each client. Those that it does not hold go on at once. */
export type Tap = (command: Command) => Hold | undefined;

export interface Relay {
  origin: string;
  /** Starts to pass clients on to the browser at this address, and gives the address that they should use. */
  leadTo(browserUrl: string, tap: Tap): string;
  close(): Promise<void>;
}

/** Stands in front of a browser's CDP port. It listens first, since the browser's launch options name its port. */
export async function serveRelay(): Promise<Relay> {
  const { WebSocket, WebSocketServer } = await import('ws');
  const clients = new WebSocketServer({ noServer: true, ...SOCKET_OPTIONS });
  let lead: { host: string; tap: Tap } | undefined;

  // Chromium builds the addresses in /json/version from the Host header, so they lead back here.
  const server = createServer(({ method, url = '', headers }, response) => {
    if (!lead || !url.startsWith('/')) return void response.writeHead(404).end();
    httpRequest(`http://${lead.host}${url}`, { method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers)),
    )
      .on('error', () => response.destroy())
      .end();
  });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    // A client may run as an extension of that very browser. A web page may not connect.
    const { origin = 'chrome-extension://' } = request.headers;
    if (!lead || !/^\/devtools\/[\w/-]+(\?|$)/.test(request.url ?? '') || !origin.startsWith('chrome-extension://'))
      return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    const { host, tap } = lead;
    const [path = ''] = request.url?.split('?') ?? [];
    const browser = new WebSocket(`ws://${host}${path}`, SOCKET_OPTIONS);
    browser.on('error', () => socket.destroy());
    socket.once('close', () => browser.terminate());
    browser.once('open', () =>
      clients.handleUpgrade(request, socket, head, (client) =>
        join(client, browser, tap, /^\/devtools\/page\/(\w+)/.exec(path)?.[1]),
      ),
    );
  });

  const { port, close } = await listen(server);
  const origin = `ws://127.0.0.1:${port}`;
  return {
    origin,
    leadTo(browserUrl, tap) {
      const { host, pathname } = new URL(browserUrl);
      lead = { host, tap };
      return origin + pathname;
    },
    close() {
      for (const client of clients.clients) client.terminate();
      return close();
    },
  };
}

function join(client: WebSocket, browser: WebSocket, tap: Tap, ownTarget: string | undefined): void {
  const targets = new Map<string | undefined, string | undefined>([[undefined, ownTarget]]);
  const held = new Map<number, Hold>();
  client.on('error', () => client.terminate());
  browser.once('close', () => client.close());

  client.on('message', (data) => {
    const text = String(data);
    const sent = Sent.safeParse(jsonOf(text)).data;
    const hold = sent && tap({ method: sent.method, params: sent.params, targetId: targets.get(sent.sessionId) });
    if (!sent || !hold) return browser.send(text);
    const { id, sessionId } = sent;
    hold.until.then(
      () => {
        held.set(id, hold);
        browser.send(text);
      },
      () => client.send(JSON.stringify({ id, sessionId, error: { code: -32000, message: 'The task is over.' } })),
    );
  });

  browser.on('message', (data: Buffer) => {
    const [head, id] = HEAD.exec(data.toString('latin1', 0, 40)) ?? [];
    const hold = held.get(Number(id));
    if (hold) {
      held.delete(Number(id));
      const failure = Failure.safeParse(jsonOf(String(data))).data;
      if (failure) hold.onFailure?.(failure);
    } else if (head && !id) {
      const { params } = Attached.safeParse(jsonOf(String(data))).data ?? {};
      if (params) targets.set(params.sessionId, params.targetInfo.targetId);
    }
    client.send(data, { binary: false });
  });
}
