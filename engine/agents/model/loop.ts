import { clip } from '../../../common/clip.ts';
import type { Observation } from '../../browser/actions/observe.ts';
import { toolOf } from '../../browser/actions/registry.ts';
import { type ActionResult, MAX_RECORDED_PAGE_CHARACTERS, type Session } from '../../browser/actions/session.ts';
import type { Task } from '../agent.ts';
import { chat } from './chat.ts';
import { ContextOverflow, ModelClient } from './client.ts';
import type { Endpoint } from './endpoint.ts';
import { GRID_INSTRUCTION, inPixels } from './grid.ts';
import { estimateTokens, fitHistory, type Turn } from './history.ts';
import { jsonReplies } from './json-replies.ts';
import type { ModelOptions } from './options.ts';
import { costOf } from './prices.ts';
import { systemPrompt, taskPrompt } from './prompt.ts';
import type { Call, Entry, Reply } from './protocol.ts';
import { responses } from './responses.ts';

const MAX_OVERFLOWS = 4;

/** The built-in agent: observe, ask the model, act, until the session is over. */
export async function runModel(
  task: Task,
  session: Session,
  endpoint: Endpoint,
  apiKey: string | undefined,
  options: ModelOptions,
): Promise<void> {
  const protocol = options.api === 'json' ? jsonReplies : options.api === 'responses' ? responses : chat;
  const isGrid = options.coordinates === 'grid';
  const client = new ModelClient({ ...options, baseUrl: endpoint.baseUrl, apiKey });
  // A model that is not sent screenshots may be unable to read one, and one that is has no need to ask.
  const tools = session.actions.filter(({ name }) => name !== 'screenshot').map(toolOf);
  const opening: Entry[] = [
    { role: 'system', text: systemPrompt(protocol.instructions(tools) + (isGrid ? `\n${GRID_INSTRUCTION}` : '')) },
    { role: 'user', text: taskPrompt(task) },
  ];
  const turns: Turn[] = [];
  const toolTokens = options.api === 'json' ? 0 : estimateTokens([{ role: 'assistant', items: tools }]);
  let promptTokens =
    options.contextTokens - toolTokens - (options.maxOutputTokens ?? Math.min(8192, options.contextTokens / 8));
  let overflows = 0;

  const ask = async (observation: Observation): Promise<Reply> => {
    const entries = fitHistory(opening, turns, observation, {
      tokens: promptTokens,
      observations: options.keepObservations,
    });
    const request = protocol.request(entries, {
      tools,
      maxOutputTokens: options.maxOutputTokens,
      isOpenAi: endpoint.provider === 'openai',
    });
    try {
      return await client.post(
        protocol.path,
        { model: endpoint.model, ...request, ...options.body },
        session.signal,
        protocol.read,
      );
    } catch (error) {
      if (!(error instanceof ContextOverflow) || ++overflows > MAX_OVERFLOWS) throw error;
      promptTokens = estimateTokens(entries) * 0.6;
      return ask(observation);
    }
  };

  session.messages.push(...opening.map(recordOf));
  while (!session.signal.aborted) {
    const observation = await session.observe(options.observe);
    session.messages.push(recordOf({ role: 'user', ...observation }));
    const reply = await ask(observation);
    session.addUsage({ tokens: reply.tokens, costUsd: costOf(reply.tokens, endpoint.price) });
    session.messages.push(...reply.items);

    for (const call of isGrid ? reply.calls : []) {
      if (typeof call.args === 'object') call.args = inPixels(call.args, session.tabs.viewport);
    }
    const results = await carryOut(reply, session, protocol.reminder);
    session.messages.push(...results.map(recordOf));
    turns.push({ observation, reply: { role: 'assistant', items: reply.items }, results });
  }
}

async function carryOut({ calls, text }: Reply, session: Session, reminder: string): Promise<Entry[]> {
  if (calls.length === 0) return [{ role: 'user', text: (await session.reject('no_action', { text }, reminder)).text }];

  const results: Entry[] = [];
  let canGoOn = true;
  for (const call of calls) {
    // Later calls were planned on the earlier ones working; each still needs its reply.
    const result: ActionResult | undefined = canGoOn
      ? await perform(call, session, results.length === 0 ? text : '')
      : undefined;
    const outcome = result && (result.ok ? result.text : `Error: ${result.text}`);
    results.push({
      role: 'tool',
      callId: call.id,
      text: outcome ?? 'Not done, since an earlier call failed or ended the task.',
    });
    canGoOn = result?.ok === true && !session.signal.aborted;
  }
  return results;
}

function perform({ name, args }: Call, session: Session, thought: string): Promise<ActionResult> {
  if (typeof args !== 'string') return session.act(name, args, thought);
  return session.reject(name, { unreadable: args }, 'The arguments are not a valid JSON object. Send the call again.');
}

/** Pictures stay out of the record, which would otherwise grow by 100 kB a step. */
function recordOf(entry: Entry): unknown {
  if (entry.role === 'assistant') return entry.items;
  const text = clip(entry.text, MAX_RECORDED_PAGE_CHARACTERS);
  if (entry.role === 'tool') return { role: 'tool', tool_call_id: entry.callId, content: text };
  return { role: entry.role, content: text + (entry.image ? '\n[screenshot]' : '') };
}
