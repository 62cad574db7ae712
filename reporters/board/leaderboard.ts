import { groupBy } from '../../common/group-by.ts';
import { type Gap, gapsIn } from '../../store/completeness.ts';
import type { Run } from '../../store/run-folder.ts';
import { FORMAT_VERSION, type Row } from '../../store/schema.ts';
import { areRivals } from '../text/columns.ts';
import { type HazardEffect, hazardEffects } from './hazard-effects.ts';
import { clustersOf, pairRows } from './pairing.ts';
import { referenceSteps, type Standing, standingOf } from './standing.ts';
import { pairedDifference } from './statistics.ts';

export type { Standing };

const SIGNIFICANCE = 0.05;

export interface Leaderboard {
  version: number;
  runId: string;
  complete: boolean;
  missingShards: number[];
  missingTrials: number;
  /** What is missing, project by project. */
  gaps: Gap[];
  /** These three count every trial, twins too. */
  errors: number;
  judged: number;
  reused: number;
  /** Scenarios with no reference or no wrong control. */
  unaudited: string[];
  /** Best first, with the scripted agents after all others. */
  projects: Standing[];
  hazards: HazardEffect[];
}

interface Entrant {
  standing: Omit<Standing, 'rank'>;
  rows: Row[];
}

export function buildLeaderboard({ manifest, rows }: Run): Leaderboard {
  const gaps = gapsIn({ manifest, rows });
  const unaudited = rows
    .filter(({ audited, reason }) => !audited && reason !== 'harness')
    .map(({ scenario }) => scenario);
  const projects = standingsOf({ manifest, rows });
  const placeOf = (name: string): number => projects.findIndex(({ project }) => project === name);
  return {
    version: FORMAT_VERSION,
    runId: manifest.runId,
    complete: gaps.length === 0 && rows.length > 0,
    missingShards: [...new Set(gaps.flatMap(({ shards }) => shards))].sort((a, b) => a - b),
    missingTrials: gaps.flatMap(({ trials }) => trials).length,
    gaps,
    errors: rows.filter(({ verdict }) => verdict === 'error').length,
    judged: rows.filter(({ judge }) => judge?.verdict).length,
    reused: rows.filter(({ reusedFrom }) => reusedFrom).length,
    unaudited: [...new Set(unaudited)].sort(),
    projects,
    hazards: hazardEffects({ manifest, rows }).sort((a, b) => placeOf(a.project) - placeOf(b.project)),
  };
}

function standingsOf({ manifest, rows }: Run): Standing[] {
  const byProject = groupBy(rows, ({ project }) => project);
  const reference = referenceSteps(rows);
  const entrants = manifest.projects.flatMap((project): Entrant[] => {
    const byHazard = groupBy(byProject.get(project.name) ?? [], ({ hazard }) => hazard ?? '');
    const clean = byHazard.get('');
    return (clean ? [clean] : [...byHazard.values()]).map((own) => ({
      standing: standingOf(project, own, reference),
      rows: own,
    }));
  });
  return entrants
    .map((entrant) => {
      const better = entrants.filter(
        (other) => other !== entrant && areRivals(other.standing, entrant.standing) && isBetter(other, entrant),
      );
      return { ...entrant.standing, rank: entrant.standing.passRate === null ? null : better.length + 1 };
    })
    .sort(
      (a, b) =>
        Number(a.kind === 'scripted') - Number(b.kind === 'scripted') ||
        (a.hazard ?? '').localeCompare(b.hazard ?? '', 'en') ||
        (b.passRate ?? -1) - (a.passRate ?? -1) ||
        (b.meanScore ?? -1) - (a.meanScore ?? -1) ||
        (a.project < b.project ? -1 : 1),
    );
}

/** By the paired test; for two that share no world, by intervals that do not meet. */
function isBetter(one: Entrant, other: Entrant): boolean {
  const paired = pairedDifference(clustersOf(pairRows(other.rows, one.rows)));
  if (paired) return paired.difference > 0 && paired.pValue < SIGNIFICANCE;
  return (one.standing.interval?.low ?? 0) > (other.standing.interval?.high ?? 1);
}
