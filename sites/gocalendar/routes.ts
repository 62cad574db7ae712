import type { Hono } from 'hono';
import {
  addDays,
  daysBetween,
  found,
  instantAt,
  matchesWords,
  pageOf,
  refuse,
  validate,
  type World,
} from '../kit/index.ts';
import { availabilityOf } from './availability.ts';
import { calendarRoutes } from './calendar-routes.ts';
import {
  type Account,
  type CalendarEvent,
  Edit,
  type EventDetails,
  type Events,
  Fields,
  type Guest,
  Meeting,
  Move,
  OnDay,
  Preferences,
  Range,
  Reply,
  Resize,
  type State,
  Undoing,
  Which,
} from './model.ts';
import { plantEvent } from './plant.ts';
import { occurrenceOn, occurrencesOf, occursOn, settledRule } from './recurrence.ts';
import { type Changes, changeEvent, deleteEvent } from './series.ts';
import { DAY_MINUTES, inZone } from './ui/time.ts';
import { forgetChange, undo, undoable } from './undo.ts';

type Site = World<State, Events>;

const GONE = 'This event no longer exists.';
const LONGEST_RANGE_DAYS = 62;
const SEARCH_REACH_DAYS = 365;
const PAGE_SIZE = 12;

export function routes(app: Hono, world: Site): void {
  lookUps(app, world);
  changes(app, world);
  calendarRoutes(app, world);
  app.all('/api/*', () => refuse('Not found.', 404));
  app.get('*', (c) => c.html(world.page({ title: 'Dayloom', data: accountOf(world) })));
}

function lookUps(app: Hono, world: Site): void {
  const { state, record, today } = world;
  const around = (events: CalendarEvent[], before: number, after: number) =>
    occurrencesOf(events, addDays(today, -before), addDays(today, after), state.preferences.timeZone);

  app.get('/api/account', (c) => c.json(accountOf(world)));

  app.get('/api/events', validate('query', Range), (c) => {
    const { from, to } = c.req.valid('query');
    if (from > to || daysBetween(from, to) > LONGEST_RANGE_DAYS) refuse('Choose a range of up to two months.');
    const { hiddenCalendars, timeZone } = state.preferences;
    const visible = state.events.filter(({ calendarId }) => !hiddenCalendars.includes(calendarId));
    const shown = occurrencesOf(visible, from, to, timeZone);
    record('range_viewed', { from, to, ids: idsOf(shown) });
    return c.json(shown);
  });

  app.get('/api/events/:id', validate('query', OnDay), (c) => {
    const { on } = c.req.valid('query');
    const whole = eventOn(state, c.req.param('id'), on);
    const { skipped, seriesId, replaces, ...event } = whole;
    record('event_viewed', { id: event.id, on });
    const shown = occurrenceOn(whole, on, state.preferences.timeZone);
    return c.json({ event: { ...event, date: on }, shown, lock: lockOf(state, whole) } satisfies EventDetails);
  });

  app.get('/api/search', (c) => {
    const { q = '', when, calendar, page } = c.req.query();
    const matching = state.events.filter(({ title, location, description, guests, organizer, calendarId }) => {
      const names = [organizer, ...guests].map(({ name }) => name);
      return (!calendar || calendar === calendarId) && matchesWords(q, title, location, description, ...names);
    });
    const all = around(matching, when === 'upcoming' ? 0 : SEARCH_REACH_DAYS, when === 'past' ? -1 : SEARCH_REACH_DAYS);
    const results = pageOf(when === 'past' ? all.reverse() : all, page, PAGE_SIZE);
    record('search', { query: q, ids: idsOf(results.items) });
    return c.json(results);
  });

  app.get('/api/invitations', (c) => {
    const waiting = unanswered(state).map((event) => occurrenceOn(event, event.date, state.preferences.timeZone));
    record('invitations_listed', { ids: idsOf(waiting) });
    return c.json(waiting.sort((a, b) => (a.date + a.start).localeCompare(b.date + b.start)));
  });

  app.get('/api/availability', validate('query', Meeting), (c) => {
    const meeting = c.req.valid('query');
    const guests = meeting.guests.toLowerCase().split(',').filter(Boolean);
    if (guests.length > 100) refuse('An event may have 100 guests.');
    record('availability_viewed', { day: meeting.day, guests });
    return c.json(availabilityOf(state, world.seed, { ...meeting, guests }));
  });

  app.get('/api/contacts', (c) => {
    const query = c.req.query('q') ?? '';
    record('contacts_searched', { query });
    return c.json(state.contacts.filter(({ name, email }) => matchesWords(query, name, email)).slice(0, 6));
  });
}

