import type Anthropic from '@anthropic-ai/sdk';
import { z } from 'zod';
import { withPagesInResults } from './history.ts';
import {
  type Entry,
  type Protocol,
  plainReply,
  type Reply,
  readArguments,
  TOOL_INSTRUCTIONS,
  TOOL_REMINDER,
} from './protocol.ts';

type Message = Anthropic.Beta.BetaMessageParam;

/** Messages demands a limit, which the model's thinking counts against. */
export const DEFAULT_MAX_TOKENS = 16_000;

const Block = z.looseObject({
  type: z.string(),
  text: z.string().optional(),
  id: z.string().optional(),
  name: z.string().optional(),
});
const Answer = z.object({ content: z.array(Block), stop_reason: z.string().nullish() });

/** Tool calls over Anthropic's Messages API, which alone has its prompt cache and keeps its thinking. */
export const messages: Protocol = {
  instructions: () => TOOL_INSTRUCTIONS,
  reminder: TOOL_REMINDER,

  ask(client, entries, { tools, maxOutputTokens = DEFAULT_MAX_TOKENS }) {
    const request = {
      system: entries.flatMap((entry) => (entry.role === 'system' ? entry.text : [])).join('\n'),
      messages: messagesOf(withPagesInResults(entries, { holdsImages: true })),
      max_tokens: maxOutputTokens,
      // A question without tools has no sequel, so a cache would only add to its cost.
      ...(tools.length > 0 && {
        cache_control: { type: 'ephemeral' as const },
        tools: tools.map(({ name, description, parameters }) => ({
          name,
          description,
          input_schema: { ...parameters, type: 'object' as const },
        })),
      }),
    };
    return client.ask('messages', request, readMessage);
  },

  // Thinking is signed together with all that came before it, and is refused after any other past.
  afterEdit: (items) =>
    (items as Message[]).map(({ role, content }) => ({
      role,
      content: Array.isArray(content) ? content.filter(({ type }) => !type.endsWith('thinking')) : content,
    })),
};

export function readMessage(reply: unknown): Reply {
  const { content, stop_reason: stop } = Answer.parse(reply);
  const text = content.map((block) => (block.type === 'text' ? block.text : '')).join('');
  if (stop === 'refusal') return plainReply(text, 'refused');
  if (stop && !['end_turn', 'tool_use', 'stop_sequence'].includes(stop)) return plainReply(text, 'cut off');
  const calls = content
    .filter(({ type }) => type === 'tool_use')
    .map(({ id = '', name = '', input }) => ({ id, name, args: readArguments(input) }));
  // A turn with nothing in it is not taken back.
  return text || calls.length > 0 ? { items: [{ role: 'assistant', content }], text, calls } : plainReply('');
}

export function imageBlock(jpeg: Buffer): Anthropic.Beta.BetaImageBlockParam {
  return { type: 'image', source: { type: 'base64', media_type: 'image/jpeg', data: jpeg.toString('base64') } };
}

/** All the results of one turn's calls go in one message. */
function messagesOf(entries: Entry[]): Message[] {
  const sent: Message[] = [];
  for (const entry of entries) {
    if (entry.role === 'assistant') sent.push(...(entry.items as Message[]));
    if (entry.role === 'assistant' || entry.role === 'system') continue;
    const parts = [{ type: 'text' as const, text: entry.text }, ...(entry.image ? [imageBlock(entry.image)] : [])];
    const blocks =
      entry.role === 'tool' ? [{ type: 'tool_result' as const, tool_use_id: entry.callId, content: parts }] : parts;
    const last = sent.at(-1);
    if (last?.role === 'user' && Array.isArray(last.content)) last.content.push(...blocks);
    else sent.push({ role: 'user', content: blocks });
  }
  return sent;
}
