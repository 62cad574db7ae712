import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RunFolder } from '../../store/run-folder.ts';
import type { PastRun } from './model.ts';

const RUNS_SHOWN = 100;

/** The newest runs in a results folder. One that cannot be read is left out. */
export function pastRuns(out: string): PastRun[] {
  return (existsSync(out) ? readdirSync(out) : [])
    .flatMap((runId): PastRun[] => {
      const path = join(out, runId);
      const board = join(path, 'leaderboard.json');
      try {
        const { startedAt } = new RunFolder(path).readManifest();
        const { projects } = (existsSync(board) ? JSON.parse(readFileSync(board, 'utf8')) : { projects: [] }) as {
          projects: PastRun['standings'];
        };
        const standings = projects.map(({ project, hazard, kind, pass, trials }) => ({
          project,
          hazard,
          kind,
          pass,
          trials,
        }));
        return [{ runId, startedAt, standings, hasReport: existsSync(join(path, 'report', 'index.html')) }];
      } catch {
        return [];
      }
    })
    .sort((a, b) => b.startedAt.localeCompare(a.startedAt))
    .slice(0, RUNS_SHOWN);
}
