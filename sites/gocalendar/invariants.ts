import type { Invariants } from '../kit/index.ts';
import type { State } from './model.ts';
import { DAY_MINUTES } from './ui/time.ts';

export const invariants: Invariants<State> = {
  'every event is on a calendar that exists': ({ events, calendars }) =>
    events.every(({ calendarId }) => calendars.some(({ id }) => id === calendarId)),
  'an occurrence that was edited alone has its series, and does not repeat': ({ events }) =>
    events.every(
      ({ seriesId, repeat }) => !seriesId || (!repeat && events.some((one) => one.id === seriesId && one.repeat)),
    ),
  'no series ends before it starts, or keeps a count': ({ events }) =>
    events.every(({ date, repeat }) => !repeat?.count && (repeat?.until ?? date) >= date),
  'an all-day event lasts whole days from midnight': ({ events }) =>
    events.every(({ allDay, start, minutes }) => !allDay || (start === '00:00' && minutes % DAY_MINUTES === 0)),
  'nobody is invited twice, and the user is never a guest': ({ events, owner }) =>
    events.every(({ guests }) => new Set([owner, ...guests].map(({ email }) => email)).size === guests.length + 1),
  'the user answers exactly those events that others organize': ({ events, owner }) =>
    events.every(({ answer, organizer }) => (answer === null) === (organizer.email === owner.email)),
};
