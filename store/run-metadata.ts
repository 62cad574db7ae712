import { createHash } from 'node:crypto';
import { relative } from 'node:path';
import type { FullConfig, FullProject } from '@playwright/test';
import { type HazardName, hazardOf } from './hazards.ts';
import { type Manifest, ProjectInfo } from './schema.ts';
import { variable } from './settings.ts';
import type { Seeding } from './trial-id.ts';

/** What a reporter must know of a run travels in the config's metadata, which blob reports keep. */

const SHARD_KEY = /^skidpad shard (\d+) of (\d+)$/;

/** They change a trial's outcome, and are no part of its fingerprint or its project. */
export const LIMIT_VARIABLES = ['SKIDPAD_MAX_STEPS', 'SKIDPAD_TIME_LIMIT', 'SKIDPAD_TRIAL_COST_CAP', 'SKIDPAD_REVIEW'];

const SHAPING_VARIABLES =
  `CASES CONDITIONS EXTENSION PRICING REAL_SCRIPTS MAX_STEPS TIME_LIMIT TRIAL_COST_CAP REVIEW JUDGE
  SCREENSHOTS OBSERVATIONS`
    .split(/\s+/)
    .map((name) => `SKIDPAD_${name}`);

/** The variables that make trials what they are, but for seeds and hazards, which are in each trial's name. */
export function shapingVariables(): Record<string, string> {
  const set = SHAPING_VARIABLES.flatMap((name) => (variable(name) ? [[name, variable(name)]] : []));
  const command = variable('SKIDPAD_AGENT');
  // A command line may hold a key, so only its hash is kept.
  const hash = command && createHash('sha256').update(command).digest('hex').slice(0, 16);
  return Object.fromEntries([...set, ...(hash ? [['SKIDPAD_AGENT', hash]] : [])]);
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

export function invocationOf({ metadata }: Pick<FullConfig, 'metadata'>): Manifest['invocation'] {
  return (metadata.skidpadInvocation as Manifest['invocation'] | undefined) ?? null;
}

export function describeRun(
  { metadata, shard, configFile = '' }: Pick<FullConfig, 'metadata' | 'shard' | 'configFile'>,
  { baseSeed, sameSeed }: Seeding,
): void {
  metadata.skidpadSeeding = { baseSeed, sameSeed };
  metadata.skidpadInvocation = {
    config: relative('.', configFile).replaceAll('\\', '/'),
    variables: shapingVariables(),
  };
  // Merging keeps one value for each key, so each shard signs a key of its own.
  if (shard) metadata[`skidpad shard ${shard.current} of ${shard.total}`] = true;
}

export function seedingOf({ metadata }: Pick<FullConfig, 'metadata'>): Seeding {
  return (metadata.skidpadSeeding as Seeding | undefined) ?? { baseSeed: 0, sameSeed: false };
}

export function shardsOf({ metadata }: Pick<FullConfig, 'metadata'>): Manifest['shards'] {
  const signed = Object.keys(metadata).flatMap((key) => {
    const [, current, total] = SHARD_KEY.exec(key) ?? [];
    return current ? [{ current: Number(current), total: Number(total) }] : [];
  });
  if (signed.length === 0) return null;
  return {
    total: Math.max(...signed.map(({ total }) => total)),
    present: signed.map(({ current }) => current).sort((a, b) => a - b),
  };
}

/** A merged report has lost each project's options, so the hazard is copied into its metadata as the run starts. */
export function describeHazard(project: FullProject): void {
  project.metadata = { ...project.metadata, skidpadHazard: hazardOfProject(project) };
}

export function hazardOfProject({ metadata, use }: FullProject): HazardName | null {
  if ('skidpadHazard' in metadata) return metadata.skidpadHazard as HazardName | null;
  return hazardOf((use as { hazard?: string | null }).hazard);
}
