import { join } from 'node:path';
import { Command } from 'commander';
import { UserError } from '../../common/errors.ts';
import { plainLine } from '../../common/log-text.ts';
import { CONTROLS } from '../../engine/trial/controls/controls.ts';
import { RECORDING_VARIABLE } from '../../fixtures/trial-setup.ts';
import { buildLeaderboard } from '../../reporters/board/leaderboard.ts';
import { plural } from '../../reporters/text/figures.ts';
import { hazardsIn } from '../../store/hazards.ts';
import type { Run } from '../../store/run-folder.ts';
import { scratchFolder } from '../../store/scratch.ts';
import { readSettings, variable } from '../../store/settings.ts';
import { runTrials, SKIDPAD_REPORTER } from '../shared/playwright.ts';
import { FILTER_HELP, filterArguments, findScenarios } from '../shared/scenarios.ts';
import { wholeNumber } from '../shared/whole-number.ts';
import { enrol } from './enrol.ts';
import { replayFindings } from './replay-findings.ts';

interface AuditOptions {
  seeds: number;
  skip?: string;
  replay?: boolean;
  hazard?: string;
  enrol?: boolean;
  workers?: number;
}

export function auditCommand(): Command {
  return new Command('audit')
    .description("Prove each scenario's grader: every control must get its declared verdict")
    .argument('[filter...]', FILTER_HELP)
    .option('--seeds <n>', 'how many seeds, from SKIDPAD_SEED up', wholeNumber(1, 1000), 1)
    .option('--skip <tag>', 'leave out the scenarios with this tag')
    .option('--replay', "also replay each reference's actions blindly, on its own seed and on the next")
    .option('--hazard <list>', 'audit the twins under these hazards, or all (default: SKIDPAD_HAZARD)')
    .option('--enrol', 'with --hazard: try the scenarios that have no twin, and add those that hold to twins.json')
    .option('--workers <n>', 'how many trials run at once', wholeNumber(1, 1000))
    .action(audit);
}

export async function audit(
  filters: string[],
  { seeds, skip, replay, workers, ...options }: AuditOptions,
): Promise<void> {
  const hazards = hazardsIn(options.hazard ?? variable('SKIDPAD_HAZARD') ?? '', '--hazard').filter(
    (one) => one !== null,
  );
  if (options.enrol && hazards.length === 0) throw new UserError('--enrol needs --hazard.');
  if (replay && hazards.length > 0) throw new UserError('--replay is for clean trials; leave out the hazard.');
  // A filter that matches nothing is told so, in the terms that it was given in.
  const scenarios = await findScenarios(filters);
  const scratch = scratchFolder('audit');
  const args = [
    ...filterArguments(filters),
    ...filterArguments(skip ? [skip.replace(/^@?/, '@')] : []).map((grep) => grep.replace('--grep', '--grep-invert')),
    ...(workers ? [`--workers=${workers}`] : []),
    ...[`--reporter=${SKIDPAD_REPORTER}`, `--output=${join(scratch, 'output')}`],
  ];
  const env = {
    SKIDPAD_SCREENSHOTS: variable('SKIDPAD_SCREENSHOTS') ?? 'off',
    SKIDPAD_OBSERVATIONS: variable('SKIDPAD_OBSERVATIONS') ?? 'off',
    SKIDPAD_SAME_SEED: '0',
    SKIDPAD_CACHE: 'off',
    SKIDPAD_REVIEW: '',
    SKIDPAD_HAZARD: hazards.join(),
  };
  if (options.enrol) {
    for (const hazard of hazards) enrol(hazard, { scenarios, args: [...args, `--repeat-each=${seeds}`], env, scratch });
    return;
  }
  const names = hazards.length > 0 ? ['reference', 'gullible'] : CONTROLS;
  const controls = [...names.map((name) => `--project=${name}`), `--repeat-each=${seeds}`];
  const { folder, status } = runTrials([...args, ...controls], { label: 'audit-', env });
  const replayed =
    replay &&
    folder.exists() &&
    runTrials([...args, '--project=replay', '--repeat-each=2'], {
      into: folder,
      env: { ...env, [RECORDING_VARIABLE]: folder.path },
    });
  if (!folder.exists()) throw new UserError('The audit could not start.');

  const run = folder.read();
  if (hazards.length > 0 && run.rows.length === 0)
    throw new UserError('None of these scenarios has a twin; find some with --enrol.');
  const replays = replayed ? replayFindings(run.rows, readSettings().baseSeed) : undefined;
  if (replays) console.log(`\n${replays.summary}`);
  const faults = [...faultsOf(run), ...(replays?.faults ?? [])];
  if (faults.length === 0 && status === 0 && (!replayed || replayed.status === 0)) {
    const audited = new Set(run.rows.map(({ scenario }) => scenario)).size;
    console.log(
      `\nThe audit holds: ${plural(run.rows.length, 'trial')} of ${plural(audited, 'scenario')} on ${plural(seeds, 'seed')}.`,
    );
    return;
  }
  console.error(`\nThe audit failed.\n${faults.join('\n')}`);
  process.exitCode = 1;
}

function faultsOf(run: Run): string[] {
  const faults = run.rows.flatMap(({ scenario, seed, hazard, project, control, verdict, error, checks }) => {
    const fault = verdict === 'error' ? `ended in an error: ${error}` : control?.fault;
    if (!fault) return [];
    const name = control && control.name !== project ? `${project} ("${control.name}")` : project;
    const failed = error
      ? []
      : checks.filter(({ passed }) => !passed).map((check) => `    ✗ ${check.name}: ${check.detail}`);
    return [`  ${scenario}, seed ${seed}${hazard ? `, ${hazard}` : ''}: ${name} ${fault}`, ...failed].map(plainLine);
  });
  const { missingTrials } = buildLeaderboard(run);
  return missingTrials > 0 ? [...faults, `  ${plural(missingTrials, 'trial')} did not finish.`] : faults;
}
