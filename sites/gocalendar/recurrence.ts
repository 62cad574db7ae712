import { addDays, daysBetween, weekdayOf } from '../kit/index.ts';
import type { CalendarEvent, Occurrence } from './model.ts';
import { DAY_MINUTES, inZone, lastDayOf, weekdaysOf, weekStart } from './ui/time.ts';

/** Whether an occurrence starts on this day, by the event's own clocks. */
export function occursOn({ date, repeat, skipped }: CalendarEvent, day: string): boolean {
  if (!repeat) return day === date;
  if (day < date || (repeat.until && day > repeat.until) || skipped.includes(day)) return false;
  const { unit, every } = repeat;
  if (unit === 'day') return daysBetween(date, day) % every === 0;
  if (unit === 'week') {
    const isRightWeekday = weekdaysOf(repeat, date).includes(weekdayOf(day));
    return isRightWeekday && daysBetween(weekStart(date), weekStart(day)) % (7 * every) === 0;
  }
  const months = monthNumber(day) - monthNumber(date);
  return day.slice(8) === date.slice(8) && months % (unit === 'year' ? 12 * every : every) === 0;
}

export function occurrenceOn(event: CalendarEvent, on: string, zone: string): Occurrence {
  const { id, title, calendarId, start, minutes, allDay, location, answer, timeZone } = event;
  const moment = inZone({ date: on, start }, timeZone, allDay ? timeZone : zone);
  return { id, on, title, calendarId, ...moment, minutes, allDay, location, answer, repeats: event.repeat !== null };
}

/** All that touches the days `from` to `to`, as seen from `zone`, earliest first. */
export function occurrencesOf(events: readonly CalendarEvent[], from: string, to: string, zone: string): Occurrence[] {
  return events
    .flatMap((event) => candidateDays(event, from, to).map((on) => occurrenceOn(event, on, zone)))
    .filter((shown) => shown.date <= to && lastDayOf(shown) >= from)
    .sort((a, b) => (a.date + a.start).localeCompare(b.date + b.start) || b.minutes - a.minutes);
}

/** An event may reach into the range by its length, or by up to two days of zone difference. */
function candidateDays(event: CalendarEvent, from: string, to: string): string[] {
  const first = addDays(from, -2 - Math.ceil(event.minutes / DAY_MINUTES));
  const last = addDays(to, 2);
  if (!event.repeat) return event.date >= first && event.date <= last ? [event.date] : [];
  const days = Array.from({ length: daysBetween(first, last) + 1 }, (_, index) => addDays(first, index));
  return days.filter((day) => occursOn(event, day));
}

function monthNumber(day: string): number {
  return Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));
}
