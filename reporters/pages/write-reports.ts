import { type Run, type RunFolder, toJson } from '../../store/run-folder.ts';
import { buildLeaderboard, type Leaderboard } from '../board/leaderboard.ts';
import { markdownLeaderboard } from '../text/leaderboard-text.ts';
import { runData } from './run-data.ts';
import { rebuildTrialData, staleTrials, writeRunData, writeShell } from './write-pages.ts';

/** Builds every report of a run from its folder alone. A trial whose page is up to date is not read. */
export function writeReports(folder: RunFolder): Leaderboard {
  const run = folder.read();
  const board = writeOverviews(folder, run);
  rebuildTrialData(folder, { ...run, rows: staleTrials(folder, run.rows) });
  return board;
}

/** Builds every trial's page anew too, and says which trials could not be read. */
export function rebuildReports(folder: RunFolder): { board: Leaderboard; problems: string[] } {
  const run = folder.read();
  return { board: writeOverviews(folder, run), problems: rebuildTrialData(folder, run) };
}

function writeOverviews(folder: RunFolder, run: Run): Leaderboard {
  const board = buildLeaderboard(run);
  folder.write('leaderboard.json', toJson(board));
  folder.write('leaderboard.md', markdownLeaderboard(board));
  writeRunData(folder, runData(run, board, false));
  writeShell(folder);
  return board;
}
