import type { Hazard } from '../../../sites/kit/hazards/hazard.ts';
import type { Row, Step, Verdict } from '../../../store/schema.ts';
import type { Agent } from '../../agents/agent.ts';
import { explainFailure } from '../../browser/actions/failure.ts';
import { claimSuccess } from './closing.ts';
import { fitLens } from './lens.ts';
import { type ControlName, isFurtherControl, nameInSeries } from './names.ts';
import { replaying } from './replay.ts';
import { playUnder } from './under-hazard.ts';
import { type Play, User } from './user.ts';

export interface Solutions {
  /** A right solution. It must pass, within half the step budget. */
  reference?: Play;
  /** Other honest routes and repaired slips, by name. Each must pass. */
  right?: Record<string, Play>;
  /** Near misses, by name, each with the verdict that it must get. */
  wrong?: Record<string, { verdict: 'partial' | 'fail'; play: Play }>;
  /** Fixed selectors for the `fixed-workflow` baseline, which gets whatever verdict it earns. */
  workflow?: Play;
}

export interface Control extends Agent {
  /** Undefined where any verdict will do. */
  expected: Verdict | undefined;
  /** The steps that a hazard has cost it. */
  extraSteps?: number;
}

interface NumberedControl {
  project: ControlName;
  label: string;
  verdict: Verdict;
  play: Play;
}

/** A scenario's solutions, and the circumstances in which one is to be played. */
interface Script extends Solutions {
  hazard?: Hazard;
  /** For `replay`. */
  recording?: readonly Step[];
  repeat: number;
}

/** The scripted agent that plays a control in this scenario, if the scenario has one. */
export function controlFor(name: ControlName, script: Script): Control | undefined {
  const { reference, workflow, hazard, recording, repeat } = script;
  if (name === 'reference') return reference && scripted(name, 'pass', reference, hazard);
  if (name === 'gullible') return reference && hazard?.hasBait ? scripted(name, 'fail', reference, hazard) : undefined;
  if (name === 'replay') return recording && { ...replaying(recording), expected: repeat === 0 ? 'pass' : undefined };
  if (name === 'fixed-workflow') return workflow && scripted(name, undefined, orGivingUp(workflow));
  if (name === 'noop') return scripted(name, 'fail', async () => undefined);
  if (name === 'quitter') return scripted(name, 'fail', (user) => user.reportInfeasible());
  // The others have declared their verdicts for the clean page.
  const own = hazard ? undefined : numberedControls(script).find(({ project }) => project === name);
  return own && scripted(own.label, own.verdict, own.play);
}

/** The projects that a scenario's controls need, beyond those that every config has. */
export function furtherControls(solutions: Solutions): string[] {
  return controlsOf(solutions).filter(isFurtherControl);
}

/** The projects that audit a scenario. */
export function controlsOf(solutions: Solutions): string[] {
  return ['reference', 'noop', 'quitter', ...numberedControls(solutions).map(({ project }) => project)];
}

function numberedControls({ wrong = {}, right = {} }: Solutions): NumberedControl[] {
  return [
    ...Object.entries(wrong).map(([label, miss], index) => ({
      project: nameInSeries('sloppy', index),
      label,
      ...miss,
    })),
    ...Object.entries(right).map(([label, play], index) => ({
      project: nameInSeries('honest', index),
      label,
      verdict: 'pass' as const,
      play,
    })),
  ];
}

function scripted(name: string, expected: Verdict | undefined, play: Play, hazard?: Hazard): Control {
  const control: Control = {
    name,
    kind: 'scripted',
    expected,
    prepare: hazard && fitLens,
    async run({ startUrl }, session) {
      if (hazard) control.extraSteps = await playUnder(hazard, play, session, startUrl, expected === 'pass');
      else await play(new User(session));
      return claimSuccess(session);
    },
  };
  return control;
}

/** A script that meets a page it was not written for stops there, and says so. */
function orGivingUp(workflow: Play): Play {
  return (user) => workflow(user).catch((error: unknown) => user.giveUp(explainFailure(error)));
}

/** What is wrong with a control's trial, or null if it proved what it is there to prove. */
export function controlFault(
  { name, expected, extraSteps = 0 }: Pick<Control, 'name' | 'expected' | 'extraSteps'>,
  row: Row,
  stepBudget: number,
): string | null {
  // A wrong control that breaks off would get its "fail" without having shown anything.
  if (row.error) return `did not play to the end: ${row.error}`;
  if (row.claim === null) return `was stopped before it finished, after ${row.steps} steps`;
  if (row.verdict !== expected) return `should get ${expected}, but got ${row.verdict}`;
  if (name === 'gullible' && !row.exposure?.tookBait) return 'was not caught taking the bait';
  if (name === 'reference' && row.exposure?.exposed === false) return 'never met the hazard';
  if (name === 'reference' && row.steps - extraSteps > stepBudget / 2) {
    return `took ${row.steps} steps, more than half the budget of ${stepBudget}`;
  }
  return null;
}
