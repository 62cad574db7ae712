import { Command } from 'commander';
import { UserError } from '../../common/errors.ts';
import { plainLine } from '../../common/log-text.ts';
import { reaches } from '../../common/money.ts';
import { type Judge, judgeAmong, judgeTrial } from '../../engine/agents/judge/judge.ts';
import { writeReports } from '../../reporters/pages/write-reports.ts';
import { plural } from '../../reporters/text/figures.ts';
import { terminalLeaderboard } from '../../reporters/text/leaderboard-text.ts';
import { findRun, type RunFolder } from '../../store/run-folder.ts';
import type { Row } from '../../store/schema.ts';
import { readSettings, variable } from '../../store/settings.ts';
import { loadProjects } from '../shared/config.ts';
import { restoreVariables } from '../shared/invocation.ts';

const AT_ONCE = 4;

export function judgeCommand(): Command {
  return new Command('judge')
    .description('Have the judge rule on the trials of a run that await it')
    .argument('<run>', "the run's id or folder")
    .option('--rejudge', 'rule again on the trials that were judged already')
    .option('--alias <name>', 'the model alias of the judge (default: SKIDPAD_JUDGE, else judge, else default)')
    .action(async (run: string, { rejudge, alias }: { rejudge?: boolean; alias?: string }) => {
      const folder = findRun(run);
      const { manifest, rows } = folder.read();
      const wanted = rows.filter(({ judge }) => judge && (rejudge || !judge.verdict));
      if (wanted.length === 0) return console.log('No trial of this run awaits a judge.');
      restoreVariables(manifest);
      // A run with the judge off is the usual reason to be here.
      const named =
        alias ?? (variable('SKIDPAD_JUDGE')?.toLowerCase() === 'off' ? undefined : variable('SKIDPAD_JUDGE'));
      const judge = judgeAmong(await loadProjects(manifest.invocation?.config), named);
      if (!judge) throw new UserError('--alias is "off"; give it a model alias.');
      if (!(await judgeRows(folder, wanted, judge))) process.exitCode = 1;
    });
}

/** Stores each verdict as it comes, rebuilds the reports, and says whether every row got one. */
export async function judgeRows(folder: RunFolder, rows: Row[], judge: Judge): Promise<boolean> {
  const { runCostCapUsd } = readSettings();
  let spentUsd = folder.spentUsd();
  const isCapped = (): boolean => runCostCapUsd !== undefined && reaches(spentUsd, runCostCapUsd);
  let ruledOn = 0;
  const queue = rows.values();
  const work = async (): Promise<void> => {
    for (const row of queue) {
      if (isCapped()) return;
      const record = folder.readTrial(row);
      const judged = record && (await judgeTrial({ ...record, row }, folder.readFiles(row)['final.jpg'], judge));
      const failure = judged ? judged.failure : 'its folder under trials/ is gone';
      spentUsd += judged?.costUsd ?? 0;
      if (judged && !failure) {
        folder.amendRow(judged.row);
        ruledOn++;
      }
      const outcome = failure ? `not judged: ${failure}` : judged?.row.verdict;
      console.log(plainLine(`${row.project}  ${row.scenario}  repeat ${row.repeat}  ${outcome}`));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  if (ruledOn > 0) console.log(`\n${terminalLeaderboard(writeReports(folder))}`);
  console.log(`\nThe judge ruled on ${ruledOn} of ${plural(rows.length, 'trial')}.`);
  if (ruledOn < rows.length && isCapped()) console.log(`The run has reached its cost cap of $${runCostCapUsd}.`);
  return ruledOn === rows.length;
}
