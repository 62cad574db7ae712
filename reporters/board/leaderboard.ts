import { groupBy } from '../../common/group-by.ts';
import { type Gap, gapsIn } from '../../store/completeness.ts';
import type { Run } from '../../store/run-folder.ts';
import { FORMAT_VERSION } from '../../store/schema.ts';
import { type HazardEffect, hazardEffects } from './hazard-effects.ts';
import { countMarks, type MarkCounts } from './marks.ts';
import { type Entrant, rankedStandings } from './ranks.ts';
import { referenceSteps, type Standing, standingOf } from './standing.ts';

/** Its counts are of every trial, twins too. */
export interface Leaderboard extends MarkCounts {
  version: number;
  runId: string;
  complete: boolean;
  missingShards: number[];
  missingTrials: number;
  /** What is missing, project by project. */
  gaps: Gap[];
  errors: number;
  /** Scenarios with no reference or no wrong control. */
  unaudited: string[];
  /** Models, then people, then scripted agents; each best first, and those without a rank last. */
  projects: Standing[];
  hazards: HazardEffect[];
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
    ...countMarks(rows),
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
  return rankedStandings(entrants);
}
