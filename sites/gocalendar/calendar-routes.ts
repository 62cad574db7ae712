import type { Hono } from 'hono';
import { counted, found, refuse, validate, type World } from '../kit/index.ts';
import { OWN_COLOURS } from './content.ts';
import { type Calendar, CalendarName, type Events, type State } from './model.ts';
import { forgetChange } from './undo.ts';

export function calendarRoutes(app: Hono, { state, record, newId }: World<State, Events>): void {
  const ownCalendar = (id: string): Calendar => {
    const calendar = found(state.calendars, id, 'This calendar no longer exists.');
    return calendar.subscribed ? refuse('That calendar is read-only.', 403) : calendar;
  };
  const refuseTaken = (name: string, own?: Calendar): void => {
    if (state.calendars.some((one) => one !== own && one.name.toLowerCase() === name.toLowerCase()))
      refuse(`You already have a calendar called “${name}”.`, 409);
  };

  app.post('/api/calendars', validate('json', CalendarName), (c) => {
    const { name } = c.req.valid('json');
    refuseTaken(name);
    if (state.calendars.length >= 20) refuse('An account may have 20 calendars.');
    const colour = OWN_COLOURS[state.calendars.length % OWN_COLOURS.length] ?? '';
    const id = newId('calendar');
    state.calendars.push({ id, name, colour, subscribed: false });
    record('calendar_saved', { id, name });
    return c.json({ id });
  });

  app.patch('/api/calendars/:id', validate('json', CalendarName), (c) => {
    const [calendar, { name }] = [ownCalendar(c.req.param('id')), c.req.valid('json')];
    refuseTaken(name, calendar);
    calendar.name = name;
    record('calendar_saved', { id: calendar.id, name });
    return c.json({});
  });

  app.delete('/api/calendars/:id', (c) => {
    const { id, name } = ownCalendar(c.req.param('id'));
    const held = state.events.filter(({ calendarId }) => calendarId === id).length;
    if (id === 'personal') refuse(`“${name}” is your main calendar, and cannot be deleted.`, 409);
    if (held > 0) refuse(`“${name}” still has ${counted(held, 'event')}. Move or delete them first.`, 409);
    state.calendars = state.calendars.filter((calendar) => calendar.id !== id);
    state.preferences.hiddenCalendars = state.preferences.hiddenCalendars.filter((other) => other !== id);
    forgetChange(state);
    record('calendar_deleted', { id });
    return c.json({});
  });
}
