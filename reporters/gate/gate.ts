import type { Row } from '../../store/schema.ts';
import { clustersOf, pairRows } from '../board/pairing.ts';
import { detectableDrop, SIGNIFICANCE, scenariosToShow } from '../board/statistics.ts';
import { markWarnings, unlikeWarnings } from '../compare/comparison.ts';
import { gapOf, isIncomplete, projectLabel, type Side, trialLabel } from '../compare/side.ts';
import { type Block, points, someOf } from '../text/document.ts';
import { plural } from '../text/figures.ts';
import { pairWithBaseline } from './baseline.ts';
import { type Finding, minimumPassRate, noDrop, noNewGuard, type Outcome, tagPasses } from './conditions.ts';

const COMPLETE = 'A complete run without errors';
const MOST_CHANGED = 20;

export interface Conditions {
  minPassRate?: number;
  mustPass?: string[];
  noNewGuards?: boolean;
  noDrop?: boolean;
  /** Only the trials of this hazard count; null for the clean ones. Without it, rates are of the clean ones. */
  hazard?: string | null;
}

export interface Gated {
  side: Side;
  baseline?: Side;
}

interface ProjectResult {
  project: string;
  findings: Finding[];
  notes: string[];
  /** How many trials were paired with the baseline's, and the scenarios left out as changed since. */
  pairs: number;
  changedScenarios: string[];
}

export interface GateResult {
  outcome: Outcome;
  projects: ProjectResult[];
}

/** `gone` holds the baseline's projects that the run should have, and has not. */
export function runGate(gated: Gated[], conditions: Conditions, gone: Side[] = []): GateResult {
  const projects = [
    // Each further project is a further chance of a false alarm, so they share the allowance.
    ...gated.map((one) => gateProject(one, conditions, SIGNIFICANCE / gated.length)),
    ...gone.flatMap((baseline) => goneProject(baseline, conditions)),
  ];
  return { outcome: outcomeOf(projects.flatMap(({ findings }) => findings)), projects };
}

/** A part of a run decides nothing. On a whole one, a condition that is not met is a no, whatever the others say. */
function outcomeOf(findings: Finding[]): Outcome {
  if (findings.length === 0 || findings.some(({ condition }) => condition === COMPLETE)) return 'undecided';
  return (
    (['not met', 'undecided'] as const).find((worst) => findings.some(({ outcome }) => outcome === worst)) ?? 'met'
  );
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

function gateProject({ side, baseline }: Gated, conditions: Conditions, level: number): ProjectResult {
  const { minPassRate, mustPass = [], hazard = null } = conditions;
  const [rows, before] = [selected(side, conditions), baseline ? selected(baseline, conditions) : []];
  const pairing = pairWithBaseline(before, rows);
  const { pairs, changed, absent } = pairing;
  const guards = noNewGuard(rows, before);
  const asked = [
    ...(minPassRate === undefined ? [] : [minimumPassRate(rows, minPassRate, hazard)]),
    ...mustPass.map((tag) => tagPasses(rows, tag, hazard)),
    ...(conditions.noNewGuards ? [guards] : []),
    ...(conditions.noDrop ? [noDrop(pairing, level)] : []),
  ];
  const findings = [
    ...faultsOf(side, rows),
    ...(absent.length > 0 ? [absenceOf(absent)] : []),
    ...asked,
    ...(asked.every(({ outcome }) => outcome === 'could not fail') ? [noEvidence(level)] : []),
  ];
  const ungraded = rows.filter(({ verdict }) => verdict === 'ungraded').length;
  const notes = [
    ungraded > 0 && `The pass rate leaves out ${plural(ungraded, 'ungraded trial')}.`,
    ...markWarnings('The run', rows),
    !conditions.noDrop && reachOf(rows, level),
    ...(baseline
      ? [
          !conditions.noNewGuards && guards.outcome === 'not met' && `${guards.detail} --no-new-guards fails on this.`,
          isIncomplete(baseline) && 'The baseline is incomplete.',
          changed.length > 0 &&
            `Left out of the pairs, as changed since the baseline (the fingerprints differ): ${someOf(changed, MOST_CHANGED)}.`,
          pairs.length < Math.max(before.length, rows.length) &&
            `Left unpaired: ${before.length - pairs.length} of the baseline's trials, and ${rows.length - pairs.length} of the run's.`,
          ...unlikeWarnings(baseline, side),
          ...markWarnings('The baseline', before),
        ]
      : []),
  ];
  const against = baseline ? `, against ${projectLabel(baseline.project)} in ${baseline.manifest.runId}` : '';
  return {
    project: projectLabel(side.project) + against,
    findings,
    notes: notes.filter((note) => note !== false),
    pairs: pairs.length,
    changedScenarios: changed,
  };
}

function goneProject(baseline: Side, conditions: Conditions): ProjectResult[] {
  const { project, manifest } = baseline;
  if (selected(baseline, conditions).length === 0) return [];
  const detail = `The baseline has the project ${project.name}, and the run has no trial of it. Run it too, name the others with --project, or gate another against it with --baseline=${manifest.runId}:${project.name}.`;
  return [
    { project: projectLabel(project), findings: [incomplete(detail)], notes: [], pairs: 0, changedScenarios: [] },
  ];
}

function selected({ rows }: Side, { hazard }: Conditions): Row[] {
  return rows.filter((row) => hazard === undefined || row.hazard === hazard);
}

function incomplete(detail: string): Finding {
  return { condition: COMPLETE, outcome: 'undecided', detail };
}

function absenceOf(absent: Row[]): Finding {
  return incomplete(
    `The run has no verdict for ${absent.length} of the baseline's trials: ${someOf(absent.map(trialLabel))}. Run and grade them, narrow the gate with --project or --hazard, or make a new baseline.`,
  );
}

function noEvidence(level: number): Finding {
  return {
    condition: 'A condition that could have failed',
    outcome: 'undecided',
    detail: `No result would have failed this gate. Give --min-pass-rate above 0, or --must-pass, or a --baseline that passes at least ${scenariosToShow(level)} of the same scenarios.`,
  };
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
  ].flatMap((detail) => (detail ? incomplete(detail) : []));
}

function reachOf(rows: Row[], level: number): string {
  const drop = detectableDrop(clustersOf(pairRows(rows, rows)), level);
  return drop
    ? `With this run as a baseline, the smallest drop that this many trials could show is ${points(drop.smallest)} points.`
    : 'As a baseline, this run passes too few scenarios for any drop to show.';
}
