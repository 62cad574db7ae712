import { groupBy } from '../../common/group-by.ts';
import { boardOf, type OwnBoard } from '../../store/boards.ts';
import { causeOf } from '../../store/causes.ts';
import type { AgentKind, CauseKind, Manifest, Row } from '../../store/schema.ts';
import { trialPath } from '../../store/trial-id.ts';
import { sum } from './statistics.ts';

const MOST_EXAMPLES = 3;

export interface Example extends Pick<Row, 'scenario' | 'seed' | 'repeat' | 'hazard'> {
  /** Its folder under `trials/`. */
  path: string;
  firstWrongStep: number | null;
}

export interface RankedCause {
  cause: CauseKind;
  trials: number;
  /** What those trials took from the mean score, of 100. */
  points: number;
  /** Each from another scenario. */
  examples: Example[];
}

/** The causes of one project, on one board and under one hazard. */
export interface CauseRanking {
  project: string;
  kind: AgentKind;
  board?: OwnBoard;
  hazard: string | null;
  graded: number;
  causes: RankedCause[];
}

/** The costliest first. */
export function rankedCauses(rows: Row[]): RankedCause[] {
  const graded = rows.filter(({ verdict }) => verdict !== 'ungraded').length;
  return [...new Set(rows.flatMap((row) => causeOf(row) ?? []))]
    .map((cause) => {
      const own = rows.filter((row) => causeOf(row) === cause).sort((a, b) => (trialPath(a) < trialPath(b) ? -1 : 1));
      const firsts = [...groupBy(own, ({ scenario }) => scenario).values()].sort((a, b) => b.length - a.length);
      return {
        cause,
        trials: own.length,
        points: (100 * sum(own.map(({ score }) => 1 - score))) / graded,
        examples: firsts.slice(0, MOST_EXAMPLES).flatMap(([row]) => (row ? exampleOf(row) : [])),
      };
    })
    .sort((a, b) => b.points - a.points || (a.cause < b.cause ? -1 : 1));
}

/** Those with no trial that fell short are left out. */
export function causeRankings(projects: Manifest['projects'], rows: Row[]): CauseRanking[] {
  const byProject = groupBy(rows, ({ project }) => project);
  return projects.flatMap(({ name, kind }) =>
    [...groupBy(byProject.get(name) ?? [], ({ tags, hazard }) => `${boardOf(tags) ?? ''} ${hazard ?? ''}`)]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([, own]) => ({
        ...{ project: name, kind, board: boardOf(own[0]?.tags ?? []), hazard: own[0]?.hazard ?? null },
        graded: own.filter(({ verdict }) => verdict !== 'ungraded').length,
        causes: rankedCauses(own),
      }))
      .filter(({ causes }) => causes.length > 0),
  );
}

function exampleOf(row: Row): Example {
  const { scenario, seed, repeat, hazard, firstWrongStep = null } = row;
  return { scenario, seed, repeat, hazard, path: trialPath(row), firstWrongStep };
}
