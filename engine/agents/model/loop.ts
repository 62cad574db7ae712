import { clip } from '../../../common/clip.ts';
import type { Observation } from '../../browser/actions/observe.ts';
import { toolOf } from '../../browser/actions/registry.ts';
import { type ActionResult, MAX_RECORDED_PAGE_CHARACTERS, type Session } from '../../browser/actions/session.ts';
import { ProviderError, type Submission, type Task } from '../agent.ts';
import { refusal } from '../closing-words.ts';
import { GRID_INSTRUCTION, mendArguments } from './arguments.ts';
import { CallFailure, ModelClient } from './client.ts';
import type { Connection } from './connection.ts';
import { estimateTokens, History } from './history.ts';
import { NOTE_TOOL, NOTES_FROM_STEPS, Notes } from './notes.ts';
import { seesPictures } from './options.ts';
import { systemPrompt, taskPrompt } from './prompt.ts';
import { type Call, CUT_OFF_REMINDER, type Entry, type Reply, type TextEntry } from './protocol.ts';
import { PROTOCOLS } from './protocols.ts';
import { wasTruncated } from './truncation.ts';

const MAX_OVERFLOWS = 4;
const UNSEEN = 'You are sent text alone, so you cannot see it.';

/** The built-in agent: observe, ask the model, act, until the session is over. */
export async function runModel(task: Task, session: Session, connection: Connection): Promise<Submission | undefined> {
  const { endpoint, options } = connection;
  const { maxOutputTokens, contextTokens } = options;
  const protocol = PROTOCOLS[options.api];
  const isGrid = options.coordinates === 'grid';
  const canSee = seesPictures(endpoint.model, options);
  const client = new ModelClient(connection, session);
  // A model that is not sent screenshots may be unable to read one, and one that is has no need to ask.
  const tools = session.actions.filter(({ name }) => name !== 'screenshot').map(toolOf);
  const notes = task.maxSteps > NOTES_FROM_STEPS ? new Notes(contextTokens) : undefined;
  if (notes) tools.push(NOTE_TOOL);
  const opening: Entry[] = [
    { role: 'system', text: systemPrompt(protocol.instructions(tools) + (isGrid ? `\n${GRID_INSTRUCTION}` : '')) },
    { role: 'user', text: taskPrompt(task) },
  ];
  const history = new History(opening, options.keepObservations, protocol.afterEdit);
  const toolTokens = options.api === 'json' ? 0 : estimateTokens([{ role: 'assistant', items: tools }]);
  let promptTokens = contextTokens - toolTokens - (maxOutputTokens ?? Math.min(8192, contextTokens / 8));
  let overflows = 0;

  const ask = async (observation: Observation): Promise<Reply> => {
    const entries = history.endingWith(observation, promptTokens, notes?.text);
    const inputBefore = session.usage?.tokens?.input ?? 0;
    try {
      const reply = await protocol.ask(client, entries, { tools, maxOutputTokens, endpoint });
      const counted = (session.usage?.tokens?.input ?? 0) - inputBefore;
      if (endpoint.seller !== 'local' || !wasTruncated(entries, counted)) return reply;
      throw new ProviderError(
        `The server read only ${counted} tokens of a longer prompt. Give it a context of ${contextTokens} tokens (for Ollama, start it with OLLAMA_CONTEXT_LENGTH=${contextTokens}), or lower the alias's contextTokens.`,
      );
    } catch (error) {
      const isOverflow = error instanceof CallFailure && error.failure.kind === 'overflow';
      if (!isOverflow || ++overflows > MAX_OVERFLOWS) throw error;
      promptTokens = estimateTokens(entries) * 0.6;
      return ask(observation);
    }
  };

  session.messages.push(...opening.map(recordOf));
  while (!session.signal.aborted) {
    const observation = await session.observe(options.observe);
    session.messages.push(recordOf({ role: 'user', ...observation }));
    const reply = await ask(observation);
    session.messages.push(...reply.items);
    if (reply.unfinished === 'refused') return refusal(session, reply.text);

    for (const call of reply.calls) {
      const tool = tools.find(({ name }) => name === call.name);
      if (typeof call.args === 'object')
        call.args = mendArguments(call.args, tool, isGrid ? session.tabs.viewport : undefined);
    }
    const reminder = reply.unfinished ? CUT_OFF_REMINDER : protocol.reminder;
    const results = await carryOut(reply, session, reminder, canSee, notes);
    session.messages.push(...results.map(recordOf));
    history.add(reply.items, results);
  }
  return undefined;
}

async function carryOut(
  { calls, text }: Reply,
  session: Session,
  reminder: string,
  canSee: boolean,
  notes: Notes | undefined,
): Promise<TextEntry[]> {
  if (calls.length === 0) return [{ role: 'user', text: (await session.reject('no_action', { text }, reminder)).text }];

  const results: TextEntry[] = [];
  const pictures: TextEntry[] = [];
  let canGoOn = true;
  for (const call of calls) {
    // Later calls were planned on the earlier ones working; each still needs its reply.
    const result: ActionResult | undefined = canGoOn
      ? await perform(call, session, results.length === 0 ? text : '', notes)
      : undefined;
    let outcome = result && (result.ok ? result.text : `Error: ${result.text}`);
    if (result?.image && canSee) pictures.push({ role: 'user', text: result.text, image: result.image, isFile: true });
    else if (result?.image) outcome += `\n${UNSEEN}`;
    results.push({
      role: 'tool',
      callId: call.id,
      text: outcome ?? 'Not done, since an earlier call failed or ended the task.',
    });
    canGoOn = result?.ok === true && !session.signal.aborted;
  }
  return [...results, ...pictures];
}

async function perform({ name, args }: Call, session: Session, thought: string, notes?: Notes): Promise<ActionResult> {
  if (notes && name === NOTE_TOOL.name) {
    const whyNot = notes.write(args, session.steps.length);
    return whyNot ? session.reject(name, { args }, whyNot) : { ok: true, text: 'Noted.' };
  }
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
