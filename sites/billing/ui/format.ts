import type { Interval } from '../model.ts';

const NAMED = { day: 'Daily', week: 'Weekly', month: 'Monthly', year: 'Yearly' };

export function formatInterval(interval: Interval | null): string {
  if (!interval) return 'One-off';
  return interval.count === 1 ? NAMED[interval.unit] : `Every ${interval.count} ${interval.unit}s`;
}

/** A typed amount in cents, or null, which the server refuses, if it is not one. */
export function centsOf(typed: string): number | null {
  const text = typed.trim();
  return /^(\d+|\d{1,3}(,\d{3})+)(\.\d{0,2})?$/.test(text) ? Math.round(Number(text.replaceAll(',', '')) * 100) : null;
}
