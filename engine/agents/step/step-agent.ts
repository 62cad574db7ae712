import type { Browser } from '@playwright/test';
import type { Session } from '../../browser/actions/session.ts';
import type { Task } from '../agent.ts';
import { Episode, type Reply, type StepObservation } from './episode.ts';
import type { ViewOptions } from './view.ts';

/** `browser` is there when the project asks for it. */
export type Observation = StepObservation & { browser?: Browser };

/** An action string, a reply with more to record, or null to stop without a claim. */
export type Decision = string | null | Reply;

export type GetAction = (observation: Observation, signal: AbortSignal) => Decision | Promise<Decision>;
export type StepAgent = GetAction | { getAction: GetAction };

/** One `agent` serves all of a worker's trials; `makeAgent` is called for each, so what it makes may keep state. */
export type StepAgentOptions = ViewOptions &
  ({ agent: StepAgent } | { makeAgent(task: Task): StepAgent | Promise<StepAgent> }) & {
    multiaction?: boolean;
    browser?: boolean;
  };

/** Runs a TypeScript agent that turns observations into action strings. */
export function runStepAgent(options: StepAgentOptions, task: Task, session: Session): Promise<void> {
  return play(options, task, session).catch((error: unknown) => {
    if (error instanceof Error && !session.signal.aborted) session.log(`${error.stack}\n`);
    throw error;
  });
}

async function play(options: StepAgentOptions, task: Task, session: Session): Promise<void> {
  const agent = 'agent' in options ? options.agent : await options.makeAgent(task);
  const getAction = typeof agent === 'function' ? agent : agent.getAction.bind(agent);
  const browser = options.browser ? { browser: session.tabs.context.browser() ?? undefined } : {};
  await new Episode(task, session, options).play(async (observation) => {
    const decision = await getAction({ ...observation, ...browser }, session.signal);
    const reply = typeof decision === 'object' && decision !== null ? decision : { action: decision };
    if (typeof reply.action !== 'string' && reply.action !== null)
      throw new Error(`The agent's action is of type ${typeof reply.action}; return a string or null.`);
    return { multiaction: options.multiaction, ...reply };
  });
}
