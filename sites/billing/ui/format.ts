import type { Interval, Item } from '../model.ts';

const NAMED = { day: 'Daily', week: 'Weekly', month: 'Monthly', year: 'Yearly' };

export function formatInterval(interval: Interval | null): string {
  if (!interval) return 'One-off';
  return interval.count === 1 ? NAMED[interval.unit] : `Every ${interval.count} ${interval.unit}s`;
}

export function formatItems(lines: Item[]): string {
  return lines.map(({ name, quantity }) => (quantity === 1 ? name : `${quantity} × ${name}`)).join(' + ');
}
