import { groupBy } from '../../common/group-by.ts';
import { Reason, type Row } from '../../store/schema.ts';
import { DIFFICULTIES } from './difficulties.ts';
import { type Cluster, type Interval, passRateInterval } from './statistics.ts';

export interface PassRate {
  /** All trials but the ungraded: an error counts against the rate. */
  graded: number;
  pass: number;
  passRate: number | null;
  interval: Interval | null;
}

export interface Slice extends PassRate {
  name: string;
}

export interface Breakdowns {
  bySite: Slice[];
  byDifficulty: Slice[];
  /** Every other tag. A trial counts under each of its own. */
  byTag: Slice[];
  byReason: { reason: Reason; trials: number }[];
}

export function scenarioClusters(rows: Row[]): Cluster[] {
  const graded = rows.filter(({ verdict }) => verdict !== 'ungraded');
  return [...groupBy(graded, ({ scenario }) => scenario).values()].map((trials) => ({
    passes: trials.filter(({ verdict }) => verdict === 'pass').length,
    trials: trials.length,
  }));
}

export function passRateOf(rows: Row[]): PassRate {
  const graded = rows.filter(({ verdict }) => verdict !== 'ungraded').length;
  const pass = rows.filter(({ verdict }) => verdict === 'pass').length;
  return {
    graded,
    pass,
    passRate: graded === 0 ? null : pass / graded,
    interval: passRateInterval(scenarioClusters(rows)),
  };
}

export function breakdownsOf(rows: Row[]): Breakdowns {
  const slices = (namesOf: (row: Row) => string[]): Slice[] => {
    const named = rows.flatMap((row) => [...new Set(namesOf(row))].map((name) => ({ name, row })));
    return [...groupBy(named, ({ name }) => name)]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([name, group]) => ({ name, ...passRateOf(group.map(({ row }) => row)) }));
  };
  const reasons = groupBy(rows, ({ reason }) => reason ?? '');
  return {
    bySite: slices(({ site }) => [site]),
    byDifficulty: slices(({ tags }) => tags.filter((tag) => DIFFICULTIES.includes(tag))),
    byTag: slices(({ tags, site }) => tags.filter((tag) => tag !== site && !DIFFICULTIES.includes(tag))),
    byReason: Reason.options
      .map((reason) => ({ reason, trials: reasons.get(reason)?.length ?? 0 }))
      .filter(({ trials }) => trials > 0),
  };
}
