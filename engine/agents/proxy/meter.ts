import { randomBytes } from 'node:crypto';
import type { Session, Usage } from '../../browser/actions/session.ts';
import { listPriceOf, type Price } from '../model/prices.ts';
import { PROVIDERS } from '../model/providers.ts';
import { fieldsOf, type LoggedCall } from './call.ts';
import { serveModelProxy } from './server.ts';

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
  env: Record<string, string | undefined>,
  { isOn, price }: { isOn: boolean; price: Price | undefined },
): Promise<Meter> {
  const upstream = env.OPENAI_BASE_URL?.trim() || PROVIDERS.openai.baseUrl;
  // Our proxy goes through no other, and takes no password or query; such an agent is left as it was set up.
  const isOutOfReach =
    /[@?#]/.test(upstream) || (upstream.startsWith('https:') && Boolean(env.HTTPS_PROXY || env.https_proxy));
  let hasCounted = false;
  let hasUnknown = false;
  const addReported = (usage: Usage): void => (hasCounted ? undefined : session.addUsage(usage));
  if (!isOn || isOutOfReach) return { variables: {}, addReported, close: async () => undefined };

  const onCall = (call: LoggedCall): void => {
    session.messages.push(...exchangeIn(call));
    if (call.tokens) session.addUsage(call);
    hasCounted ||= call.tokens !== null;
    hasUnknown ||= call.tokens === null && call.status < 400;
  };
  const prefix = `/${randomBytes(8).toString('hex')}/v1`;
  const proxy = await serveModelProxy({ upstream, prefix, priceOf: (model) => price ?? listPriceOf(model), onCall });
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
