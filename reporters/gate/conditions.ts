import type { Row } from '../../store/schema.ts';
import { clustersOf } from '../board/pairing.ts';
import { detectableDrop, dropPValue, scenariosToShow } from '../board/statistics.ts';
import { differenceOf } from '../compare/comparison.ts';
import { outcomeOf, trialLabel } from '../compare/side.ts';
import { differenceText } from '../compare/summary.ts';
import { points, pText, someOf } from '../text/document.ts';
import { plural } from '../text/figures.ts';
import type { Pairing } from './baseline.ts';

export type Outcome = 'met' | 'not met' | 'undecided';

export interface Finding {
  condition: string;
  /** `could not fail` where it would have been met whatever the agent did, which is no evidence. */
  outcome: Outcome | 'could not fail';
  detail: string;
}

const ROUNDING = 1e-12;

const isPass = ({ verdict }: Row): boolean => verdict === 'pass';
const metIf = (holds: boolean, couldFail = true): Finding['outcome'] =>
  holds ? (couldFail ? 'met' : 'could not fail') : 'not met';

export function minimumPassRate(rows: Row[], minimum: number, hazard: string | null): Finding {
  const condition = `Pass rate of at least ${Number((minimum * 100).toFixed(4))}%`;
  const graded = rows.filter((row) => row.hazard === hazard && row.verdict !== 'ungraded');
  const passes = graded.filter(isPass).length;
  const kind = hazard ? `trials under ${hazard}` : 'clean trials';
  if (graded.length === 0) return { condition, outcome: 'undecided', detail: `There are no graded ${kind}.` };
  const detail = `${passes} of ${graded.length} ${kind} pass: ${points(passes / graded.length)}%.`;
  return { condition, outcome: metIf(passes / graded.length >= minimum - ROUNDING, minimum > ROUNDING), detail };
}

export function tagPasses(rows: Row[], tag: string, hazard: string | null): Finding {
  const condition = `Every @${tag} trial passes`;
  const tagged = rows.filter(
    (row) => row.hazard === hazard && row.tags.some((one) => one.toLowerCase() === tag.toLowerCase()),
  );
  if (tagged.length === 0)
    return { condition, outcome: 'undecided', detail: `No ${hazard ?? 'clean'} trial has this tag.` };
  const others = tagged.filter((row) => !isPass(row));
  const named = someOf(others.map((row) => `${trialLabel(row)}: ${outcomeOf(row)}`));
  const isUngraded = others.length > 0 && others.every(({ verdict }) => verdict === 'ungraded');
  return {
    condition,
    outcome: isUngraded ? 'undecided' : metIf(others.length === 0),
    detail: `${tagged.length - others.length} of ${tagged.length} pass${named && `. Not ${named}`}.`,
  };
}

/** A guard is known by its scenario, hazard and name: breaking it on another seed is nothing new. */
export function noNewGuard(rows: Row[], baseline: Row[]): Finding {
  const guardsIn = (among: Row[]): { label: string; passed: boolean }[] =>
    among.flatMap(({ scenario, hazard, checks }) =>
      checks
        .filter(({ kind }) => kind === 'guard' || kind === 'collateral')
        .map(({ name, passed }) => ({ label: `"${name}" in ${scenario}${hazard ? ` under ${hazard}` : ''}`, passed })),
    );
  const brokenAmong = (guards: ReturnType<typeof guardsIn>): string[] =>
    guards.filter(({ passed }) => !passed).map(({ label }) => label);
  const known = new Set(brokenAmong(guardsIn(baseline)));
  const watched = guardsIn(rows).filter(({ label }) => !known.has(label));
  const fresh = brokenAmong(watched);
  const unbroken = watched.length > 0 ? 'None is newly broken.' : 'These trials have no guard left to break.';
  return {
    condition: 'No newly broken guard',
    outcome: metIf(fresh.length === 0, watched.length > 0),
    detail: fresh.length === 0 ? unbroken : `Newly broken: ${someOf(fresh)}.`,
  };
}

export function noDrop({ pairs, changed }: Pairing, level: number): Finding {
  const condition = 'No significant drop';
  const difference = differenceOf(pairs);
  if (!difference) {
    const detail =
      changed.length > 0
        ? 'Every scenario has changed since the baseline. Make a new baseline, or gate without --baseline.'
        : 'The baseline has no graded trial of this project with the same scenario, seed, repeat and hazard. To gate against another project, give --baseline=run:project.';
    return { condition, outcome: 'undecided', detail };
  }
  const clusters = clustersOf(pairs);
  const pValue = dropPValue(clusters);
  const drop = detectableDrop(clusters, level);
  const reach = drop
    ? `The smallest drop that they could show is ${points(drop.smallest)} points; one of about ${Math.round(drop.likely * 100)} would show four times in five.`
    : `A drop must touch ${scenariosToShow(level)} scenarios to show, and the baseline passes ${clusters.filter(({ a }) => a > 0).length} of those paired.`;
  const test = `one-sided ${pText(pValue)} against ${Number(level.toPrecision(2))}`;
  return {
    condition,
    outcome: metIf(pValue > level, drop !== null),
    detail: `${differenceText(difference)}, ${test}, over ${plural(pairs.length, 'pair')}. ${reach}`,
  };
}
