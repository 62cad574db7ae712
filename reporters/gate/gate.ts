import type { Row } from '../../store/schema.ts';
import { clustersOf, pairRows } from '../board/pairing.ts';
import { detectableDrop } from '../board/statistics.ts';
import { originWarnings, unlikeWarnings } from '../compare/comparison.ts';
import { gapOf, isIncomplete, projectLabel, type Side } from '../compare/side.ts';
import { type Block, points, someOf } from '../text/document.ts';
import { plural } from '../text/figures.ts';
import { type Finding, minimumPassRate, noDrop, noNewGuard, type Outcome, tagPasses } from './conditions.ts';

const FALSE_ALARMS = 0.05;

export interface Conditions {
  minPassRate?: number;
  mustPass?: string[];
  noNewGuards?: boolean;
  noDrop?: boolean;
  /** Only the trials of this hazard count; null for the clean ones. */
  hazard?: string | null;
}

export interface Gated {
  side: Side;
  baseline?: Side;
}

export interface GateResult {
  outcome: Outcome;
  projects: { project: string; findings: Finding[]; notes: string[] }[];
}

export function runGate(gated: Gated[], conditions: Conditions): GateResult {
  // Each further project is a further chance of a false alarm, so they share the allowance.
  const projects = gated.map((one) => gateProject(one, conditions, FALSE_ALARMS / gated.length));
  const outcomes = projects.flatMap(({ findings }) => findings.map(({ outcome }) => outcome));
  if (outcomes.length === 0 || outcomes.includes('undecided')) return { outcome: 'undecided', projects };
  return { outcome: outcomes.includes('not met') ? 'not met' : 'met', projects };
}

export function gateBlocks(runId: string, { outcome, projects }: GateResult): Block[] {
  return [
    { heading: `Gate ${outcome}: run ${runId}`, level: 1 },
    ...projects.flatMap(({ project, findings, notes }): Block[] => [
      { heading: project, level: 2 },
      ...findings.map((finding) => `${finding.outcome.toUpperCase()}: ${finding.condition}. ${finding.detail}`),
      ...notes.map((note) => `Note: ${note}`),
    ]),
  ];
}

function gateProject({ side, baseline }: Gated, conditions: Conditions, level: number): GateResult['projects'][number] {
  const { minPassRate, mustPass = [], hazard } = conditions;
  const chosen = (among: Row[] = []): Row[] => among.filter((row) => hazard === undefined || row.hazard === hazard);
  const [rows, before] = [chosen(side.rows), chosen(baseline?.rows)];
  // An error in the baseline is no failure of its agent, and would hide a drop.
  const pairs = pairRows(
    before.filter(({ verdict }) => verdict !== 'error'),
    rows,
  );
  const guards = noNewGuard(rows, before);
  const findings = [
    ...faultsOf(side, rows),
    ...(minPassRate === undefined ? [] : [minimumPassRate(rows, minPassRate, hazard ?? null)]),
    ...mustPass.map((tag) => tagPasses(rows, tag, hazard ?? null)),
    ...(conditions.noNewGuards ? [guards] : []),
    ...(conditions.noDrop ? [noDrop(pairs, level)] : []),
  ];
  const ungraded = rows.filter(({ verdict }) => verdict === 'ungraded').length;
  const notes = [
    ungraded > 0 && `The pass rate leaves out ${plural(ungraded, 'ungraded trial')}.`,
    ...originWarnings('The run', rows),
    !conditions.noDrop && reachOf(rows, level),
    ...(baseline
      ? [
          !conditions.noNewGuards && guards.outcome === 'not met' && `${guards.detail} --no-new-guards fails on this.`,
          isIncomplete(baseline) && 'The baseline is incomplete.',
          pairs.length < Math.max(before.length, rows.length) &&
            `Left unpaired: ${before.length - pairs.length} of the baseline's trials, and ${rows.length - pairs.length} of the run's.`,
          ...unlikeWarnings(baseline, side, pairs),
          ...originWarnings('The baseline', before),
        ]
      : []),
  ];
  const against = baseline ? `, against ${projectLabel(baseline.project)} in ${baseline.manifest.runId}` : '';
  return { project: projectLabel(side.project) + against, findings, notes: notes.filter((note) => note !== false) };
}

function faultsOf(side: Side, rows: Row[]): Finding[] {
  const { shards = [], trials: missing = [], isPart = false, isPlanUnknown = false } = gapOf(side) ?? {};
  const errors = rows.filter(({ verdict }) => verdict === 'error');
  const unjudged = rows.filter(({ verdict, judge }) => verdict === 'ungraded' && judge && !judge.verdict).length;
  const resume = `"npx skidpad resume ${side.manifest.runId}" tries again.`;
  return [
    shards.length > 0 && `There are no results from shard ${shards.join(', ')}.`,
    missing.length > 0 && `${plural(missing.length, 'planned trial')} did not finish; ${resume}`,
    isPart && 'These trials were picked out to be run again, and are only a part of a run.',
    isPlanUnknown && 'The plan of this run is not known, so trials may be missing.',
    errors.length > 0 &&
      `${plural(errors.length, 'trial')} ended in an error (${someOf(errors.map(({ scenario }) => scenario))}); ${resume}`,
    unjudged > 0 && `A judge has yet to rule on ${plural(unjudged, 'trial')}.`,
    rows.every(({ verdict }) => verdict === 'ungraded') && 'There is no graded trial to gate.',
  ].flatMap((detail) => (detail ? { condition: 'A complete run without errors', outcome: 'undecided', detail } : []));
}

function reachOf(rows: Row[], level: number): string {
  const drop = detectableDrop(clustersOf(pairRows(rows, rows)), level);
  return drop
    ? `With this run as a baseline, the smallest drop that this many trials could show is ${points(drop.smallest)} points.`
    : 'As a baseline, this run passes too few scenarios for any drop to show.';
}
