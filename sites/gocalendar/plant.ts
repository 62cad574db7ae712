import type { Answer, CalendarEvent, Contact, State } from './model.ts';
import { DAY_MINUTES } from './ui/time.ts';

export interface EventPlan extends Partial<Omit<CalendarEvent, 'guests' | 'allDay'>> {
  title: string;
  date: string;
  guests?: (Contact & { answer?: Answer })[];
}

/**
 * Adds an event, for a scenario's `arrange`. By default it is the user's own, an hour long, on the `personal` calendar
 * (there are also `work`, and `family`, which starts hidden) and in the user's time zone. Without a `start` it lasts
 * all day. With another `organizer` it is an unanswered invitation, which the user cannot edit.
 */
export function plantEvent(
  state: State,
  { id, guests = [], organizer = state.owner, ...plan }: EventPlan,
): CalendarEvent {
  const allDay = plan.start === undefined;
  const event: CalendarEvent = {
    id: id ?? `event-${state.events.reduce((last, one) => Math.max(last, Number(one.id.slice(6)) || 0), 100) + 1}`,
    calendarId: 'personal',
    minutes: allDay ? DAY_MINUTES : 60,
    timeZone: state.owner.timeZone,
    location: '',
    description: '',
    videoCall: false,
    answer: organizer.email === state.owner.email ? null : 'pending',
    repeat: null,
    skipped: [],
    seriesId: null,
    replaces: null,
    reminders: [],
    ...plan,
    start: plan.start ?? '00:00',
    allDay,
    organizer: { name: organizer.name, email: organizer.email },
    guests: guests.map(({ name, email, answer = 'pending' }) => ({ name, email, answer })),
  };
  state.events.push(event);
  return event;
}
