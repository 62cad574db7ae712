import {
  addDays,
  formatDay,
  formatTime,
  instantAt,
  minutesOf,
  WEEKDAYS,
  wallClockAt,
  weekdayOf,
} from '../../kit/common/dates.ts';
import { counted } from '../../kit/common/words.ts';

interface Repeat {
  unit: 'day' | 'week' | 'month' | 'year';
  every: number;
  weekdays: number[];
  until: string | null;
  week?: 'nth' | 'last' | undefined;
}

export const DAY_MINUTES = 1440;

export const WORKING_HOURS = { from: 9 * 60, to: 18 * 60 };

export const ZONES: Readonly<Record<string, string>> = {
  'Pacific/Honolulu': 'Honolulu',
  'America/Los_Angeles': 'Los Angeles',
  'America/Phoenix': 'Phoenix',
  'America/Denver': 'Denver',
  'America/Chicago': 'Chicago',
  'America/New_York': 'New York',
  'America/Sao_Paulo': 'São Paulo',
  UTC: 'UTC',
  'Europe/Lisbon': 'Lisbon',
  'Europe/London': 'London',
  'Europe/Berlin': 'Berlin',
  'Europe/Paris': 'Paris',
  'Europe/Helsinki': 'Helsinki',
  'Africa/Nairobi': 'Nairobi',
  'Asia/Dubai': 'Dubai',
  'Asia/Kolkata': 'Kolkata',
  'Asia/Singapore': 'Singapore',
  'Asia/Tokyo': 'Tokyo',
  'Australia/Sydney': 'Sydney',
  'Pacific/Auckland': 'Auckland',
};

export interface Moment {
  date: string;
  start: string;
}

/** Minutes from midnight as HH:MM, wrapping round the day. */
export function timeOf(minutes: number): string {
  const within = ((minutes % DAY_MINUTES) + DAY_MINUTES) % DAY_MINUTES;
  return [Math.floor(within / 60), within % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

export function shifted({ date, start }: Moment, minutes: number): Moment {
  const total = minutesOf(start) + minutes;
  return { date: addDays(date, Math.floor(total / DAY_MINUTES)), start: timeOf(total) };
}

export function inZone({ date, start }: Moment, from: string, to: string): Moment {
  if (from === to) return { date, start };
  const { day, time } = wallClockAt(instantAt(date, start, from), to);
  return { date: day, start: time };
}

export function weekStart(day: string): string {
  return addDays(day, -weekdayOf(day));
}

export function lastDayOf(event: Moment & { minutes: number }): string {
  return shifted(event, event.minutes - 1).date;
}

export function offsetLabel(zone: string, day: string): string {
  const parts = new Intl.DateTimeFormat('en-US', { timeZone: zone, timeZoneName: 'shortOffset' });
  return parts.formatToParts(new Date(`${day}T12:00Z`)).at(-1)?.value ?? '';
}

export function longDay(day: string): string {
  return formatDay(day, { weekday: 'long', month: 'long', day: 'numeric' });
}

/** `14:00` as `2 PM`, and `14:30` as `2:30 PM`. */
export function shortTime(time: string): string {
  return formatTime(time).replace(':00', '');
}

export function hoursOf({ start, minutes, allDay }: { start: string; minutes: number; allDay: boolean }): string {
  return allDay ? 'All day' : `${shortTime(start)} – ${shortTime(timeOf(minutesOf(start) + minutes))}`;
}

/** Reads `2pm`, `2:30 PM`, `1430` or `14:30`. A bare 1 to 6 is taken for the afternoon. */
export function parseTime(text: string): string | undefined {
  const [, digits, minute = '00', half] = /^(\d{1,2})[:.]?([0-5]\d)?\s*(?:([ap])\.?m?\.?)?$/i.exec(text.trim()) ?? [];
  if (!digits || Number(digits) > (half ? 12 : 23)) return undefined;
  const isAfternoon = half ? half.toLowerCase() === 'p' : /^[1-6]$/.test(digits);
  const hour = (half ? Number(digits) % 12 : Number(digits)) + (isAfternoon ? 12 : 0);
  return timeOf(hour * 60 + Number(minute));
}

export function weekdaysOf({ weekdays }: Repeat, date: string): number[] {
  return weekdays.length > 0 ? weekdays : [weekdayOf(date)];
}

/** From 0: the second Tuesday gives 1. */
export function weekInMonth(day: string): number {
  return Math.floor((Number(day.slice(8)) - 1) / 7);
}

export function isLastInMonth(day: string): boolean {
  return addDays(day, 7).slice(5, 7) !== day.slice(5, 7);
}

/** `on day 12`, `on the second Tuesday` or `on the last Tuesday`. */
export function placeInMonth(week: Repeat['week'], date: string): string {
  if (!week) return `on day ${Number(date.slice(8))}`;
  const ordinal = week === 'last' ? week : ['first', 'second', 'third', 'fourth', 'fifth'][weekInMonth(date)];
  return `on the ${ordinal} ${WEEKDAYS[weekdayOf(date)]}`;
}

export function describeReminder(minutes: number): string {
  if (minutes === 0) return 'At the start';
  const units = [
    [7 * DAY_MINUTES, 'week'],
    [DAY_MINUTES, 'day'],
    [60, 'hour'],
  ] as const;
  const [size, unit] = units.find(([length]) => minutes % length === 0) ?? [1, 'minute'];
  return `${counted(minutes / size, unit)} before`;
}

export function describeRepeat(repeat: Repeat, date: string): string {
  const { unit, every, until } = repeat;
  const names = weekdaysOf(repeat, date).map((weekday) => WEEKDAYS[weekday]);
  const days = {
    day: '',
    week: ` on ${repeat.weekdays.join('') === '12345' ? 'weekdays' : names.join(', ')}`,
    month: ` ${placeInMonth(repeat.week, date)}`,
    year: ` on ${formatDay(date, { month: 'long', day: 'numeric' })}`,
  }[unit];
  return `Every ${every === 1 ? unit : `${every} ${unit}s`}${days}${until ? `, until ${formatDay(until)}` : ''}`;
}
