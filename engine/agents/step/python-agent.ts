import { spawnSync } from 'node:child_process';
import { UserError } from '../../../common/errors.ts';
import { withTimeout } from '../../../common/with-timeout.ts';
import type { SkidpadProject } from '../../../fixtures/projects/agent-project.ts';
import { ownFile } from '../../../store/own-files.ts';
import type { Session } from '../../browser/actions/session.ts';
import type { Task } from '../agent.ts';
import { startProcess } from '../command/process.ts';
import { Bridge } from './bridge.ts';
import { Episode } from './episode.ts';
import { type StepProjectOptions, stepProject } from './project.ts';

const CLOSE_TIMEOUT_MS = 2000;
// Run as a folder, so the client need not be installed, and always matches this side of the bridge.
const CLIENT = ownFile('python/skidpad');

export interface PythonAgentOptions extends StepProjectOptions {
  /** `file.py:Name` or `package.module:Name`: an agent-arguments class, an agent class, an instance or a function. */
  agent: string;
  /** Keyword arguments for the class. */
  args?: Record<string, unknown>;
  /** The interpreter, such as `.venv/bin/python`. */
  python?: string;
  env?: Record<string, string>;
  /** False gives lists and PNG bytes in place of numpy arrays, so that the client needs no package. */
  arrays?: boolean;
}

/** A project for a Python step agent, which gets a process of its own in each trial. */
export function pythonAgent(options: PythonAgentOptions): SkidpadProject {
  const python = options.python ?? (process.platform === 'win32' ? 'python' : 'python3');
  const preflight = (): void => {
    if (spawnSync(python, ['--version'], { env: { ...process.env, ...options.env } }).status !== 0)
      throw new UserError(`The project ${options.name} cannot run "${python}". Set its "python" to an interpreter.`);
  };
  return stepProject(options, (task, session) => play(python, options, task, session), preflight);
}

async function play(python: string, options: PythonAgentOptions, task: Task, session: Session): Promise<void> {
  const { agent, args = {}, arrays = true, env } = options;
  // On Windows a pipe gets a legacy encoding, in which printing a page's text can throw.
  const child = startProcess({ command: [python, '-u', CLIENT], env: { PYTHONIOENCODING: 'utf-8', ...env } }, session);
  try {
    const bridge = new Bridge(child, session.signal);
    child.send({ type: 'start', agent, args, arrays, cdpUrl: options.browser ? task.cdpUrl : null });
    await new Episode(task, session, options).play(async (observation) => {
      const reply = await bridge.ask(observation);
      if (reply) return reply;
      throw new Error(`The agent's process ${await child.exited} before it gave an action.`);
    });
  } finally {
    // A moment to close what it opened, such as a model server.
    child.closeInput();
    await withTimeout(CLOSE_TIMEOUT_MS, child.exited);
    await child.end();
  }
}
