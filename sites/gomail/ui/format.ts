import { formatDay, formatTime, wallClockAt } from '../../kit/common/dates.ts';
import { setup } from '../../kit/ui/setup.ts';

export function shortTime(atMs: number): string {
  const { day, time } = wallClockAt(atMs, setup.timeZone);
  return day === setup.today ? formatTime(time) : formatDay(day, { month: 'short', day: 'numeric' });
}

export function fullTime(atMs: number): string {
  const { day, time } = wallClockAt(atMs, setup.timeZone);
  return `${formatDay(day)}, ${formatTime(time)}`;
}

export function fileSize(bytes: number): string {
  return bytes < 1000 ? `${bytes} B` : `${Math.round(bytes / 1000)} kB`;
}

export function conversations(count: number): string {
  return count === 1 ? 'Conversation' : `${count} conversations`;
}
