import type { Step, TargetName } from '../../../store/schema.ts';
import type { Agent } from '../../agents/agent.ts';
import type { Session } from '../../browser/actions/session.ts';

/** Plays a reference's recorded steps blindly, by role and name. */
export function replaying(steps: readonly Step[]): Agent {
  return {
    name: 'replay',
    kind: 'scripted',
    async run(_, session) {
      // A step that fails does not end it: a memorised script would carry on, and give its answer.
      for (const step of steps) if (!session.signal.aborted) await replayStep(step, session);
      return undefined;
    },
  };
}

async function replayStep({ action, args, targets }: Step, session: Session): Promise<unknown> {
  if (Object.keys(targets).length > 0) await session.observe(['tree']);
  const refs = refsOf(targets, session);
  const [, lost] = Object.entries(targets).find(([key]) => !refs[key]) ?? [];
  if (lost) return session.reject(action, args, `The page has no ${lost.role} "${lost.name}".`);
  return session.act(action, { ...(args as object), ...refs });
}

/** For each of a recorded step's targets, its ref in the latest observation. */
export function refsOf(targets: Step['targets'], { tabs }: Session): Record<string, string | undefined> {
  const shown = [...(tabs.tree?.targets ?? [])];
  const refOf = ({ role, name, nth }: TargetName): string | undefined =>
    shown.find(([, one]) => one.role === role && one.name === name && one.nth === nth)?.[0];
  return Object.fromEntries(Object.entries(targets).map(([key, target]) => [key, refOf(target)]));
}
