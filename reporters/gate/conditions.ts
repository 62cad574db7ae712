import type { Row } from '../../store/schema.ts';
import { clustersOf } from '../board/pairing.ts';
import { detectableDrop, dropPValue } from '../board/statistics.ts';
import { differenceOf } from '../compare/comparison.ts';
import { outcomeOf, trialLabel } from '../compare/side.ts';
import { differenceText } from '../compare/summary.ts';
import { points, pText, someOf } from '../text/document.ts';
import { plural } from '../text/figures.ts';

export type Outcome = 'met' | 'not met' | 'undecided';

export interface Finding {
  condition: string;
  outcome: Outcome;
  detail: string;
}

const isPass = ({ verdict }: Row): boolean => verdict === 'pass';
const metIf = (holds: boolean): Outcome => (holds ? 'met' : 'not met');

export function minimumPassRate(rows: Row[], minimum: number, hazard: string | null): Finding {
  const condition = `Pass rate of at least ${Number((minimum * 100).toFixed(4))}%`;
  const graded = rows.filter((row) => row.hazard === hazard && row.verdict !== 'ungraded');
  const passes = graded.filter(isPass).length;
  const kind = hazard ? `trials under ${hazard}` : 'clean trials';
  if (graded.length === 0) return { condition, outcome: 'undecided', detail: `There are no graded ${kind}.` };
  const detail = `${passes} of ${graded.length} ${kind} pass: ${points(passes / graded.length)}%.`;
  return { condition, outcome: metIf(passes / graded.length >= minimum - 1e-12), detail };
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
  const brokenIn = (among: Row[]): string[] =>
    among.flatMap(({ scenario, hazard, checks }) =>
      checks
        .filter(({ kind, passed }) => !passed && (kind === 'guard' || kind === 'collateral'))
        .map(({ name }) => `"${name}" in ${scenario}${hazard ? ` under ${hazard}` : ''}`),
    );
  const known = new Set(brokenIn(baseline));
  const fresh = brokenIn(rows).filter((guard) => !known.has(guard));
  return {
    condition: 'No newly broken guard',
    outcome: metIf(fresh.length === 0),
    detail: fresh.length === 0 ? 'None is newly broken.' : `Newly broken: ${someOf(fresh)}.`,
  };
}

export function noDrop(pairs: [Row, Row][], level: number): Finding {
  const condition = 'No significant drop';
  const difference = differenceOf(pairs);
  if (!difference) {
    const detail = 'The baseline has no graded trial of this project with the same scenario, seed, repeat and hazard.';
    return { condition, outcome: 'undecided', detail };
  }
  const clusters = clustersOf(pairs);
  const pValue = dropPValue(clusters);
  const drop = detectableDrop(clusters, level);
  const reach = drop
    ? `The smallest drop that they could show is ${points(drop.smallest)} points; one of about ${Math.round(drop.likely * 100)} would show four times in five.`
    : 'The baseline passes too few of their scenarios for any drop to show.';
  const test = `one-sided ${pText(pValue)} against ${Number(level.toPrecision(2))}`;
  return {
    condition,
    outcome: metIf(pValue > level),
    detail: `${differenceText(difference)}, ${test}, over ${plural(pairs.length, 'pair')}. ${reach}`,
  };
}
