import { join } from 'node:path';
import type { FullConfig, TestCase } from '@playwright/test/reporter';
import { UserError } from '../common/errors.ts';
import { groupBy } from '../common/group-by.ts';
import { claimRun, refuseToMix } from '../store/claim.ts';
import { chargesInRows } from '../store/ledger.ts';
import { joinManifests } from '../store/manifest.ts';
import { mismatchesAmong, mismatchesWith } from '../store/mismatch.ts';
import { newRunId, RunFolder } from '../store/run-folder.ts';
import { jobsIn } from '../store/run-metadata.ts';
import type { Charge, Row } from '../store/schema.ts';
import type { Settings } from '../store/settings.ts';
import { hasVerdict, recordOf } from './attachments.ts';
import { jobOf, planOf, planOfFirstBlobs, trialIdOf } from './manifest.ts';
import { Recording } from './recording.ts';

/** Makes one run of the blobs that `merge-reports` has read. Unlike trials are refused before anything is written. */
export function mergeBlobs(config: FullConfig, tests: TestCase[], { out, runId = newRunId() }: Settings): Recording {
  const testsOf = groupBy(tests, (test) => jobOf(test, config)?.job.id ?? '');
  // A job that could not start leaves a blob too, which must not pass for its shard.
  const jobs = jobsIn(config).filter(({ job, hasBegun }) => hasBegun || testsOf.has(job.id));
  const undescribed = testsOf.get('');
  const plans = [
    ...(undescribed ? [planOfFirstBlobs(runId, undescribed, config)] : []),
    ...jobs.map((info) => ({ ...planOf(info, testsOf.get(info.job.id) ?? [], config), runId })),
  ];
  if (plans.length === 0) throw new UserError('No trial was played: none of these blobs is of a run that started.');

  // In the order in which they were played, since the first verdict stands.
  const tries = tests
    .flatMap((test) => test.results.map((result) => ({ id: trialIdOf(test, config), test, result })))
    .sort((a, b) => a.result.startTime.getTime() - b.result.startTime.getTime());
  const rows = tries.flatMap(({ id, test, result }) => (hasVerdict(result) ? recordOf(id, test, result).row : []));

  const folder = new RunFolder(join(out, runId));
  claimRun(folder);
  const stored = folder.exists() ? folder.read() : undefined;
  const manifests = [...(stored ? [stored.manifest] : []), ...plans];
  const unlikeAgents = plans.flatMap((plan) =>
    manifests.slice(0, manifests.indexOf(plan)).flatMap((manifest) => mismatchesWith({ manifest, rows: [] }, plan)),
  );
  const unlikeTrials = mismatchesAmong([...(stored?.rows ?? []), ...rows].map(identified));
  refuseToMix(folder, unlikeAgents.length > 0 ? [...new Set(unlikeAgents)] : unlikeTrials);

  const charges = [...jobs.flatMap((job) => job.charges ?? []), ...(undescribed ? chargesInRows(rows) : [])];
  folder.ledger.add(...notAmong(folder.ledger.read(), charges));
  const recording = new Recording(folder, plans.reduce(joinManifests));
  for (const { id, test, result } of tries) recording.add(id, test, result);
  return recording;
}

/** Nothing is known of the code that graded a row without an identity, so it stands with its own kind alone. */
function identified(row: Row): Row {
  return { ...row, identity: row.identity ?? { scenario: row.fingerprint, grading: 'unknown' } };
}

function notAmong(known: Charge[], charges: Charge[]): Charge[] {
  const news = new Map(charges.map((charge) => [charge.try, charge]));
  for (const charge of known) news.delete(charge.try);
  return [...news.values()];
}
