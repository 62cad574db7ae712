import { addDays, daysBetween, monthStart } from '../kit/index.ts';
import type { Interval } from './model.ts';

/** One billing period later. A month after January 31 is the last day of February. */
export function periodEnd(day: string, { count, unit }: Interval): string {
  if (unit === 'day' || unit === 'week') return addDays(day, unit === 'week' ? count * 7 : count);
  const months = unit === 'year' ? count * 12 : count;
  const first = monthStart(day, months);
  return addDays(first, Math.min(Number(day.slice(8)), daysBetween(first, monthStart(first, 1))) - 1);
}
