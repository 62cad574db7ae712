import type { Row, TrialRecord } from '../../store/schema.ts';
import type { Judge } from '../agents/judge/judge.ts';
import { readAnswer } from '../agents/judge/read-answer.ts';
import { regradeTrial } from './regrade.ts';
import type { Secrets } from './secrets.ts';
import type { Spec } from './trial.ts';

/** Has a judge name the value that a stored trial's unclear answer means, and grades the trial again on that value. */
export async function clarifyTrial(
  spec: Spec,
  stored: TrialRecord,
  secrets: Secrets,
  judge: Judge,
): Promise<{ row: Row; failure?: string }> {
  const { row, goal } = stored;
  // First as it stands: no model is paid for a trial that cannot be replayed, and no edited check slips in with it.
  const asItStands = await regradeTrial(spec, stored, secrets);
  if ('whyKept' in asItStands) return { row, failure: `it cannot be graded again, since ${asItStands.whyKept}` };
  const today = asItStands.record.row;
  if (today.verdict !== row.verdict || today.score !== row.score || today.reason !== row.reason)
    return { row, failure: 'its checks now give another verdict; run "skidpad regrade" first' };

  const reading = await readAnswer(goal, row.answer, judge);
  if ('failure' in reading) return { row, failure: reading.failure };
  const clarified = await regradeTrial(spec, { ...stored, row: { ...row, reading } }, secrets);
  return 'whyKept' in clarified ? { row, failure: clarified.whyKept } : { row: clarified.record.row };
}
