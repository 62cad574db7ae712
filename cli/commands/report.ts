import { join } from 'node:path';
import { Command } from 'commander';
import { plainLine } from '../../common/log-text.ts';
import { rebuildReports } from '../../reporters/pages/write-reports.ts';
import { plural } from '../../reporters/text/figures.ts';
import { terminalLeaderboard } from '../../reporters/text/leaderboard-text.ts';
import { findRun } from '../../store/run-folder.ts';

const PROBLEMS_SHOWN = 5;

export function reportCommand(): Command {
  return new Command('report')
    .description("Rebuild a run's leaderboard and pages from its folder")
    .argument('<run>', "the run's id or folder")
    .action((run: string) => {
      const folder = findRun(run);
      const { board, problems } = rebuildReports(folder);
      console.log(`${terminalLeaderboard(board)}\n\nReport: ${join(folder.path, 'report', 'index.html')}`);
      if (problems.length === 0) return;
      console.error(`\nThe report has only the row of ${plural(problems.length, 'trial')}:`);
      for (const problem of problems.slice(0, PROBLEMS_SHOWN)) console.error(`  ${plainLine(problem)}`);
      if (problems.length > PROBLEMS_SHOWN) console.error(`  and ${problems.length - PROBLEMS_SHOWN} more`);
    });
}
