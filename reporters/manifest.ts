import type { FullConfig, TestCase } from '@playwright/test/reporter';
import { aboutRun, uniqueBy } from '../store/manifest.ts';
import { hazardOfProject, type JobInfo, jobOfProject, projectInfoOf } from '../store/run-metadata.ts';
import { scenarioOfTest } from '../store/scenario-name.ts';
import type { Manifest, TrialId } from '../store/schema.ts';
import { type Seeding, seedOf, trialKey } from '../store/trial-id.ts';

export function trialIdOf(test: TestCase, config: FullConfig): TrialId {
  const repeat = test.repeatEachIndex;
  const project = test.parent.project();
  const seeding: Seeding | undefined = jobOf(test, config)?.seeding ?? config.metadata.skidpadSeeding;
  const scenario = scenarioOfTest(test);
  return {
    project: project?.name ?? '',
    scenario,
    seed: seeding ? seedOf(scenario, repeat, seeding) : repeat,
    repeat,
    hazard: project ? hazardOfProject(project) : null,
  };
}

export function jobOf(test: TestCase, config: FullConfig): JobInfo | undefined {
  const project = test.parent.project();
  return project && jobOfProject(config, project);
}

/** The manifest of a job with these tests. */
export function planOf({ job, manifest }: JobInfo, tests: TestCase[], config: FullConfig): Manifest {
  const trials = trialsOf(tests, config);
  return {
    ...manifest,
    projects: manifest.projects.filter(({ name }) => trials.some(({ project }) => project === name)),
    jobs: [{ ...job, scenarios: [...new Set(trials.map(({ scenario }) => scenario))] }],
    trials: job.purpose === 'whole' ? trials : trials.map((trial) => ({ ...trial, picked: true })),
  };
}

/** The blobs of version 0.1 describe no job, but the run as a whole. */
export function planOfFirstBlobs(runId: string, tests: TestCase[], config: FullConfig): Manifest {
  const shards = Object.keys(config.metadata).flatMap((key) => {
    const [, current, total] = /^skidpad shard (\d+) of (\d+)$/.exec(key) ?? [];
    return current ? { current: Number(current), total: Number(total) } : [];
  });
  return {
    ...aboutRun(runId, config),
    suiteVersion: null,
    projects: uniqueBy(tests.flatMap((test) => test.parent.project() ?? []).map(projectInfoOf), ({ name }) => name),
    shards: shards[0] ? { total: shards[0].total, present: shards.map(({ current }) => current) } : null,
    invocation: config.metadata.skidpadInvocation ?? null,
    trials: trialsOf(tests, config),
  };
}

function trialsOf(tests: TestCase[], config: FullConfig): TrialId[] {
  return uniqueBy(
    tests.map((test) => trialIdOf(test, config)),
    trialKey,
  );
}
