import { Command } from 'commander';
import { UserError } from '../../common/errors.ts';
import { plainLine } from '../../common/log-text.ts';
import { keysIn } from '../../common/secrets.ts';
import { type Judge, judgeAmong, judgeTrial } from '../../engine/agents/judge/judge.ts';
import { clarifyTrial } from '../../engine/trial/clarify.ts';
import { Secrets } from '../../engine/trial/secrets.ts';
import type { Scenario } from '../../fixtures/loader/load-scenarios.ts';
import { chargedJudge } from '../../fixtures/runs/charged-judge.ts';
import { writeReports } from '../../reporters/pages/write-reports.ts';
import { plural } from '../../reporters/text/figures.ts';
import { terminalLeaderboard } from '../../reporters/text/leaderboard-text.ts';
import { claimRun } from '../../store/claim.ts';
import { costCapOf } from '../../store/manifest.ts';
import { findRun, type Run, type RunFolder } from '../../store/run-folder.ts';
import type { Row, TrialRecord } from '../../store/schema.ts';
import { readSettings, variable } from '../../store/settings.ts';
import { loadProjects } from '../shared/config.ts';
import { variablesFor } from '../shared/invocation.ts';
import { findScenarios } from '../shared/scenarios.ts';

const AT_ONCE = 4;

export function judgeCommand(): Command {
  return new Command('judge')
    .description('Have the judge rule on the trials of a run that await it, and read the answers that are unclear')
    .argument('<run>', "the run's id or folder")
    .option('--rejudge', 'rule again on the trials that were judged already')
    .option('--alias <name>', 'the model alias of the judge (default: SKIDPAD_JUDGE, else judge, else default)')
    .action(async (run: string, { rejudge, alias }: { rejudge?: boolean; alias?: string }) => {
      const folder = findRun(run);
      const manifest = folder.readManifest();
      const wanted = ({ rows }: Run): Row[] =>
        rows.filter(({ judge, reading, reason }) =>
          judge ? rejudge || !judge.verdict : reading ? rejudge : reason === 'unclear_answer',
        );
      if (wanted(folder.read()).length === 0) return console.log('No trial of this run awaits a judge.');
      Object.assign(process.env, variablesFor(manifest.invocation));
      // A run with the judge off is the usual reason to be here.
      const named =
        alias ?? (variable('SKIDPAD_JUDGE')?.toLowerCase() === 'off' ? undefined : variable('SKIDPAD_JUDGE'));
      const judge = judgeAmong(await loadProjects(manifest.invocation?.config), named);
      if (!judge) throw new UserError('--alias is "off"; give it a model alias.');
      const hasAnswersToRead = wanted(folder.read()).some((row) => !row.judge);
      const scenarios = hasAnswersToRead ? await findScenarios([], manifest.invocation?.config) : [];
      if (!(await judgeRows(folder, wanted, judge, scenarios))) process.exitCode = 1;
    });
}

/** Stores each verdict as it comes, rebuilds the reports, and says whether every row got one. An unclear answer needs its scenario. */
export async function judgeRows(
  folder: RunFolder,
  choose: (run: Run) => Row[],
  judge: Judge,
  scenarios: Scenario[] = [],
): Promise<boolean> {
  claimRun(folder);
  const run = folder.read();
  const rows = choose(run);
  const capUsd = readSettings().runCostCapUsd ?? costCapOf(run.manifest);
  const whyExhausted = (): string | undefined => folder.ledger.whyExhausted(capUsd);
  const ruleOn = async (record: TrialRecord, charged: Judge): Promise<{ row: Row; failure?: string }> => {
    const { row } = record;
    if (row.judge) return judgeTrial(record, folder.readFiles(row)['final.jpg'], charged);
    const spec = scenarios.find(({ scenario }) => scenario === row.scenario)?.spec;
    if (!spec) return { row, failure: 'the config no longer has its scenario' };
    return clarifyTrial(spec, record, new Secrets(keysIn(process.env)), charged);
  };
  let ruledOn = 0;
  const queue = rows.values();
  const work = async (): Promise<void> => {
    for (const row of queue) {
      if (whyExhausted()) return;
      const record = folder.readTrial(row);
      const charged = chargedJudge(judge, row, null, (charge) => folder.ledger.add(charge));
      const judged = record && (await ruleOn({ ...record, row }, charged));
      const failure = judged ? judged.failure : 'its folder under trials/ is gone';
      if (judged && !failure) {
        folder.amendRow(judged.row);
        ruledOn++;
      }
      const outcome = failure ? `not judged: ${failure}` : judged?.row.verdict;
      console.log(plainLine(`${row.project}  ${row.scenario}  repeat ${row.repeat}  ${outcome}`));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  // A reply without a verdict is paid for too.
  const board = writeReports(folder);
  if (ruledOn > 0) console.log(`\n${terminalLeaderboard(board)}`);
  console.log(`\nThe judge ruled on ${ruledOn} of ${plural(rows.length, 'trial')}.`);
  if (ruledOn < rows.length && whyExhausted()) console.log(whyExhausted());
  return ruledOn === rows.length;
}
