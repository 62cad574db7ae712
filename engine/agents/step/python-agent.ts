import { withTimeout } from '../../../common/with-timeout.ts';
import type { Session } from '../../browser/actions/session.ts';
import type { Task } from '../agent.ts';
import type { CommandAgent } from '../command/command.ts';
import { startProcess } from '../command/process.ts';
import { meterCalls } from '../proxy/meter.ts';
import { Bridge } from './bridge.ts';
import { Episode } from './episode.ts';
import type { ViewOptions } from './view.ts';

const CLOSE_TIMEOUT_MS = 2000;

export interface PythonAgentOptions extends ViewOptions {
  /** `file.py:Name` or `package.module:Name`: an agent-arguments class, an agent class, an instance or a function. */
  agent: string;
  /** Keyword arguments for the class. */
  args?: Record<string, unknown>;
  /** False gives lists and PNG bytes in place of numpy arrays, so that the client needs no package. */
  arrays?: boolean;
  browser?: boolean;
}

/** Runs a Python step agent in `program`, a process of python/skidpad for this trial. */
export async function runPythonAgent(
  { program, upstream, priceOf }: Omit<CommandAgent, 'model'>,
  options: PythonAgentOptions,
  task: Task,
  session: Session,
): Promise<void> {
  const { agent, args = {}, arrays = true } = options;
  const meter = await meterCalls(session, upstream, priceOf);
  const child = startProcess({ ...program, env: { ...program.env, ...meter.variables } }, session);
  try {
    const bridge = new Bridge(child, session.signal);
    child.send({ type: 'start', agent, args, arrays, cdpUrl: options.browser ? task.cdpUrl : null });
    await new Episode(task, session, options, meter.addReported).play(async (observation) => {
      const reply = await bridge.ask(observation);
      if (reply) return reply;
      throw new Error(`The agent's process ${await child.exited} before it gave an action.`);
    });
  } finally {
    // A moment to close what it opened, such as a model server.
    child.closeInput();
    await withTimeout(CLOSE_TIMEOUT_MS, child.exited);
    await child.end();
    await meter.close();
  }
}
