import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Project } from '@playwright/test';
import { Command } from 'commander';
import { UserError } from '../../common/errors.ts';
import { groupBy } from '../../common/group-by.ts';
import { plainLine } from '../../common/log-text.ts';
import { judgeAmong } from '../../engine/agents/judge/judge.ts';
import { buildLeaderboard } from '../../reporters/board/leaderboard.ts';
import { writeReports } from '../../reporters/pages/write-reports.ts';
import { plural } from '../../reporters/text/figures.ts';
import { findRun, type Run, type RunFolder } from '../../store/run-folder.ts';
import { projectInfoOf, shapingVariables } from '../../store/run-metadata.ts';
import type { TrialId } from '../../store/schema.ts';
import { scratchFolder } from '../../store/scratch.ts';
import { writeSelection } from '../../store/selection.ts';
import { readSettings } from '../../store/settings.ts';
import { trialKey } from '../../store/trial-id.ts';
import { loadProjects } from '../shared/config.ts';
import { restoreVariables } from '../shared/invocation.ts';
import { runTrials, SKIDPAD_REPORTER } from '../shared/playwright.ts';
import { probeWorlds } from '../shared/probe.ts';
import { wholeNumber } from '../shared/whole-number.ts';
import { judgeRows } from './judge.ts';

interface ResumeOptions {
  dryRun?: boolean;
  workers?: number;
}

export function resumeCommand(): Command {
  return new Command('resume')
    .description('Finish a run: its missing and errored trials, and the verdicts that await a judge')
    .argument('<run>', "the run's id or folder")
    .option('--dry-run', 'say what would be done, and do nothing')
    .option('--workers <n>', 'how many trials run at once', wholeNumber(1, 1000))
    .action(resume);
}

async function resume(name: string, { dryRun, workers }: ResumeOptions): Promise<void> {
  const folder = findRun(name);
  const run = folder.read();
  const configFile = run.manifest.invocation?.config;
  const config = configFile ? [`--config=${configFile}`] : [];
  const awaiting = ({ rows }: Run): Run['rows'] => rows.filter(({ judge }) => judge && !judge.verdict);
  restoreVariables(run.manifest);

  const unfinished = unfinishedIn(run);
  const projects = unfinished.length + awaiting(run).length > 0 ? await loadProjects(configFile) : [];
  assertSameAgents(run, unfinished, projects);
  const changed = changedScenarios(run, unfinished, config);
  const trials = unfinished.filter(({ scenario }) => !changed.has(scenario));

  if (dryRun) {
    for (const { project, scenario, seed, repeat, hazard } of trials)
      console.log(plainLine(`${project}  ${scenario}  seed ${seed}  repeat ${repeat}  ${hazard ?? ''}`).trim());
    console.log(`Would run ${plural(trials.length, 'trial')}, and judge ${awaiting(run).length}.`);
  } else {
    runExactly(trials, folder, [...config, ...(workers ? [`--workers=${workers}`] : [])]);
    const unjudged = awaiting(folder.read());
    const judge = unjudged.length > 0 ? judgeAmong(projects, readSettings().judge) : undefined;
    if (judge && !(await judgeRows(folder, unjudged, judge))) process.exitCode = 1;
    // A run that was killed after its last trial has no reports yet.
    if (trials.length === 0) writeReports(folder);
    const left = unfinishedIn(folder.read()).length;
    console.log(
      left > 0 ? `\n${plural(left, 'trial')} still missing or in error.` : '\nNo trial is missing or in error.',
    );
    if (left > 0) process.exitCode = 1;
  }

  const { missingShards } = buildLeaderboard(run);
  const refusals = [
    ...[...changed].map(([scenario, why]) => `${scenario} was not resumed: ${why}.`),
    ...missingShards.map(
      (shard) => `Shard ${shard} left no plan. Run it again, with SKIDPAD_RUN=${run.manifest.runId}.`,
    ),
  ];
  for (const refusal of refusals) console.error(plainLine(refusal));
  if (refusals.length > 0) process.exitCode = 1;
}

