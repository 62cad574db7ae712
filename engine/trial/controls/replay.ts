import { RunFolder } from '../../../store/run-folder.ts';
import type { Step, TargetName, TrialId } from '../../../store/schema.ts';
import type { Session } from '../../browser/actions/session.ts';
import type { Control } from './controls.ts';

/** `skidpad audit --replay` puts here the folder of the run whose references are to be replayed. */
export const RECORDING_VARIABLE = 'SKIDPAD_INTERNAL_RECORDING';

/** The reference's steps of repeat 0, played by role and name. They must pass on their own seed. */
export function replayOf(id: TrialId): Control | undefined {
  const folder = process.env[RECORDING_VARIABLE];
  const recorded = { ...id, project: 'reference', seed: id.seed - id.repeat, repeat: 0 };
  const steps = folder ? new RunFolder(folder).readTrial(recorded)?.steps : undefined;
  if (!steps) return undefined;
  return {
    name: 'replay',
    kind: 'scripted',
    expected: id.repeat === 0 ? 'pass' : undefined,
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
