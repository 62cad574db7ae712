import { UserError } from '../common/errors.ts';
import { MASK } from '../common/mask.ts';
import { findRun, type RunFolder } from './run-folder.ts';
import type { Manifest, Step, TrialRecord } from './schema.ts';
import type { Settings } from './settings.ts';
import { bareRecord, trialPath } from './trial-id.ts';

/** A stored trial, which another is to take over just before `step`. */
export interface StoredStep {
  runId: string;
  record: TrialRecord;
  /** From 1. */
  step: number;
}

const TRIAL_FOLDER = /^(.+)[\\/]trials[\\/](.+?)[\\/]*$/;
/** A project or a site may be called "trials" too, so a whole path is split by counting. */
const WHOLE_TRIAL_FOLDER = /^(.+)[\\/]trials[\\/]((?:[^\\/]+[\\/]){3}seed-[^\\/]+)[\\/]*$/;

export function namesTrial(name: string): boolean {
  return TRIAL_FOLDER.test(name);
}

/** A trial as a command is given it: `<run>/trials/<project>/<scenario>/<seed…>`. */
export function findTrial(name: string): { folder: RunFolder; manifest: Manifest; record: TrialRecord } {
  const [, runName, path] = WHOLE_TRIAL_FOLDER.exec(name) ?? TRIAL_FOLDER.exec(name) ?? [];
  if (!runName || !path)
    throw new UserError(
      `"${name}" is not a trial's folder, such as <run>/trials/<project>/<scenario>/seed-0-repeat-0.`,
    );
  const folder = findRun(runName);
  const { manifest, rows } = folder.read();
  const row = rows.find((one) => trialPath(one) === path.replaceAll('\\', '/'));
  if (!row) throw new UserError(`The run ${manifest.runId} has no trial in trials/${path}.`);
  return { folder, manifest, record: { ...(folder.readTrial(row) ?? bareRecord(row)), row } };
}

export function readStoredStep({ trial, step }: NonNullable<Settings['startFrom']>): StoredStep {
  const { manifest, record } = findTrial(trial);
  return { runId: manifest.runId, record, step };
}

/** Why a stored step cannot be taken again on the way to a later one. */
export function whyNotRetakable({ args, selfReported, watched }: Step): string | undefined {
  if (selfReported) return "is only the agent's own word";
  // Neither the scrolling nor the focusing that a client does by script is on record.
  if (watched) return 'was taken over CDP, and its record does not hold all that it did';
  const { args: passed, clipped } = Object(args);
  if (Array.isArray(passed)) return "was a call to Playwright's own API, and is no action";
  if (clipped) return 'was too long to be stored whole';
  return JSON.stringify(args ?? {}).includes(MASK) ? 'typed a text that is masked in the record' : undefined;
}
