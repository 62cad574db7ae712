import { Command } from 'commander';
import { UserError } from '../../common/errors.ts';
import { logJson } from '../../common/log-text.ts';
import { explainRun, explainTrial, runBlocks, trialBlocks } from '../../reporters/explain.ts';
import { terminalDocument } from '../../reporters/text/document.ts';
import { findRun } from '../../store/run-folder.ts';
import { bareRecord, trialPath } from '../../store/trial-id.ts';
import { isRun } from './sides.ts';

export function explainCommand(): Command {
  return new Command('explain')
    .description('Say why trials fell short: the ranked causes of a run, or the first wrong step of a trial')
    .argument('<run | trial>', "a run's id or folder, or a trial's folder: <run>/trials/<project>/<scenario>/<seed…>")
    .option('--json', 'print JSON in place of the text')
    .action(explain);
}

function explain(name: string, { json }: { json?: boolean }): void {
  const [, runName = name, path] = (!isRun(name) && /^(.+)[\\/]trials[\\/](.+?)[\\/]*$/.exec(name)) || [];
  const folder = findRun(runName);
  const run = folder.read();
  if (path === undefined) {
    const explanation = explainRun(run);
    console.log(json ? logJson(explanation) : terminalDocument(runBlocks(explanation, name.replace(/[\\/]+$/, ''))));
    return;
  }
  const row = run.rows.find((one) => trialPath(one) === path.replaceAll('\\', '/'));
  if (!row) throw new UserError(`The run ${run.manifest.runId} has no trial in trials/${path}.`);
  const record = { ...(folder.readTrial(row) ?? bareRecord(row)), row };
  console.log(json ? logJson(explainTrial(record, run.manifest)) : terminalDocument(trialBlocks(record, run.manifest)));
}
