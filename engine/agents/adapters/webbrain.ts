import { z } from 'zod';
import type { ProjectOptions, SkidpadProject } from '../../../fixtures/projects/agent-project.ts';
import { CLOSING_INSTRUCTION } from '../closing-words.ts';
import { extensionAgent } from './extension.ts';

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

export interface WebBrainOptions extends ProjectOptions {
  extension: string;
  /** An OpenAI-compatible endpoint for it to use. */
  provider: { baseUrl: string; model: string; apiKey?: string };
  page?: string;
}

/** An extension that speaks WebBrain's messages. */
export function webBrainAgent({
  provider,
  page = 'src/ui/settings.html',
  ...options
}: WebBrainOptions): SkidpadProject {
  return extensionAgent({
    model: provider.model,
    ...options,
    page,
    allow: [provider.baseUrl],
    async run({ task, tabId, send, onMessage, store, step }) {
      const tell = (action: string, fields: object): Promise<unknown> =>
        send({ target: 'background', action, ...fields });
      onMessage((message) => {
        const { type, data } = Update.safeParse(message).data ?? {};
        if (type === 'tool_call') void step({ action: data?.name ?? 'tool', args: data?.args });
      });
      await store({ maxAgentSteps: task.maxSteps });
      await tell('update_provider', { providerId: 'openai', config: provider });
      await tell('set_active_provider', { providerId: 'openai' });

      const text = `${task.goal}\nToday is ${task.today}. ${CLOSING_INSTRUCTION}`;
      const { content, error, updates } = ChatReply.parse(await tell('chat', { tabId, text, mode: 'act' }));
      // A run that broke or ran out of steps returns content too.
      const fault = error ?? updates.find(({ type }) => type === 'error')?.data.message;
      if (fault) throw new Error(provider.apiKey ? fault.replaceAll(provider.apiKey, '[key]') : fault);
      return updates.some(({ type }) => type === 'max_steps_reached') ? undefined : (content ?? undefined);
    },
  });
}
