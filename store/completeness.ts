import type { Job, Manifest, Row, TrialId } from './schema.ts';
import { trialKey } from './trial-id.ts';

/** What one project lacks in a run. */
export interface Gap {
  project: string;
  /** Planned trials that have no row. */
  trials: TrialId[];
  /** Shards that never reported, and whose trials therefore cannot be named. */
  shards: number[];
  /** Some of its trials were played without the reporter, or its manifest was lost, so more may be missing. */
  isPlanUnknown: boolean;
  /** Its trials were picked out to be run again, as `--last-failed` does, so they are no fair sample. */
  isPart: boolean;
}

/** All that is missing from a run, for each project that lacks something. */
export function gapsIn({ manifest, rows }: { manifest: Manifest; rows: Row[] }): Gap[] {
  const finished = new Set(rows.map(trialKey));
  const jobs = jobsOf(manifest);
  const projects = new Set([...manifest.projects.map(({ name }) => name), ...jobs.flatMap((job) => job.projects)]);
  return [...projects].flatMap((project) => {
    const planned = manifest.trials.filter((trial) => trial.project === project && !trial.skipped);
    const own = jobs.filter((job) => job.projects.includes(project));
    const whole = own.filter(({ purpose }) => purpose === 'whole');
    const unfinished = whole.filter((job) => !isCovered(job, whole));
    const gap: Gap = {
      project,
      trials: planned.filter((trial) => !finished.has(trialKey(trial))).map(({ picked: _, ...id }) => id),
      shards: [...new Set(unfinished.flatMap((job) => shardsLacking(job, whole)))].sort((a, b) => a - b),
      isPlanUnknown: unfinished.some((job) => !siblingsOf(job, whole).some((one) => isPlanOf(job, one))),
      isPart: planned.some(({ picked }) => picked) || (own.length > 0 && whole.length === 0),
    };
    return gap.trials.length + gap.shards.length > 0 || gap.isPlanUnknown || gap.isPart ? gap : [];
  });
}

/** The trials that `resume` has to play: those that are missing, and those that ended in an error. */
export function unfinishedIn({ manifest, rows }: { manifest: Manifest; rows: Row[] }): TrialId[] {
  const errors = rows.filter(({ verdict }) => verdict === 'error');
  return [...gapsIn({ manifest, rows }).flatMap(({ trials }) => trials), ...errors].sort((a, b) => a.repeat - b.repeat);
}

/** A manifest from before jobs were recorded tells of one for each of its shards. */
export function jobsOf({ jobs, shards, projects, trials, invocation, startedAt }: Manifest): Job[] {
  if (jobs) return jobs;
  const pieces = shards?.present.map((current) => ({ current, total: shards.total })) ?? [null];
  return pieces.map((shard) => ({
    id: `${startedAt} ${shard?.current ?? 1}`,
    startedAt,
    purpose: 'whole',
    projects: projects.map(({ name }) => name),
    shard,
    filters: null,
    selection: null,
    scenarios: [...new Set(trials.map(({ scenario }) => scenario))],
    invocation,
    costCapUsd: null,
  }));
}

/** Whether all that a job was to share with its fellow shards has been planned, by them or by another split. */
function isCovered(job: Job, jobs: Job[]): boolean {
  const planned = jobs.filter((other) => other.scenarios && haveOneSelection(job, other));
  return planned.some((one) => shardsLacking(one, planned).length === 0);
}

function shardsLacking(job: Job, jobs: Job[]): number[] {
  const present = new Set(siblingsOf(job, jobs).map(({ shard }) => shard?.current ?? 1));
  return Array.from({ length: job.shard?.total ?? 1 }, (_, index) => index + 1).filter((shard) => !present.has(shard));
}

function siblingsOf(job: Job, jobs: Job[]): Job[] {
  return jobs.filter((other) => other.shard?.total === job.shard?.total && haveOneSelection(job, other));
}

function isPlanOf(job: Job, sibling: Job): boolean {
  return sibling.scenarios !== null && sibling.shard?.current === job.shard?.current;
}

/** By the best evidence that both have. */
function haveOneSelection(a: Job, b: Job): boolean {
  if (a.selection && b.selection) return a.selection === b.selection;
  if (a.filters && b.filters) return a.filters === b.filters;
  return a.shard?.total === b.shard?.total;
}
