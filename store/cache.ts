import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { TestInfo } from '@playwright/test';
import { RunFolder } from './run-folder.ts';
import { LIMIT_VARIABLES, projectInfoOf, shapingVariables } from './run-metadata.ts';
import type { Manifest, TrialId, TrialRecord } from './schema.ts';
import type { Settings } from './settings.ts';

export interface CachedTrial {
  record: TrialRecord;
  files: Record<string, Buffer>;
}

let earlierRuns: { folder: RunFolder; manifest: Manifest }[] | undefined;

/** The newest finished trial like this one, among the runs in the results folder. */
export function findCached(
  id: TrialId,
  fingerprint: string,
  { out, runId }: Settings,
  { project }: TestInfo,
): CachedTrial | undefined {
  earlierRuns ??= runsIn(out);
  const variables = shapingVariables();
  const asRecorded: unknown = JSON.parse(JSON.stringify(projectInfoOf(project)));
  for (const { folder, manifest } of earlierRuns) {
    const isAlike =
      manifest.projects.some((one) => isDeepStrictEqual(one, asRecorded)) &&
      [...LIMIT_VARIABLES, 'SKIDPAD_AGENT'].every((name) => manifest.invocation?.variables[name] === variables[name]);
    const record = isAlike ? readable(() => folder.readTrial(id)) : undefined;
    if (!record || record.row.fingerprint !== fingerprint || record.row.verdict === 'error' || record.row.reusedFrom)
      continue;
    // A run that is added to has paid for its own trials.
    const reusedFrom = manifest.runId === runId ? null : manifest.runId;
    return { record: { ...record, row: { ...record.row, reusedFrom } }, files: folder.readFiles(id) };
  }
  return undefined;
}

function runsIn(out: string): NonNullable<typeof earlierRuns> {
  return (existsSync(out) ? readdirSync(out) : [])
    .flatMap((name) => {
      const folder = new RunFolder(join(out, name));
      const manifest = readable(() => folder.readManifest());
      return manifest ? [{ folder, manifest: { ...manifest, trials: [] } }] : [];
    })
    .sort((a, b) => b.manifest.startedAt.localeCompare(a.manifest.startedAt));
}

/** A damaged or foreign folder is a miss, and must not stop a run that has nothing to do with it. */
function readable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
