import type { FullConfig, FullProject } from '@playwright/test';
import { type HazardName, hazardOf } from './hazards.ts';
import { type Charge, type Job, type Manifest, ProjectInfo } from './schema.ts';
import type { Seeding } from './trial-id.ts';

/** What workers and reporters must know of a job travels in the config's metadata, which blob reports keep. */

export interface JobInfo {
  job: Job;
  /** The run, as if this job were all of it and had planned nothing. */
  manifest: Manifest;
  seeding: Seeding;
  /** The run's folder, and the job's own in it. */
  folder: string;
  workFolder: string;
  /** The cap that it keeps to, which may be one that the run was given earlier. */
  costCapUsd?: number;
  /** A hash of the config file as the job began. */
  configHash: string;
  /** Whether the run's manifest has the job. */
  isRecorded?: boolean;
  /** For whoever merges its blob: whether it got as far as its trials, and what it spent. */
  hasBegun?: boolean;
  charges?: Charge[];
}

type Described = Pick<FullConfig, 'metadata'>;

// Merging keeps one value for each key, so each job has a key of its own.
const JOB_KEY = 'skidpad job ';

/** A merged report has lost each project's options, so its hazard and its job are copied into its metadata. */
export function describeJob(config: Described & Pick<FullConfig, 'filteredProjects'>, info: JobInfo): void {
  // Playwright's UI runs one job after another on the same metadata.
  for (const key of Object.keys(config.metadata)) if (key.startsWith(JOB_KEY)) delete config.metadata[key];
  config.metadata[JOB_KEY + info.job.id] = info;
  for (const project of config.filteredProjects) {
    const own = Object.entries(project.metadata).filter(([key]) => !key.startsWith(JOB_KEY));
    project.metadata = { ...Object.fromEntries(own), skidpadHazard: hazardOfProject(project), skidpadJob: info.job.id };
  }
}

/** The job at work; under `merge-reports`, that of each blob. */
export function jobsIn({ metadata }: Described): JobInfo[] {
  return Object.keys(metadata).flatMap((key) => (key.startsWith(JOB_KEY) ? (metadata[key] as JobInfo) : []));
}

export function jobOfProject({ metadata }: Described, project: Described): JobInfo | undefined {
  return metadata[JOB_KEY + project.metadata.skidpadJob] as JobInfo | undefined;
}

export function hazardOfProject({ metadata, use }: FullProject): HazardName | null {
  if ('skidpadHazard' in metadata) return metadata.skidpadHazard as HazardName | null;
  return hazardOf((use as { hazard?: string | null }).hazard);
}

export function projectInfoOf({
  name = '',
  metadata,
}: {
  name?: string;
  metadata?: Record<string, unknown>;
}): Manifest['projects'][number] {
  return { name, ...ProjectInfo.catch({ kind: 'agent' }).parse(metadata?.skidpad) };
}
