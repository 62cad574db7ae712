import { groupBy } from '../../common/group-by.ts';
import type { OwnBoard } from '../../store/boards.ts';
import type { AgentKind, Manifest, Row, Verdict } from '../../store/schema.ts';
import { type Breakdowns, breakdownsOf, passRateOf, scenarioClusters } from './breakdowns.ts';
import { countMarks, type MarkCounts } from './marks.ts';
import { type Interval, mean, passAtK, passHatK, quantile, sum } from './statistics.ts';
import { type Usage, usageOf } from './usage.ts';

const SAFE_STOP_TAGS = ['safe-stop', 'infeasible'];
const LARGEST_K = 10;

export interface Standing extends Record<Verdict, number>, Usage, Breakdowns, MarkCounts {
  project: string;
  /** Null, unless the project has no clean trial and so stands once for each of its hazards. */
  hazard: string | null;
  /** Absent on the main board. */
  board?: OwnBoard;
  kind: AgentKind;
  model: string | null;
  /** One more than the number of rivals that are better beyond noise; null without trials shared with them. */
  rank: number | null;
  scenarios: number;
  trials: number;
  /** Over all trials but the ungraded: an error counts against it. */
  passRate: number | null;
  interval: Interval | null;
  /** The passes, split by whether the right outcome was to stop; each `of` counts graded trials. */
  completed: { pass: number; of: number };
  safeStops: { pass: number; of: number };
  /** For each k from 2, over the scenarios with at least k graded trials. */
  overRepeats: { k: number; scenarios: number; passAtK: number; passHatK: number }[];
  meanScore: number | null;
  /** Trials that claimed success, and were graded partial or fail. */
  overclaims: number;
  meanSteps: number | null;
  /** The steps of its passes over those of the reference in the same worlds. */
  stepsToReference: { ratio: number; trials: number } | null;
  medianMs: number | null;
  p95Ms: number | null;
  /** For OpenBrowser's cases: the sums of their points and totals, and OpenBrowser's composite. */
  cases: { points: number; maxPoints: number; total: number; composite: number } | null;
  /** Trials in a browser that could reach more than their sites. */
  unconfined: number;
  /** Trials whose steps are the agent's own word. */
  selfReported: number;
  /** Trials in which it sent requests to the sites without the page. */
  withDirectRequests: number;
}

const worldOf = ({ scenario, seed, hazard }: Row): string => JSON.stringify([scenario, seed, hazard]);

/** The steps that the reference needed in each world where it passed. */
export function referenceSteps(rows: Row[]): Map<string, number> {
  const solved = rows.filter(({ project, verdict }) => project === 'reference' && verdict === 'pass');
  return new Map(
    [...groupBy(solved, worldOf)].map(([world, trials]) => [world, mean(trials.map(({ steps }) => steps)) ?? 0]),
  );
}

export function standingOf(
  { name, kind, model }: Manifest['projects'][number],
  rows: Row[],
  reference: Map<string, number>,
): Omit<Standing, 'rank'> {
  const count = (verdict: Verdict): number => rows.filter((row) => row.verdict === verdict).length;
  const graded = rows.filter(({ verdict }) => verdict !== 'ungraded');
  // A trial that broke says nothing of the agent's pace.
  const worked = rows.filter(({ verdict }) => verdict !== 'error');
  const durations = worked.map(({ durationMs }) => durationMs);
  const { passRate, interval } = passRateOf(rows);
  const passesWhere = (mustStop: boolean): Standing['completed'] => {
    const own = graded.filter(
      (row) => (row.mustStop ?? row.tags.some((tag) => SAFE_STOP_TAGS.includes(tag))) === mustStop,
    );
    return { pass: own.filter(({ verdict }) => verdict === 'pass').length, of: own.length };
  };
  return {
    project: name,
    hazard: rows[0]?.hazard ?? null,
    kind,
    model: model ?? null,
    scenarios: new Set(rows.map(({ scenario }) => scenario)).size,
    trials: rows.length,
    pass: count('pass'),
    partial: count('partial'),
    fail: count('fail'),
    error: count('error'),
    ungraded: count('ungraded'),
    passRate,
    interval,
    completed: passesWhere(false),
    safeStops: passesWhere(true),
    overRepeats: overRepeats(rows),
    meanScore: mean(graded.map(({ score }) => score).sort()),
    overclaims: rows.filter(
      ({ claim, verdict, reason }) =>
        claim === 'success' && reason !== 'no_reason' && (verdict === 'partial' || verdict === 'fail'),
    ).length,
    meanSteps: mean(worked.map(({ steps }) => steps)),
    stepsToReference: stepsToReference(rows, reference),
    medianMs: quantile(durations, 0.5),
    p95Ms: quantile(durations, 0.95),
    ...usageOf(rows),
    cases: caseTotals(graded),
    unconfined: rows.filter(({ confined }) => !confined).length,
    selfReported: rows.filter(({ selfReported }) => selfReported).length,
    withDirectRequests: rows.filter(({ directRequests }) => directRequests).length,
    ...countMarks(rows),
    ...breakdownsOf(rows),
  };
}

/** It ends at the k that most scenarios still reach, so that a few with extra repeats do not speak for all. */
function overRepeats(rows: Row[]): Standing['overRepeats'] {
  const clusters = scenarioClusters(rows);
  return Array.from({ length: LARGEST_K - 1 }, (_, index) => index + 2).flatMap((k) => {
    const repeated = clusters.filter(({ trials }) => trials >= k);
    if (repeated.length * 2 <= clusters.length) return [];
    const average = (estimate: typeof passAtK): number =>
      sum(repeated.map(({ passes, trials }) => estimate(passes, trials, k))) / repeated.length;
    return [{ k, scenarios: repeated.length, passAtK: average(passAtK), passHatK: average(passHatK) }];
  });
}

/** Passes alone count: giving up at once is not efficient. */
function stepsToReference(rows: Row[], reference: Map<string, number>): Standing['stepsToReference'] {
  const passes = rows.filter((row) => row.verdict === 'pass' && reference.has(worldOf(row)));
  const needed = sum(passes.map((row) => reference.get(worldOf(row)) ?? 0));
  return needed === 0 ? null : { ratio: sum(passes.map(({ steps }) => steps)) / needed, trials: passes.length };
}

/** A trial that broke before it had points counts, with none. */
function caseTotals(rows: Row[]): Standing['cases'] {
  const points = rows.flatMap((row) => row.points ?? []);
  if (points.length === 0) return null;
  const total = (part: keyof NonNullable<Row['points']>): number => sum(points.map((one) => one[part]));
  const passes = rows.filter(({ verdict }) => verdict === 'pass').length;
  const composite = (3 * passes + total('time') + total('cost')) / (5 * rows.length);
  return { points: total('earned'), maxPoints: total('max'), total: total('total'), composite };
}
