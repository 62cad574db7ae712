import type { Charge, Row } from '../../store/schema.ts';
import { sum } from './statistics.ts';

/** What was paid, by the ledger. A reused trial cost this run nothing. */
export interface Spend {
  /** Everything, the two below too. */
  spentUsd: number;
  /** Every ruling, those that were made again too. */
  judgeUsd: number;
  /** Tries that no row stands for: they were killed, or ended in an error and were played again. */
  lostUsd: number;
  /** Calls of unknown cost, which these sums leave out. */
  unpricedCalls: number;
}

export function spendOf(charges: Charge[], rows: Row[]): Spend {
  const paidBy = (payer: Charge['by']): number => sum(charges.map(({ by, costUsd }) => (by === payer ? costUsd : 0)));
  const inRows = sum(rows.map(({ costUsd, reusedFrom }) => (reusedFrom ? 0 : (costUsd ?? 0))));
  return {
    spentUsd: rounded(paidBy('agent') + paidBy('judge')),
    judgeUsd: rounded(paidBy('judge')),
    lostUsd: Math.max(0, rounded(paidBy('agent') - inRows)),
    unpricedCalls: sum(charges.map(({ unpricedCalls }) => unpricedCalls)),
  };
}

/** So that the order of a sum does not show in it. */
function rounded(usd: number): number {
  return Number(usd.toFixed(9));
}
