import type { Agent } from '../../engine/agents/agent.ts';
import type { Session } from '../../engine/browser/actions/session.ts';
import { refsOf } from '../../engine/trial/controls/replay.ts';
import type { Step } from '../../store/schema.ts';
import { currentScript, note, noteTiming, timed } from '../notebook.ts';

/** Observes and acts as the built-in agent does, and answers at once. */
export const playWithSkidpad: Agent['run'] = async (_, session) => {
  const { scenario, moves, answer } = currentScript();
  await session.observe(['tree']);
  note('arrivals', { scenario, at: Date.now() });
  for (const [index, move] of moves.entries()) {
    const { ms, result } = await timed(() => takeStep(move, session));
    noteTiming({ step: index + 1, ms, waitedMs: session.steps.at(-1)?.waitedMs, observation: result });
  }
  return { claim: 'success', answer };
};

/** Gives the observation that follows the step. */
export async function takeStep(
  { action, args, targets }: Pick<Step, 'action' | 'args' | 'targets'>,
  session: Session,
): Promise<string> {
  const { ok, text } = await session.act(action, { ...(args as object), ...refsOf(targets, session) });
  if (!ok) throw new Error(text);
  return (await session.observe(['tree'])).text;
}
