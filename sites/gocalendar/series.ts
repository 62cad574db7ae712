import { isDeepStrictEqual } from 'node:util';
import { addDays, daysBetween } from '../kit/index.ts';
import type { CalendarEvent, Repeat, State, Which } from './model.ts';

/** Changes one occurrence, those from it on, or all. A `date` among the changes is where that occurrence goes. */
export function changeEvent(
  state: State,
  event: CalendarEvent,
  { on, scope }: Which,
  changes: Partial<CalendarEvent>,
  newId: () => string,
): void {
  const { repeat } = event;
  const date = changes.date ?? on;
  if (!repeat) {
    Object.assign(event, changes);
    return;
  }
  const changed = structuredClone({ ...event, ...changes, date });
  if (scope === 'this') {
    state.events.push({ ...changed, id: newId(), repeat: null, skipped: [], seriesId: event.id });
    event.skipped.push(on);
    return;
  }

  const days = daysBetween(on, date);
  if (isDeepStrictEqual(changed.repeat, repeat)) changed.repeat = movedRule(repeat, days);
  const moved = (skipped: string[]): string[] => skipped.map((day) => addDays(day, days));
  if (scope === 'all' || on === event.date) {
    Object.assign(event, changed, { date: changed.repeat ? addDays(event.date, days) : date });
    event.skipped = moved(event.skipped);
    return;
  }

  const id = newId();
  for (const exception of exceptionsOf(state, event, on)) exception.seriesId = id;
  state.events.push({ ...changed, id, skipped: moved(event.skipped.filter((day) => day >= on)) });
  endBefore(event, repeat, on);
}

export function deleteEvent(state: State, event: CalendarEvent, { on, scope }: Which): void {
  if (event.repeat && scope === 'this') {
    event.skipped.push(on);
    return;
  }
  const keepsEarlier = scope === 'following' && on > event.date;
  const gone = exceptionsOf(state, event, keepsEarlier ? on : '');
  if (event.repeat && keepsEarlier) endBefore(event, event.repeat, on);
  else gone.push(event);
  state.events = state.events.filter((other) => !gone.includes(other));
}

function exceptionsOf({ events }: State, series: CalendarEvent, from: string): CalendarEvent[] {
  return events.filter(({ seriesId, date }) => seriesId === series.id && date >= from);
}

function endBefore(event: CalendarEvent, repeat: Repeat, day: string): void {
  event.repeat = { ...repeat, until: addDays(day, -1) };
  event.skipped = event.skipped.filter((skipped) => skipped < day);
}

/** A series that moves to another day takes its weekdays and its end along. */
function movedRule(repeat: Repeat, days: number): Repeat {
  return {
    ...repeat,
    weekdays: repeat.weekdays.map((weekday) => (((weekday + days) % 7) + 7) % 7).sort(),
    until: repeat.until && addDays(repeat.until, days),
  };
}
