import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { buildLeaderboard, type Leaderboard } from '../../reporters/board/leaderboard.ts';
import { MARK_NAMES } from '../../reporters/board/marks.ts';
import type { Standing } from '../../reporters/board/standing.ts';
import { nameOf } from '../../reporters/text/columns.ts';
import { plural } from '../../reporters/text/figures.ts';
import { RunFolder } from '../../store/run-folder.ts';
import type { Manifest } from '../../store/schema.ts';
import type { PastRun } from './model.ts';

const RUNS_SHOWN = 100;

/** The newest runs in a results folder. One that cannot be read is left out. */
export function pastRuns(out: string): PastRun[] {
  return (existsSync(out) ? readdirSync(out) : [])
    .flatMap((runId) => {
      const folder = new RunFolder(join(out, runId));
      return ifReadable(() => ({ runId, folder, manifest: folder.readManifest() }));
    })
    .sort((a, b) => b.manifest.startedAt.localeCompare(a.manifest.startedAt))
    .slice(0, RUNS_SHOWN)
    .flatMap(({ runId, folder, manifest }) =>
      ifReadable(() => ({
        runId,
        startedAt: manifest.startedAt,
        summary: summaryOf(manifest, boardOf(folder)),
        hasReport: existsSync(join(folder.path, 'report', 'index.html')),
      })),
    );
}

function ifReadable<T>(read: () => T): T[] {
  try {
    return [read()];
  } catch {
    return [];
  }
}

/** The stored leaderboard spares reading every row, unless rows have come since it was written. */
function boardOf(folder: RunFolder): Leaderboard {
  const changedAt = (name: string): number =>
    statSync(join(folder.path, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return changedAt('leaderboard.json') > Math.max(changedAt('results.jsonl'), changedAt('manifest.json'))
    ? (JSON.parse(readFileSync(join(folder.path, 'leaderboard.json'), 'utf8')) as Leaderboard)
    : buildLeaderboard(folder.read());
}

function summaryOf({ trials }: Manifest, { projects, complete, missingTrials }: Leaderboard): string {
  if (projects.length === 0 && trials.length > 0 && trials.every(({ skipped }) => skipped))
    return `${plural(trials.length, 'trial')} skipped, none run`;
  const lack = missingTrials > 0 ? `incomplete: ${plural(missingTrials, 'trial')} did not finish` : 'incomplete';
  return [...projects.map(resultOf), ...(complete ? [] : [lack])].join(' · ');
}

function resultOf(standing: Standing): string {
  const { kind, pass, trials, ungraded, error } = standing;
  const facts = [
    trials > ungraded && `${pass}/${trials - ungraded}`,
    ungraded > 0 && `${ungraded} ungraded`,
    error > 0 && plural(error, 'error'),
    ...MARK_NAMES.map((mark) => standing[mark] > 0 && `${standing[mark]} ${mark}`),
  ];
  return `${nameOf(standing)}${kind === 'scripted' ? ' (scripted)' : ''} ${facts.filter(Boolean).join(', ')}`;
}
