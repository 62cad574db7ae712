import { addDays, daysBetween, refuse, weekdayOf } from '../kit/index.ts';
import type { CalendarEvent, Occurrence, Repeat } from './model.ts';
import { DAY_MINUTES, inZone, isLastInMonth, lastDayOf, weekdaysOf, weekInMonth, weekStart } from './ui/time.ts';

type Series = Pick<CalendarEvent, 'date' | 'repeat' | 'skipped'>;

const LAST_DAY = '2099-12-31';

/** Whether an occurrence starts on this day, by the event's own clocks. */
export function occursOn({ date, repeat, skipped }: Series, day: string): boolean {
  if (!repeat) return day === date;
  if (day < date || (repeat.until && day > repeat.until) || skipped.includes(day)) return false;
  const { unit, every } = repeat;
  if (unit === 'day') return daysBetween(date, day) % every === 0;
  if (unit === 'week') {
    const isRightWeekday = weekdaysOf(repeat, date).includes(weekdayOf(day));
    return isRightWeekday && daysBetween(weekStart(date), weekStart(day)) % (7 * every) === 0;
  }
  const months = monthNumber(day) - monthNumber(date);
  return months % (unit === 'year' ? 12 * every : every) === 0 && isLikeInMonth(repeat, date, day);
}

/** Whether a day has the place in its month that `date` has in its own. */
export function isLikeInMonth({ unit, week }: Repeat, date: string, day: string): boolean {
  if (unit !== 'month' || !week) return day.slice(8) === date.slice(8);
  if (weekdayOf(day) !== weekdayOf(date)) return false;
  return week === 'last' ? isLastInMonth(day) : weekInMonth(day) === weekInMonth(date);
}

/** A series' rule as it is kept, with a count turned into a last day. One that would never take place is refused. */
export function settledRule({ date, repeat }: Pick<Series, 'date' | 'repeat'>): Repeat | null {
  if (!repeat) return null;
  const { count, ...rule } = repeat;
  if (rule.until && rule.until < date) refuse('The series cannot end before it starts.');
  if (rule.unit === 'month' && rule.week === 'last' && !isLastInMonth(date))
    refuse('The start date is not in the last week of its month.');
  const series = { date, repeat: count ? { ...rule, until: null } : rule, skipped: [] };
  let left = count ?? 1;
  for (let day = date; day <= (series.repeat.until ?? LAST_DAY); day = addDays(day, 1))
    if (occursOn(series, day) && --left === 0) return count ? { ...rule, until: day } : rule;
  return refuse(
    count ? 'This series would run past 2099.' : 'This series has no day on which to take place before it ends.',
  );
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

export function monthNumber(day: string): number {
  return Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));
}
