import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { messageOf, UserError } from '../../common/errors.ts';
import { groupBy } from '../../common/group-by.ts';
import { plainLine } from '../../common/log-text.ts';
import { keysIn } from '../../common/secrets.ts';
import { withBlame } from '../../engine/trial/blame/blame.ts';
import { regradeTrial } from '../../engine/trial/regrade.ts';
import { Secrets } from '../../engine/trial/secrets.ts';
import type { Scenario } from '../../fixtures/loader/load-scenarios.ts';
import { withScenarioOfToday } from '../../fixtures/runs/trial-identity.ts';
import { outcomeOf, trialLabel } from '../../reporters/compare/side.ts';
import { TRACE_FILE } from '../../reporters/pages/data.ts';
import { writeReports } from '../../reporters/pages/write-reports.ts';
import { plural } from '../../reporters/text/figures.ts';
import { terminalLeaderboard } from '../../reporters/text/leaderboard-text.ts';
import { claimRun } from '../../store/claim.ts';
import { findRun, newRunId, RunFolder } from '../../store/run-folder.ts';
import type { Row, TrialRecord } from '../../store/schema.ts';
import { readSettings } from '../../store/settings.ts';
import { SUITE_VERSION } from '../../store/suite.ts';
import { bareRecord } from '../../store/trial-id.ts';
import { variablesFor } from '../shared/invocation.ts';
import { findScenarios } from '../shared/scenarios.ts';

interface Result {
  before: Row;
  after: Row;
  whyKept?: string;
}

export function regradeCommand(): Command {
  return new Command('regrade')
    .description("Run today's checks on the stored trials of a run, with no agent and no browser, into a new run")
    .argument('<run>', "the run's id or folder")
    .option('--check', 'write nothing, and exit 1 unless each trial replays to its stored verdict and score')
    .action(regrade);
}

async function regrade(name: string, { check }: { check?: boolean }): Promise<void> {
  const source = findRun(name);
  const { manifest, rows, charges = [] } = source.read();
  if (rows.length === 0) throw new UserError(`The run ${manifest.runId} has no trials.`);
  const { out, runId: named } = readSettings();
  // SKIDPAD_RUN is often still set to the run that is being regraded.
  const runId = named && !existsSync(join(out, named)) ? named : `regrade-${newRunId()}`;
  Object.assign(process.env, variablesFor(manifest.invocation));
  const scenarios = new Map((await findScenarios([], manifest.invocation?.config)).map((one) => [one.scenario, one]));

  const target = check ? undefined : new RunFolder(join(out, runId));
  if (target) {
    claimRun(target);
    target.writeManifest({ ...manifest, runId, startedAt: new Date().toISOString(), suiteVersion: SUITE_VERSION });
    target.ledger.add(...charges);
  }
  const results: Result[] = [];
  for (const before of rows) {
    const { record, whyKept } = await regradeRow(source, before, scenarios.get(before.scenario));
    const after = { ...record.row, regraded: { from: manifest.runId, whyKept: whyKept ?? null } };
    if (after.verdict !== 'pass') after.firstWrongStep ??= null;
    results.push({ before, after, whyKept });
    if (!target) continue;
    const trace = join(source.trialFolder(before), TRACE_FILE);
    target.addTrial({ ...record, row: after }, existsSync(source.trialFolder(before)) ? source.readFiles(before) : {});
    if (existsSync(trace)) cpSync(trace, join(target.trialFolder(after), TRACE_FILE));
  }

  if (target) console.log(`${terminalLeaderboard(writeReports(target))}\n`);
  const isSame = tell(results);
  if (target) console.log(`\nRun folder:  ${target.path}\nLeaderboard: ${join(target.path, 'report', 'index.html')}`);
  else if (!isSame) process.exitCode = 1;
}

async function regradeRow(
  source: RunFolder,
  row: Row,
  scenario: Scenario | undefined,
): Promise<{ record: TrialRecord; whyKept?: string }> {
  let stored: TrialRecord | undefined;
  try {
    stored = source.readTrial(row);
  } catch (error) {
    return { record: bareRecord(row), whyKept: `its files cannot be read: ${messageOf(error)}` };
  }
  if (!stored) return { record: bareRecord(row), whyKept: 'its folder is gone' };
  const record = { ...stored, row };
  if (!scenario) return { record, whyKept: 'the config no longer has its scenario' };
  const today = await regradeTrial(scenario.spec, record, new Secrets(keysIn(process.env)));
  if ('whyKept' in today) return { record, whyKept: today.whyKept };
  const blamed = await withBlame(scenario.spec, today.record);
  return { record: { ...blamed, row: withScenarioOfToday(blamed.row, scenario.file, today.scene) } };
}

/** Names each trial that changed or could not be regraded, and says whether there was none. */
function tell(results: Result[]): boolean {
  const label = (row: Row): string => `${row.project}  ${trialLabel(row)}`;
  const ruling = (row: Row): string => outcomeOf(row) + (row.verdict === 'partial' ? `, ${row.score.toFixed(2)}` : '');
  const changed = results.filter(
    ({ before, after }) => before.verdict !== after.verdict || before.score !== after.score,
  );
  const kept = results.filter(({ whyKept }) => whyKept);
  const lines = [
    `Regraded ${results.length - kept.length} of ${plural(results.length, 'trial')}: ${changed.length} changed.`,
    ...changed.map(({ before, after }) => `  ${label(before)}: ${ruling(before)} → ${ruling(after)}`),
    ...[...groupBy(kept, ({ whyKept }) => whyKept ?? '')].flatMap(([why, trials]) => [
      `Kept as it was (${plural(trials.length, 'trial')}), since ${why.replace(/^\w/, (first) => first.toLowerCase()).replace(/\.$/, '')}:`,
      ...trials.map(({ before }) => `  ${label(before)}`),
    ]),
  ];
  for (const line of lines) console.log(plainLine(line));
  return changed.length + kept.length === 0;
}
