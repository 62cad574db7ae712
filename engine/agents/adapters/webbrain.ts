import { z } from 'zod';
import type { Submission } from '../agent.ts';
import { readClaim } from '../closing-words.ts';
import { chatPrompt } from '../model/prompt.ts';
import type { ExtensionContext } from './extension.ts';

/** Nobody is there to approve an action or a plan. The sites are on this machine, and a trial is not for sharing. */
const UNATTENDED = {
  askBeforeConsequentialActions: false,
  planReviewMode: 'never',
  agentAllowLocalNetwork: true,
  helpImproveWebBrain: false,
};
/** The choice that lets one action through, where it asks in spite of those settings. */
const ALLOW_ONCE = 'once';

const Words = z.string().optional().catch(undefined);
const Update = z.object({
  type: z.string(),
  data: z
    .object({
      ...{ name: Words, message: Words, clarifyId: Words, question: Words },
      args: z.unknown().optional(),
      options: z.array(z.unknown()).optional().catch(undefined),
      result: z.object({ outcome: Words }).optional().catch(undefined),
    })
    .catch({}),
});
const Reply = z
  .object({
    content: z.string().nullish(),
    error: z.string().optional(),
    updates: z.array(Update).default([]),
  })
  .prefault({});

/** An OpenAI-compatible endpoint for it to use. */
export interface WebBrainProvider {
  baseUrl: string;
  model: string;
  apiKey?: string;
}

/** Drives an extension that speaks WebBrain's messages, and says how it ended. */
export async function runWebBrain(
  provider: WebBrainProvider,
  { task, tabId, send, onMessage, store, step, askUser }: ExtensionContext,
): Promise<Submission | undefined> {
  const tell = async (action: string, fields: object): Promise<z.infer<typeof Reply>> => {
    const reply = Reply.parse(await send({ target: 'background', action, ...fields }));
    if (reply.error) throw new Error(reply.error);
    return reply;
  };
  // It waits for the answer to a question for as long as the trial lasts.
  const clarify = async ({ clarifyId, question = '', options }: z.infer<typeof Update>['data']): Promise<void> => {
    const answer = options?.includes(ALLOW_ONCE) ? ALLOW_ONCE : await askUser(question);
    await tell('clarify_response', { tabId, clarifyId, answer });
  };
  onMessage((message) => {
    const { type, data = {} } = Update.safeParse(message).data ?? {};
    if (type === 'tool_call') void step({ action: data.name ?? 'tool', args: data.args });
    // By the time that it has an answer, the trial may be over.
    if (type === 'clarify') clarify(data).catch(() => undefined);
  });
  await store({ ...UNATTENDED, maxAgentSteps: task.maxSteps });
  await tell('update_provider', { providerId: 'openai', config: { ...provider, enabled: true } });
  await tell('set_active_provider', { providerId: 'openai' });

  const { content, updates } = await tell('chat', { tabId, text: chatPrompt(task), mode: 'act' });
  // A run that broke, ran out of steps or owns that it failed returns content too.
  const fault = updates.find(({ type }) => type === 'error');
  if (fault) throw new Error(fault.data.message ?? 'The extension reported an error.');
  if (typeof content !== 'string' || updates.some(({ type }) => type === 'max_steps_reached')) return undefined;
  const done = updates.findLast(({ type, data }) => type === 'tool_result' && data.name === 'done');
  const isShort = (done?.data.result?.outcome ?? 'success') !== 'success';
  const { claim, answer } = readClaim(content);
  return { claim: isShort && claim === 'success' ? 'failure' : claim, answer };
}
