import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import type { FullConfig, TestCase } from '@playwright/test/reporter';
import { hazardOfProject, invocationOf, projectInfoOf, seedingOf, shardsOf } from '../store/run-metadata.ts';
import { FORMAT_VERSION, type Manifest, type TrialId } from '../store/schema.ts';
import { SUITE_VERSION } from '../store/suite.ts';
import { scenarioOf, seedOf, trialKey } from '../store/trial-id.ts';

export function trialIdOf(test: TestCase, config: FullConfig): TrialId {
  const repeat = test.repeatEachIndex;
  const project = test.parent.project();
  return {
    project: project?.name ?? '',
    scenario: scenarioOf(test.location.file, test.annotations),
    seed: seedOf(repeat, seedingOf(config)),
    repeat,
    hazard: project ? hazardOfProject(project) : null,
  };
}

export function planRun(runId: string, config: FullConfig, tests: TestCase[]): Manifest {
  const projects = [...new Set(tests.flatMap((test) => test.parent.project() ?? []))].map(projectInfoOf);
  const git = spawnSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' });
  const { version } = createRequire(import.meta.url)('skidpad/package.json') as { version: string };
  return {
    version: FORMAT_VERSION,
    runId,
    startedAt: new Date().toISOString(),
    gitCommit: git.status === 0 ? git.stdout.trim() : null,
    versions: { skidpad: version, playwright: config.version, node: process.versions.node },
    suiteVersion: SUITE_VERSION,
    projects: uniqueBy(projects, ({ name }) => name),
    shards: shardsOf(config),
    invocation: invocationOf(config),
    trials: uniqueBy(
      tests.map((test) => trialIdOf(test, config)),
      trialKey,
    ),
  };
}

/** A run id that is used again adds to that run. */
export function extendRun(earlier: Manifest, plan: Manifest): Manifest {
  const present = [...new Set([...(earlier.shards?.present ?? []), ...(plan.shards?.present ?? [])])].sort(
    (a, b) => a - b,
  );
  const shards = plan.shards ?? earlier.shards;
  return {
    ...earlier,
    projects: uniqueBy([...earlier.projects, ...plan.projects], ({ name }) => name),
    invocation: plan.invocation ?? earlier.invocation,
    shards: shards && { total: shards.total, present },
    trials: uniqueBy([...earlier.trials, ...plan.trials], trialKey),
  };
}

/** The last of each key, in the order of the keys: shards arrive in any order, and must give the same manifest. */
function uniqueBy<T>(items: T[], keyOf: (item: T) => string): T[] {
  const unique = new Map(items.map((item) => [keyOf(item), item]));
  return [...unique].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, item]) => item);
}
