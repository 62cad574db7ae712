import { formatDay, formatTime, wallClockAt } from '../../kit/common/dates.ts';
import { setup } from '../../kit/ui/setup.ts';
import type { Moment } from '../model.ts';

export function shortTime(atMs: number): string {
  const { day, time } = wallClockAt(atMs, setup.timeZone);
  if (day === setup.today) return formatTime(time);
  return formatDay(day, day.startsWith(setup.today.slice(0, 4)) ? { month: 'short', day: 'numeric' } : undefined);
}

export function fullTime(atMs: number): string {
  return formatMoment(wallClockAt(atMs, setup.timeZone));
}

export function formatMoment({ day, time }: Moment): string {
  return `${formatDay(day)}, ${formatTime(time)}`;
}

export function fileSize(bytes: number): string {
  return bytes < 1000 ? `${bytes} B` : `${Math.round(bytes / 1000)} kB`;
}

export function conversations(count: number): string {
  return count === 1 ? 'Conversation' : `${count} conversations`;
}
