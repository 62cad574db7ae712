import { UserError } from '../../../common/errors.ts';
import type { Replay, Step } from '../../../store/schema.ts';
import { type StoredStep, whyNotRetakable } from '../../../store/stored-trial.ts';
import type { Agent } from '../../agents/agent.ts';

export function cannotStart({ step }: StoredStep, why: string): UserError {
  return new UserError(`This trial cannot start from step ${step}: ${why}.`);
}

/** The stored trial's log. Throws where the record alone shows that the step cannot be reached. */
export function replayableLog(from: StoredStep): Replay {
  const { row, steps, replay } = from.record;
  const last = steps.length + Number(!hasFinished(steps));
  if (from.step > last) throw cannotStart(from, `give a step from 1 to ${last}`);
  for (const [index, step] of steps.slice(0, from.step - 1).entries()) {
    const why = whyNotRetakable(step);
    if (why) throw cannotStart(from, `step ${index + 1} ${why}`);
  }
  if (!replay) throw cannotStart(from, 'it was stored without a log of its requests, to hold a replay against');
  if (replay.obstacle) throw cannotStart(from, `${replay.obstacle}, so a replay cannot be held against it`);
  if (row.siteFolders?.length === 0) throw cannotStart(from, NOT_A_MOCK);
  return replay;
}

export const NOT_A_MOCK = 'it is on an application or on the web, whose world no log holds';

/** `agent` is a string for a control. */
export function assertTakesOver(from: StoredStep, agent: Agent | string, project: string): void {
  if (typeof agent === 'string')
    throw cannotStart(from, `"${project}" follows a script from its beginning. Give --project an agent`);
  if (agent.browser?.kind === 'own')
    throw cannotStart(from, `"${project}" brings a browser of its own, and cannot be handed the page`);
}

function hasFinished(steps: Step[]): boolean {
  return steps.some(({ action, error }) => action === 'finish' && !error);
}
