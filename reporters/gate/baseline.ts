import type { Row } from '../../store/schema.ts';
import { pairRows, worldKey } from '../board/pairing.ts';
import { changedScenarios } from '../compare/side.ts';

export interface Pairing {
  /** The baseline's trial, and the run's. */
  pairs: [Row, Row][];
  /** Scenarios that are not the same on both sides, and so have no pairs. */
  changed: string[];
  /** The baseline's trials that the run lacks, or has left ungraded where the baseline has a verdict. */
  absent: Row[];
}

export function pairWithBaseline(baseline: Row[], rows: Row[]): Pairing {
  const graded = pairRows(baseline, rows);
  const changed = changedScenarios(graded);
  const isChanged = new Set(changed);
  const verdicts = new Map(rows.map((row) => [worldKey(row), row.verdict]));
  return {
    // An error in the baseline is no failure of its agent, and would hide a drop.
    pairs: graded.filter(([{ scenario, verdict }]) => verdict !== 'error' && !isChanged.has(scenario)),
    changed,
    absent: baseline.filter((row) => {
      const verdict = verdicts.get(worldKey(row));
      return verdict === undefined || (verdict === 'ungraded' && row.verdict !== 'ungraded');
    }),
  };
}
