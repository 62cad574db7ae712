import { z } from 'zod';
import type { ExtensionContext } from './extension.ts';

const Update = z.object({
  type: z.string(),
  data: z
    .looseObject({ name: z.string().optional(), args: z.unknown().optional(), message: z.string().optional() })
    .catch({}),
});
const ChatReply = z.object({
  content: z.string().nullish(),
  error: z.string().optional(),
  updates: z.array(Update).default([]),
});

/** An OpenAI-compatible endpoint for it to use. */
export interface WebBrainProvider {
  baseUrl: string;
  model: string;
  apiKey?: string;
}

/** Drives an extension that speaks WebBrain's messages, and gives its closing words. */
export async function runWebBrain(
  provider: WebBrainProvider,
  { task, tabId, send, onMessage, store, step }: ExtensionContext,
): Promise<string | undefined> {
  const tell = (action: string, fields: object): Promise<unknown> => send({ target: 'background', action, ...fields });
  onMessage((message) => {
    const { type, data } = Update.safeParse(message).data ?? {};
    if (type === 'tool_call') void step({ action: data?.name ?? 'tool', args: data?.args });
  });
  await store({ maxAgentSteps: task.maxSteps });
  await tell('update_provider', { providerId: 'openai', config: provider });
  await tell('set_active_provider', { providerId: 'openai' });

  const text = `${task.goal}\nToday is ${task.today}. ${task.ending}`;
  const { content, error, updates } = ChatReply.parse(await tell('chat', { tabId, text, mode: 'act' }));
  // A run that broke or ran out of steps returns content too.
  const fault = error ?? updates.find(({ type }) => type === 'error')?.data.message;
  if (fault) throw new Error(fault);
  return updates.some(({ type }) => type === 'max_steps_reached') ? undefined : (content ?? undefined);
}
