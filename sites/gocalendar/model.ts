import { z } from 'zod';
import { DAY_MINUTES, ZONES } from './ui/time.ts';

export interface Contact {
  name: string;
  email: string;
}

export type Answer = 'yes' | 'no' | 'maybe' | 'pending';

export interface Guest extends Contact {
  answer: Answer;
}

export interface Calendar {
  id: string;
  name: string;
  colour: string;
  /** Someone else publishes it, so its events cannot be changed. */
  subscribed: boolean;
}

export interface CalendarEvent {
  id: string;
  title: string;
  calendarId: string;
  /** The day and HH:MM on the clocks of `timeZone`; for a series, of its first occurrence. */
  date: string;
  start: string;
  /** Whole days' worth for an all-day event. */
  minutes: number;
  allDay: boolean;
  timeZone: string;
  location: string;
  description: string;
  videoCall: boolean;
  organizer: Contact;
  /** Everyone invited but the organizer and the user. */
  guests: Guest[];
  /** The user's answer; null unless the event is an invitation. */
  answer: Answer | null;
  repeat: Repeat | null;
  /** The days of a series that were deleted, or became events of their own. */
  skipped: string[];
  /** The series that this event was taken out of. */
  seriesId: string | null;
  /** The day of that series which it stands in for. */
  replaces: string | null;
  /** Minutes before the start, in rising order. */
  reminders: number[];
}

export interface State {
  owner: Contact & { timeZone: string };
  calendars: Calendar[];
  contacts: (Contact & { role: string })[];
  events: CalendarEvent[];
  preferences: Preferences;
  /** What Undo needs: the events that the latest change could touch, as they were, and those that it made. */
  lastChange: {
    number: number;
    related: { event: CalendarEvent; index: number; was: CalendarEvent }[];
    addedIds: string[];
  };
}

interface Target {
  id: string;
  on: string;
  scope: Scope;
}

export interface Events {
  range_viewed: { from: string; to: string; ids: string[] };
  search: { query: string; ids: string[] };
  invitations_listed: { ids: string[] };
  contacts_searched: { query: string };
  event_viewed: { id: string; on: string };
  event_created: { id: string };
  event_edited: Target;
  event_dragged: Target;
  event_resized: Target;
  event_deleted: Target;
  change_undone: { ids: string[] };
  availability_viewed: { day: string; guests: string[] };
  calendar_saved: { id: string; name: string };
  calendar_deleted: { id: string };
  change_refused: { id: string };
  invitation_answered: { id: string; answer: Answer };
  preferences_changed: Preferences;
}

/** One showing of an event. `on` names it within its series; `date` and `start` are in the zone it is viewed from. */
export interface Occurrence
  extends Pick<CalendarEvent, 'id' | 'title' | 'calendarId' | 'date' | 'start' | 'minutes' | 'allDay' | 'location'> {
  on: string;
  answer: Answer | null;
  repeats: boolean;
}

export interface EventDetails {
  /** Its `date` is that of the occurrence asked for. */
  event: Omit<CalendarEvent, 'skipped' | 'seriesId' | 'replaces'>;
  shown: Occurrence;
  /** Why the user cannot change it, if so. */
  lock: string | null;
}

export interface Account extends Pick<State, 'owner' | 'calendars' | 'preferences'> {
  unanswered: number;
  /** The events whose reminder has gone off, and that have not begun. */
  reminded: Occurrence[];
}

/** Minutes from midnight. */
export interface Span {
  from: number;
  to: number;
}

export interface Availability {
  /** `busy` is null for someone whose calendar is not shared with the user. */
  people: { name: string; busy: Span[] | null }[];
  free: string[];
}

const Day = z.iso.date('Choose a valid date.').regex(/^20/, 'Choose a date between 2000 and 2099.');
const Time = z.iso.time({ precision: -1, error: 'Choose a valid time.' });
const Zone = z.string().refine((zone) => Object.hasOwn(ZONES, zone), 'Choose a time zone from the list.');
const Minutes = z
  .int('Choose a valid end date and time.')
  .min(1, 'The event must end after it starts.')
  .max(31 * DAY_MINUTES, 'An event can last 31 days at most.');

const Repeat = z.object({
  unit: z.enum(['day', 'week', 'month', 'year']),
  every: z.int().min(1, 'The interval must be from 1 to 30.').max(30, 'The interval must be from 1 to 30.'),
  /** 0 is Sunday. When empty, a weekly event keeps the weekday of its start. */
  weekdays: z.array(z.int().min(0).max(6)).max(7),
  until: Day.nullable(),
  /** A monthly event keeps its weekday, as the second or the last Tuesday, in place of its date. */
  week: z.enum(['nth', 'last']).optional(),
  /** Ends it after this many times. It is saved as the `until` that it comes to. */
  count: z
    .int()
    .min(1, 'A series may have from 1 to 365 events.')
    .max(365, 'A series may have from 1 to 365 events.')
    .optional(),
});
export type Repeat = z.infer<typeof Repeat>;

export const Fields = z.object({
  title: z.string().trim().min(1, 'Give the event a title.').max(200, 'Keep the title to 200 characters.'),
  calendarId: z.string(),
  date: Day,
  start: Time,
  minutes: Minutes,
  allDay: z.boolean(),
  timeZone: Zone,
  location: z.string().trim().max(300, 'Keep the location to 300 characters.'),
  description: z.string().trim().max(8000, 'Keep the description to 8,000 characters.'),
  videoCall: z.boolean(),
  guests: z.array(z.email('A guest’s email address is not valid.').toLowerCase()).max(100),
  repeat: Repeat.nullable(),
  reminders: z
    .array(
      z
        .int()
        .min(0)
        .max(7 * DAY_MINUTES, 'A reminder may come a week before at most.'),
    )
    .max(5, 'An event may have 5 reminders.')
    .optional(),
});
export type Fields = z.infer<typeof Fields>;

export const Which = z.object({ on: Day, scope: z.enum(['this', 'following', 'all']) });
export type Which = z.infer<typeof Which>;
export type Scope = Which['scope'];

export const Edit = Which.extend({ fields: Fields });
export const Move = Which.extend({ date: Day, start: Time });
export const Resize = Which.extend({ minutes: Minutes });
export const Reply = z.object({ answer: z.enum(['yes', 'no', 'maybe']) });
export const Range = z.object({ from: Day, to: Day });
export const Undoing = z.object({ change: z.int() });
export const Meeting = z.object({
  day: Day,
  zone: Zone,
  minutes: z.coerce.number().pipe(Minutes),
  guests: z.string().max(10_000),
  except: z.string().optional(),
});
export const CalendarName = z.object({
  name: z.string().trim().min(1, 'Give the calendar a name.').max(40, 'Keep the name to 40 characters.'),
});
export const OnDay = z.object({ on: Day });

export const Preferences = z.object({
  timeZone: Zone,
  secondZone: Zone.nullable(),
  hiddenCalendars: z.array(z.string()).max(20),
});
export type Preferences = z.infer<typeof Preferences>;
