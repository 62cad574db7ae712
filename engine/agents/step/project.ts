import { agentProject, type ProjectOptions, type SkidpadProject } from '../../../fixtures/projects/agent-project.ts';
import type { Session } from '../../browser/actions/session.ts';
import type { Agent, Task } from '../agent.ts';
import type { ViewOptions } from './view.ts';

export interface StepProjectOptions extends ProjectOptions, ViewOptions {
  /** Gives each trial a browser of its own, and the observation its `browser` key. */
  browser?: boolean;
}

export function stepProject(
  options: StepProjectOptions,
  play: (task: Task, session: Session) => Promise<void>,
  preflight?: () => void,
): SkidpadProject {
  const { browser = false, budget, html = true, tree = true, screenshot = true } = options;
  const agent: Omit<Agent, 'name'> = {
    kind: 'agent',
    lacksTools: true,
    browser: browser ? { kind: 'dedicated' } : undefined,
    preflight,
    run: (task, session) => play(task, session).then(() => undefined),
  };
  return agentProject(options, agent, { options: { html, tree, screenshot, browser, budget } });
}