function unfinishedIn({ manifest, rows }: Run): TrialId[] {
  const finished = new Set(rows.filter(({ verdict }) => verdict !== 'error').map(trialKey));
  return manifest.trials
    .filter((trial) => !trial.skipped && !finished.has(trialKey(trial)))
    .sort((a, b) => a.repeat - b.repeat);
}

/** The address may differ, as a wrong one is a usual cause of errors. */
function assertSameAgents({ manifest }: Run, trials: TrialId[], projects: Project[]): void {
  const wanted = new Set(trials.map(({ project }) => project));
  for (const recorded of manifest.projects.filter(({ name }) => wanted.has(name))) {
    const project = projects.find(({ name }) => name === recorded.name);
    if (!project) throw new UserError(`The run has the project "${recorded.name}", which the config no longer has.`);
    const { model, options } = JSON.parse(JSON.stringify(projectInfoOf(project))) as typeof recorded;
    if (model !== recorded.model)
      throw new UserError(
        `"${recorded.name}" was ${recorded.model} in this run, and is ${model} now. Set it back, or start a new run.`,
      );
    const harmless = { price: null, retries: null, requestTimeoutMs: null };
    if (!isDeepStrictEqual({ ...options, ...harmless }, { ...recorded.options, ...harmless }))
      throw new UserError(
        `The options of "${recorded.name}" differ from those in manifest.json. Set them back, or start a new run.`,
      );
  }
  const command = manifest.invocation?.variables.SKIDPAD_AGENT;
  if (wanted.has('command') && command && command !== shapingVariables().SKIDPAD_AGENT)
    throw new UserError('SKIDPAD_AGENT is not the command that this run had. Set it back, or start a new run.');
}

/** Of the scenarios with work left, those that are no longer what their finished trials met, and why. */
function changedScenarios({ rows }: Run, trials: TrialId[], config: string[]): Map<string, string> {
  const scenarios = [...new Set(trials.map(({ scenario }) => scenario))];
  if (scenarios.length === 0) return new Map();
  const { worlds, output, hasFailed } = probeWorlds(scenarios, config, trials[0]?.seed ?? 0);
  if (hasFailed && worlds.size === 0)
    throw new UserError(`None of the unfinished scenarios could be loaded.\n${output}`);
  const finished = groupBy(
    rows.filter(({ verdict }) => verdict !== 'error'),
    ({ scenario }) => scenario,
  );
  return new Map(
    scenarios.flatMap((scenario): [string, string][] => {
      const now = worlds.get(scenario)?.fingerprint;
      // One that does not get as far as its goal is left to the run, which tells a skip from an error.
      const hasChanged = now !== undefined && finished.get(scenario)?.some(({ fingerprint }) => fingerprint !== now);
      return hasChanged ? [[scenario, 'its fingerprint has changed since its finished trials']] : [];
    }),
  );
}

/** One invocation for each way of seeding that the trials need, so that each meets its own seed. */
function runExactly(trials: TrialId[], folder: RunFolder, args: string[]): void {
  const byRepeat = ({ seed, repeat }: TrialId): boolean => !readSettings().cases && seed >= repeat;
  const groups = groupBy(trials, (trial) =>
    JSON.stringify({
      SKIDPAD_SEED: String(byRepeat(trial) ? trial.seed - trial.repeat : trial.seed),
      SKIDPAD_SAME_SEED: byRepeat(trial) ? '0' : '1',
      SKIDPAD_HAZARD: trial.hazard ?? '',
    }),
  );
  const scratch = scratchFolder('resume');
  for (const [seeding, group] of groups) {
    const projects = new Set(group.map(({ project }) => `--project=${project}`));
    const repeats = group.reduce((most, { repeat }) => Math.max(most, repeat + 1), 1);
    const env = {
      ...(JSON.parse(seeding) as Record<string, string>),
      ...writeSelection(join(scratch, 'selection'), group),
    };
    const own = [`--repeat-each=${repeats}`, `--reporter=${SKIDPAD_REPORTER}`, `--output=${join(scratch, 'output')}`];
    runTrials([...args, ...projects, ...own], {
      into: folder,
      env: { ...env, SKIDPAD_CACHE: readSettings().cache === 'on' ? 'on' : 'off' },
    });
  }
}
