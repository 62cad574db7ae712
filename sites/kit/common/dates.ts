import { remembered } from './remembered.ts';

/** Calendar days are `YYYY-MM-DD` strings, so that no machine's own time zone can shift them. */

const DAY_MS = 86_400_000;

export const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

/** Seeding a world asks for the same few hundred days thousands of times. */
const dayAt = remembered((instantMs: number) => new Date(instantMs).toISOString().slice(0, 10));
const startOf = remembered(Date.parse);

// Making a formatter takes far longer than using one.
const dayFormat = remembered(
  (options: string) => new Intl.DateTimeFormat('en-US', { ...JSON.parse(options), timeZone: 'UTC' }),
);
const clockIn = remembered((timeZone: string) => {
  const format = new Intl.DateTimeFormat('sv-SE', { dateStyle: 'short', timeStyle: 'medium', timeZone });
  return remembered((instantMs: number) => formatted(format, instantMs));
});

/** A formatter throws on a date that a user has mistyped. */
function formatted(format: Intl.DateTimeFormat, instantMs: number): string {
  return Number.isNaN(new Date(instantMs).getTime()) ? 'Invalid Date' : format.format(instantMs);
}

export function addDays(day: string, days: number): string {
  return dayAt(startOf(day) + days * DAY_MS);
}

export function daysBetween(from: string, to: string): number {
  return Math.round((startOf(to) - startOf(from)) / DAY_MS);
}

/** 0 is Sunday. */
export function weekdayOf(day: string): number {
  return new Date(day).getUTCDay();
}

export function formatDay(day: string, options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
  return formatted(dayFormat(JSON.stringify(options)), new Date(day).getTime());
}

/** The instant, in ms, at which clocks in `timeZone` show `time` (HH:MM) on `day`. */
export function instantAt(day: string, time: string, timeZone: string): number {
  const wallClock = Date.parse(`${day}T${time}:00Z`);
  const offsetAt = (instant: number): number =>
    Date.parse(`${clockIn(timeZone)(instant).replace(' ', 'T')}Z`) - instant;
  // The second pass corrects a first guess that fell on the other side of a clock change.
  return wallClock - offsetAt(wallClock - offsetAt(wallClock));
}

/** What clocks in `timeZone` show at an instant. */
export function wallClockAt(instantMs: number, timeZone: string): { day: string; time: string } {
  const shown = clockIn(timeZone)(instantMs);
  return { day: shown.slice(0, 10), time: shown.slice(11, 16) };
}

/** `01:30` as 90. */
export function minutesOf(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));
}

/** `19:30` as `7:30 PM`. */
export function formatTime(time: string): string {
  const hour = Number(time.slice(0, 2));
  return `${hour % 12 || 12}:${time.slice(3, 5)} ${hour % 24 < 12 ? 'AM' : 'PM'}`;
}

/** The first day of the month that is `months` after this day's. */
export function monthStart(day: string, months = 0): string {
  return dayAt(Date.UTC(Number(day.slice(0, 4)), Number(day.slice(5, 7)) - 1 + months));
}

/** The days that a calendar shows for this day's month: whole weeks, from Sunday. */
export function monthGrid(day: string): string[] {
  const first = monthStart(day);
  const lead = weekdayOf(first);
  const length = Math.ceil((lead + daysBetween(first, monthStart(day, 1))) / 7) * 7;
  return Array.from({ length }, (_, index) => addDays(first, index - lead));
}
