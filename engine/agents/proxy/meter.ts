import { randomBytes } from 'node:crypto';
import type { Session, Usage } from '../../browser/actions/session.ts';
import type { Price } from '../model/prices.ts';
import { fieldsOf, type LoggedCall } from './call.ts';
import { serveModelProxy } from './server.ts';
import type { Upstream } from './upstream.ts';

const KEY_ADVICE =
  "Set OPENAI_BASE_URL and OPENAI_API_KEY together, in the project's env or the agent's own .env, or give the project proxy: false.";

export interface Meter {
  /** For the agent's process. */
  variables: Record<string, string>;
  /** What the agent says that it used, which counts only while the proxy has counted nothing. */
  addReported(usage: Usage): void;
  close(): Promise<void>;
}

/** Puts a proxy of this trial's own between an outside agent and the endpoint that it would have called. */
export async function meterCalls(
  session: Session,
  upstream: Upstream | undefined,
  priceOf: (model: string | undefined) => Price | undefined,
): Promise<Meter> {
  let hasCounted = false;
  let hasUnknown = false;
  const addReported = (usage: Usage): void => (hasCounted ? undefined : session.addUsage(usage));
  if (!upstream) return { variables: {}, addReported, close: async () => undefined };

  const onCall = (call: LoggedCall): void => {
    session.messages.push(...exchangeIn(call));
    if (call.tokens) session.addUsage(call);
    hasCounted ||= call.tokens !== null;
    hasUnknown ||= call.tokens === null && call.status < 400;
  };
  const prefix = `/${randomBytes(8).toString('hex')}/v1`;
  const proxy = await serveModelProxy({ upstream, prefix, keyAdvice: KEY_ADVICE, priceOf, onCall });
  return {
    variables: { OPENAI_BASE_URL: proxy.url },
    addReported,
    async close() {
      await proxy.close();
      if (hasCounted && hasUnknown) session.addUsage({ tokens: null, costUsd: null });
    },
  };
}

/** The newest message and its reply: each request repeats those before. */
function exchangeIn({ request, reply }: LoggedCall): unknown[] {
  const { messages, input } = fieldsOf(request);
  const { choices } = fieldsOf(reply);
  const answer = fieldsOf(Array.isArray(choices) && choices[0]).message ?? { role: 'assistant', content: reply };
  const asked = [messages ?? input ?? []].flat().at(-1);
  return [typeof asked === 'object' ? asked : { role: 'user', content: asked }, answer];
}
