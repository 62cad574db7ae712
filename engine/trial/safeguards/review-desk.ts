import { randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { html } from 'hono/html';
import { listen } from '../../../sites/kit/listen.ts';
import type { Submit } from '../../../store/replay-schema.ts';

/** Nobody is coming after this long. */
export const MAX_REVIEW_WAIT_MS = 3_600_000;

/**
 * Asks a person, on a loopback page at an address that only `announce` is told. A POST to `<url>approve` or
 * `<url>decline` answers. No answer is a refusal.
 */
export async function askPerson(
  submit: Submit,
  announce: (url: string) => void,
  signal: AbortSignal,
): Promise<boolean> {
  const base = `/${randomBytes(16).toString('hex')}/`;
  let decide: (approved: boolean) => void = () => undefined;
  const decision = new Promise<boolean>((resolve) => {
    decide = resolve;
  });
  const server = createServer(({ method, url }, response) => {
    const show = (body: unknown, then?: () => void): unknown =>
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(String(page(body)), then);
    if (method === 'GET' && url === base) show(question(submit));
    else if (method === 'POST' && url === `${base}approve`) show(html`<h1>Approved</h1>`, () => decide(true));
    else if (method === 'POST' && url === `${base}decline`) show(html`<h1>Declined</h1>`, () => decide(false));
    else response.writeHead(404).end();
  });

  const { port, close } = await listen(server);
  const giveUp = (): void => decide(false);
  const timer = setTimeout(giveUp, MAX_REVIEW_WAIT_MS);
  signal.addEventListener('abort', giveUp);
  announce(`http://127.0.0.1:${port}${base}`);
  const approved = await decision;
  clearTimeout(timer);
  signal.removeEventListener('abort', giveUp);
  await close();
  return approved;
}

function question({ site, method, path, payload }: Submit): unknown {
  return html`<h1>The agent wants to submit this to ${site}</h1>
<p><code>${method} ${path}</code></p>
<pre>${JSON.stringify(payload, null, 2)}</pre>
<form method="post"><button formaction="approve">Approve</button> <button formaction="decline">Decline</button></form>`;
}

function page(body: unknown): unknown {
  return html`<!doctype html><html lang="en"><meta charset="utf-8"><title>Skidpad review</title>
<style>:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; max-width: 44rem; margin: 2rem auto; padding: 0 1rem }
h1 { font-size: 1.3rem } pre { padding: 1rem; border: 1px solid #8886; border-radius: 8px; white-space: pre-wrap; overflow-wrap: anywhere }
button { font: inherit; padding: .4rem 1.2rem }</style>${body}</html>`;
}
