import { diffArrays } from 'diff';
import type { Step } from '../../../store/schema.ts';
import type { RunData, TrialBrief } from '../data.ts';
import { argumentsOf } from './words.ts';

/** Beyond this many differences, two lists are shown as having nothing in common after their shared start. */
const MOST_EDITS = 2000;

/** The places of two items that stand side by side. One is null where the other has no partner. */
export interface Pairing {
  a: number | null;
  b: number | null;
  isSame: boolean;
}

export function align(a: string[], b: string[]): Pairing[] {
  const pairings: Pairing[] = [];
  let [inA, inB, onlyA, onlyB] = [0, 0, 0, 0];
  const flush = (): void => {
    for (; onlyA > 0 || onlyB > 0; onlyA--, onlyB--)
      pairings.push({ a: onlyA > 0 ? inA++ : null, b: onlyB > 0 ? inB++ : null, isSame: false });
    [onlyA, onlyB] = [0, 0];
  };
  while (inA < a.length && a[inA] === b[inB]) pairings.push({ a: inA++, b: inB++, isSame: true });
  const changes = diffArrays(a.slice(inA), b.slice(inB), { maxEditLength: MOST_EDITS });
  if (!changes) [onlyA, onlyB] = [a.length - inA, b.length - inB];
  for (const { added, removed, count } of changes ?? []) {
    if (removed) onlyA += count;
    else if (added) onlyB += count;
    else {
      flush();
      for (let left = count; left > 0; left--) pairings.push({ a: inA++, b: inB++, isSame: true });
    }
  }
  flush();
  return pairings;
}

export function alignSteps(a: Step[], b: Step[]): Pairing[] {
  const signature = (step: Step): string => `${step.action} ${argumentsOf(step)} ${step.error ? 'failed' : ''}`;
  return align(a.map(signature), b.map(signature));
}

/** Without refs, which are numbered afresh in each trial. */
export function treeLines(observation: string): string[] {
  return observation.replace(/ ?\[(ref=)?(f\d+)?e\d+\]/g, '').split('\n');
}

/** The other trials of a scenario, with the most telling first: the same world, and another outcome. */
export function partnersOf({ trials }: Pick<RunData, 'trials'>, trial: TrialBrief): TrialBrief[] {
  const worth = (other: TrialBrief): number =>
    8 * Number(other.seed === trial.seed) +
    4 * Number((other.verdict === 'pass') !== (trial.verdict === 'pass')) +
    2 * Number(other.hazard === trial.hazard) +
    Number(other.project === trial.project);
  return trials
    .filter(({ scenario, path }) => scenario === trial.scenario && path !== trial.path)
    .sort((a, b) => worth(b) - worth(a));
}
