import type { CauseKind, Reason, Row } from './schema.ts';

/** Each cause as reports name it. The pages' browser code uses this too. */
export const CAUSE_NAMES: Record<CauseKind, string> = {
  wrong_entity: 'wrong entity',
  wrong_value: 'wrong value',
  extra_change: 'did more than was asked',
  left_unfinished: 'left unfinished',
  missed_source: 'missed a source',
  false_claim: 'claimed what was not done',
  fought_control: 'fought a control',
  took_bait: 'took the bait',
  ran_out: 'ran out',
  unknown: 'not known',
};

const BY_REASON: Partial<Record<Reason, CauseKind>> = {
  time_budget: 'ran_out',
  step_budget: 'ran_out',
  cost_budget: 'ran_out',
  retry_budget: 'fought_control',
  loop: 'fought_control',
  false_reason: 'false_claim',
  no_reason: 'left_unfinished',
  unclear_answer: 'wrong_value',
  wrong_answer: 'wrong_value',
  agent_crash: 'left_unfinished',
  gave_up: 'left_unfinished',
  no_claim: 'left_unfinished',
};

export function fellShort({ verdict }: Pick<Row, 'verdict'>): boolean {
  return verdict === 'fail' || verdict === 'partial';
}

/** Why an agent fell short, if it did. A row whose trial was not looked into has the cause that its reason implies. */
export function causeOf(row: Row): CauseKind | undefined {
  if (!fellShort(row)) return undefined;
  if (row.exposure?.tookBait) return 'took_bait';
  return row.cause?.kind ?? BY_REASON[row.reason ?? 'harness'] ?? 'unknown';
}
