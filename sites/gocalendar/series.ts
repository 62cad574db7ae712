import { isDeepStrictEqual } from 'node:util';
import { addDays, daysBetween, monthStart, refuse, WEEKDAYS, weekdayOf } from '../kit/index.ts';
import type { CalendarEvent, Repeat, State, Which } from './model.ts';
import { isLikeInMonth, monthNumber, occursOn, settledRule } from './recurrence.ts';
import { weekStart } from './ui/time.ts';

/** With `repeat`, the changes come from the form, and the rule is saved as it was shown. */
export type Changes = Partial<CalendarEvent>;

/** Changes one occurrence, those from it on, or all. A `date` among the changes is where that occurrence goes. */
export function changeEvent(
  state: State,
  event: CalendarEvent,
  { on, scope }: Which,
  changes: Changes,
  newId: () => string,
): void {
  const { repeat } = event;
  const date = changes.date ?? on;
  const changed = structuredClone({ ...event, ...changes, date });
  if (!repeat) {
    // One that was taken out of a series, and is made to repeat, is a series of its own.
    Object.assign(event, changed, changed.repeat && { repeat: settledRule(changed), seriesId: null, replaces: null });
    return;
  }
  if (scope === 'this') {
    state.events.push({ ...changed, id: newId(), repeat: null, skipped: [], seriesId: event.id, replaces: on });
    event.skipped.push(on);
    return;
  }

  const rule = changes.repeat === undefined ? draggedRule(repeat, on, date) : changed.repeat;
  if (rule && date !== on && isByWeekday(rule) && !rule.weekdays.includes(weekdayOf(date)))
    refuse(`This series does not repeat on ${WEEKDAYS[weekdayOf(date)]}s. Add that day, or change this event alone.`);
  const isWhole = scope === 'all' || !hasEarlier(event, on);
  const move = moverOf(rule, on, date);
  const first = rule ? startOf(rule, isWhole ? event.date : on, on, date) : date;
  const skipped = rule ? event.skipped.filter((day) => isWhole || day >= on).flatMap((day) => move(day) ?? []) : [];
  const next = { ...changed, date: first, repeat: rule, skipped };
  next.repeat = rule && settledRule(next);

  const id = isWhole ? event.id : newId();
  const shared = differences(event, changes);
  const gone = exceptionsOf(state, event, isWhole ? '' : on).filter((exception) => {
    const { replaces } = exception;
    const successor = replaces ? move(replaces) : undefined;
    // One that was moved to a day of its own stays there.
    const day = exception.date === replaces ? (successor ?? exception.date) : exception.date;
    // Hours mean nothing between an all-day event and a timed one.
    const { start, minutes } = exception;
    const ownHours = exception.allDay !== next.allDay && shared.allDay === undefined && { start, minutes };
    const place = { seriesId: id, date: day, replaces: successor ?? null };
    Object.assign(exception, structuredClone(shared), ownHours, place);
    return !stillBelongs(exception, next, event);
  });
  state.events = state.events.filter((other) => !gone.includes(other));
  if (isWhole) Object.assign(event, next);
  else {
    state.events.push({ ...next, id });
    endBefore(event, repeat, on);
  }
}

export function deleteEvent(state: State, event: CalendarEvent, { on, scope }: Which): void {
  if (event.repeat && scope === 'this') {
    event.skipped.push(on);
    return;
  }
  const keepsEarlier = scope === 'following' && hasEarlier(event, on);
  const gone = exceptionsOf(state, event, keepsEarlier ? on : '');
  if (event.repeat && keepsEarlier) endBefore(event, event.repeat, on);
  else gone.push(event);
  state.events = state.events.filter((other) => !gone.includes(other));
}

function exceptionsOf({ events }: State, series: CalendarEvent, from: string): CalendarEvent[] {
  return events.filter(({ seriesId, date }) => seriesId === series.id && date >= from);
}

/** A series may start on a day that is not one of its weekdays. */
function hasEarlier(series: CalendarEvent, on: string): boolean {
  const whole = { ...series, skipped: [] };
  for (let day = series.date; day < on; day = addDays(day, 1)) if (occursOn(whole, day)) return true;
  return false;
}

