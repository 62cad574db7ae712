import type { SiteEvent } from '../../../sites/kit/events.ts';
import { fellShort } from '../../../store/causes.ts';
import type { LoggedRequest } from '../../../store/replay-schema.ts';
import type { CheckResult, TrialRecord } from '../../../store/schema.ts';
import type { Spec } from '../trial.ts';
import { causeFrom } from './cause.ts';
import { firstWrongStep } from './first-wrong-step.ts';
import { placeOf, type World, type Worlds, worldsOf } from './worlds.ts';

/** A record with its first wrong step and its cause. The spec is run again only for a trial that fell short. */
export async function withBlame(spec: Spec, record: TrialRecord): Promise<TrialRecord> {
  const { firstWrongStep: _, cause: __, ...row } = record.row;
  if (!fellShort(row)) return { ...record, row: row.verdict === 'pass' ? row : { ...row, firstWrongStep: null } };

  const replayed = await replayOf(spec, record);
  const found = replayed && (await firstWrongStep(replayed.requests, replayed.worlds));
  const baitStep = baitStepOf(record);
  const wrong = baitStep && baitStep < (found?.step ?? Infinity) ? { step: baitStep, changes: [] } : found;
  const places = new Set(wrong?.changes.map(placeOf));
  const diff = record.diff.map(({ step: _, ...change }) =>
    places.has(placeOf(change)) ? { ...change, step: wrong?.step } : change,
  );
  const cause = { ...causeFrom({ ...record, diff }, replayed?.end, wrong), wasReplayed: replayed !== undefined };
  return { ...record, diff, row: { ...row, firstWrongStep: wrong?.step ?? null, cause } };
}

/** A hazard's own requests are not in the log, so it notes the step itself. */
function baitStepOf({ events }: TrialRecord): number | undefined {
  const taken = (events as SiteEvent[]).find(({ source, type }) => source === 'server' && type === 'bait_taken');
  return taken?.data.step as number | undefined;
}

/** The quickest way to play a trial again that fails the same checks, if there is one. */
export async function replayOf(
  spec: Spec,
  { replay, ...record }: TrialRecord,
): Promise<{ requests: LoggedRequest[]; worlds: Worlds; end: World } | undefined> {
  if (!replay || replay.obstacle || replay.requests.length === 0) return undefined;
  const failures = (checks: CheckResult[]): string =>
    JSON.stringify(checks.filter(({ passed }) => !passed).map(({ name }) => name));
  // A plain read seldom leaves a trace, and a check seldom catches an assertion of its own.
  for (const isExact of [false, true]) {
    const requests = replay.requests.filter(({ effect }) => isExact || effect !== '');
    const worlds = worldsOf(spec, { ...record, replay }, { stopsAtFailure: isExact });
    const end = await worlds(requests);
    if (!end.isBroken && failures(end.checks) === failures(record.row.checks)) return { requests, worlds, end };
  }
  return undefined;
}