function changes(app: Hono, { state, record, newId }: Site): void {
  const nextId = (): string => newId('event');
  const editable = (id: string, on: string): CalendarEvent => {
    const event = eventOn(state, id, on);
    const lock = lockOf(state, event);
    if (!lock) return event;
    record('change_refused', { id });
    return refuse(lock, 403);
  };

  const apply = (event: CalendarEvent, which: Which, wanted: Changes): number =>
    undoable(state, event.id, () => changeEvent(state, event, which, wanted, nextId));

  app.put('/api/preferences', validate('json', Preferences), (c) => {
    state.preferences = c.req.valid('json');
    record('preferences_changed', state.preferences);
    return c.json({});
  });

  app.post('/api/events', validate('json', Fields), (c) => {
    const { start, allDay, ...plan } = storedFields(state, c.req.valid('json'), []);
    const [repeat, id] = [settledRule(plan), nextId()];
    const change = undoable(state, id, () =>
      plantEvent(state, { ...plan, repeat, id, start: allDay ? undefined : start }),
    );
    record('event_created', { id });
    return c.json({ id, change });
  });

  app.put('/api/events/:id', validate('json', Edit), (c) => {
    const { fields, ...which } = c.req.valid('json');
    const event = editable(c.req.param('id'), which.on);
    const change = apply(event, which, storedFields(state, fields, event.guests));
    record('event_edited', { id: event.id, ...which });
    return c.json({ change });
  });

  app.post('/api/events/:id/move', validate('json', Move), (c) => {
    const { date, start, ...which } = c.req.valid('json');
    const event = editable(c.req.param('id'), which.on);
    const moment = event.allDay ? { date } : inZone({ date, start }, state.preferences.timeZone, event.timeZone);
    const change = apply(event, which, moment);
    record('event_dragged', { id: event.id, ...which });
    return c.json({ change });
  });

  app.post('/api/events/:id/resize', validate('json', Resize), (c) => {
    const { minutes, ...which } = c.req.valid('json');
    const event = editable(c.req.param('id'), which.on);
    if (event.allDay) refuse('Change the dates of an all-day event in the editor.');
    const change = apply(event, which, { minutes });
    record('event_resized', { id: event.id, ...which });
    return c.json({ change });
  });

  app.delete('/api/events/:id', validate('json', Which), (c) => {
    const which = c.req.valid('json');
    const event = eventOn(state, c.req.param('id'), which.on);
    // A guest may take an invitation off their own calendar.
    if (!event.answer) editable(event.id, which.on);
    const change = undoable(state, event.id, () => deleteEvent(state, event, which));
    record('event_deleted', { id: event.id, ...which });
    return c.json({ change });
  });

  app.post('/api/undo', validate('json', Undoing), (c) => {
    const { number, related, addedIds } = state.lastChange;
    const ids = [...related.map(({ was }) => was.id), ...addedIds];
    if (c.req.valid('json').change !== number || ids.length === 0) refuse('Only the latest change can be undone.', 409);
    undo(state);
    record('change_undone', { ids });
    return c.json({});
  });

  app.post('/api/events/:id/answer', validate('json', Reply), (c) => {
    const event = found(state.events, c.req.param('id'), GONE);
    if (!event.answer) refuse('This event is not an invitation.');
    event.answer = c.req.valid('json').answer;
    forgetChange(state);
    record('invitation_answered', { id: event.id, answer: event.answer });
    return c.json({});
  });
}

/** The form's fields as they are kept. Guests who were already invited keep their answers. */
function storedFields({ calendars, contacts, owner }: State, { reminders, ...fields }: Fields, invited: Guest[]) {
  if (found(calendars, fields.calendarId, 'Choose a calendar.').subscribed) refuse('That calendar is read-only.', 403);
  const guests = [...new Set(fields.guests)]
    .filter((email) => email !== owner.email)
    .map((email): Guest => {
      const name = contacts.find((contact) => contact.email === email)?.name ?? email;
      return invited.find((guest) => guest.email === email) ?? { name, email, answer: 'pending' };
    });
  const wholeDays = { start: '00:00', minutes: Math.ceil(fields.minutes / DAY_MINUTES) * DAY_MINUTES };
  const rising = reminders && { reminders: [...new Set(reminders)].sort((a, b) => a - b) };
  return { ...fields, ...(fields.allDay && wholeDays), ...rising, guests };
}

function eventOn(state: State, id: string, on: string): CalendarEvent {
  const event = found(state.events, id, GONE);
  return occursOn(event, on) ? event : refuse(GONE, 404);
}

function lockOf({ calendars }: State, { answer, organizer, calendarId }: CalendarEvent): string | null {
  if (answer) return `Only the organizer, ${organizer.name}, can change this event.`;
  return calendars.some(({ id, subscribed }) => id === calendarId && subscribed) ? 'This calendar is read-only.' : null;
}

function unanswered({ events }: State): CalendarEvent[] {
  return events.filter(({ answer }) => answer === 'pending');
}

function accountOf({ state, today, now }: Site): Account {
  const { owner, calendars, preferences, events } = state;
  const { timeZone } = preferences;
  const watched = events.filter(({ reminders }) => reminders.length > 0);
  const reminded = occurrencesOf(watched, today, addDays(today, 7), timeZone).filter(({ id, date, start }) => {
    const minutesLeft = (instantAt(date, start, timeZone) - now()) / 60_000;
    return minutesLeft > -1 && minutesLeft <= Math.max(...found(watched, id, GONE).reminders);
  });
  return { owner, calendars, preferences, unanswered: unanswered(state).length, reminded };
}

function idsOf(shown: { id: string }[]): string[] {
  return [...new Set(shown.map(({ id }) => id))];
}