/** What the changes alter, of all that an occurrence which was edited alone still shares with its series. */
function differences(event: CalendarEvent, { date: _, repeat: __, ...changes }: Changes): Changes {
  const altered = Object.entries(changes).filter(
    ([field, value]) => !isDeepStrictEqual(value, event[field as keyof Changes]),
  );
  const { start = event.start, minutes = event.minutes } = changes;
  const { allDay = event.allDay } = changes;
  return { ...Object.fromEntries(altered), ...(allDay !== event.allDay && { start, minutes }) };
}

/** It goes with the series' end, and with the day that it stood in for. */
function stillBelongs({ date, replaces }: CalendarEvent, series: CalendarEvent, old: CalendarEvent): boolean {
  const { repeat } = series;
  if (!repeat || (repeat.until && repeat.until !== old.repeat?.until && date > repeat.until)) return false;
  if (replaces === null || replaces < series.date) return true;
  return occursOn({ ...series, skipped: [], repeat: { ...repeat, until: null } }, replaces);
}

function endBefore(event: CalendarEvent, repeat: Repeat, day: string): void {
  event.repeat = { ...repeat, until: addDays(day, -1) };
  event.skipped = event.skipped.filter((skipped) => skipped < day);
}

const isByWeekday = ({ unit, weekdays }: Repeat): boolean => unit === 'week' && weekdays.length > 0;

/** A drag moves one of the series' weekdays, and takes its end along so that the last occurrence is kept. */
function draggedRule(repeat: Repeat, on: string, date: string): Repeat {
  const weekdays = [...new Set(repeat.weekdays.map((day) => (day === weekdayOf(on) ? weekdayOf(date) : day)))].sort();
  const days = daysBetween(on, date);
  const keepsEnd = isByWeekday(repeat) && repeat.weekdays.length > 1;
  return { ...repeat, weekdays, until: keepsEnd ? repeat.until : repeat.until && addDays(repeat.until, days) };
}

/** Where each day of a series goes when the occurrence `on` goes to `date`. A month may have no such day. */
function moverOf(rule: Repeat | null, on: string, date: string): (day: string) => string | undefined {
  const days = daysBetween(on, date);
  if (!rule || days === 0 || rule.unit === 'day') return (day) => addDays(day, days);
  if (rule.unit !== 'week') return (day) => dayIn(monthStart(day, monthNumber(date) - monthNumber(on)), rule, date);
  const leavesWeekday = !isByWeekday(rule) || !rule.weekdays.includes(weekdayOf(on));
  const weeks = daysBetween(weekStart(on), weekStart(date));
  return (day) => addDays(day, leavesWeekday && weekdayOf(day) === weekdayOf(on) ? days : weeks);
}

/** The start, near the old one, from which the rule gives the pattern that `date` shows. */
function startOf(rule: Repeat, old: string, on: string, date: string): string {
  if (old === on && !isByWeekday(rule)) return date;
  const back = (span: number, step: number): number => Math.floor(span / step) * step;
  if (rule.unit === 'day') return addDays(date, -back(daysBetween(old, on), rule.every));
  if (rule.unit === 'week') {
    const week = addDays(weekStart(date), -back(daysBetween(weekStart(old), weekStart(on)), 7 * rule.every));
    if (!isByWeekday(rule)) return addDays(week, weekdayOf(date));
    const isSwapped = weekdayOf(old) === weekdayOf(on) && !rule.weekdays.includes(weekdayOf(on));
    if (isSwapped) return addDays(week, Math.min(weekdayOf(old), weekdayOf(date)));
    return old === on ? date : addDays(week, weekdayOf(old));
  }
  const step = rule.every * (rule.unit === 'year' ? 12 : 1);
  for (let months = back(monthNumber(on) - monthNumber(old), step); months > 0; months -= step) {
    const day = dayIn(monthStart(date, -months), rule, date);
    if (day) return day;
  }
  return date;
}

function dayIn(month: string, rule: Repeat, like: string): string | undefined {
  const days = Array.from({ length: daysBetween(month, monthStart(month, 1)) }, (_, index) => addDays(month, index));
  return days.find((day) => isLikeInMonth(rule, like, day));
}
