import type { Hono } from 'hono';
import { counted, found, instantAt, refuse, validate } from '../kit/index.ts';
import { type Dining, MEAL_MINUTES } from './calendar.ts';
import { NewInvitation } from './model.ts';
import { guestsOf, reservationOf, restaurantOf, upcomingOf } from './views.ts';

const stamp = (instantMs: number): string => new Date(instantMs).toISOString().replace(/[-:]|\.\d+/g, '');
const escaped = (text: string): string => text.replace(/[\\,;]/g, '\\$&');

/** Passing a reservation on: to guests, and to a calendar. */
export function sharingRoutes(app: Hono, world: Dining): void {
  const { state, record } = world;

  app.post('/api/reservations/:id/invitations', validate('json', NewInvitation), (c) => {
    const reservation = upcomingOf(state, c.req.param('id'));
    const { email } = c.req.valid('json');
    const guests = guestsOf(state, reservation);
    if (email === world.user.email) refuse('That is your own address.');
    if (guests.some((guest) => guest.email === email)) refuse(`${email} is already invited.`, 409);
    if (guests.length + 1 >= reservation.party) {
      refuse(`This table is for ${counted(reservation.party, 'person', 'people')}, and every seat is taken.`, 409);
    }
    const id = world.newId('invitation');
    state.invitations.push({ id, reservationId: reservation.id, email });
    record('guest_invited', { id, reservationId: reservation.id, email });
    return c.json({ id });
  });

  app.delete('/api/invitations/:id', (c) => {
    const { id } = found(state.invitations, c.req.param('id'), 'That invitation has been withdrawn.');
    state.invitations = state.invitations.filter((invitation) => invitation.id !== id);
    record('invitation_withdrawn', { id });
    return c.json({});
  });

  app.get('/api/reservations/:id/calendar', (c) => {
    const reservation = reservationOf(state, c.req.param('id'));
    const { id, confirmation, day, time, party, status } = reservation;
    const { name, address } = restaurantOf(state, reservation);
    const startMs = instantAt(day, time, world.timeZone);
    const lines = [
      'BEGIN:VCALENDAR',
      'VERSION:2.0',
      'PRODID:-//Tablenook//Reservations//EN',
      'BEGIN:VEVENT',
      `UID:${confirmation}@tablenook.example`,
      `DTSTAMP:${stamp(world.now())}`,
      `DTSTART:${stamp(startMs)}`,
      `DTEND:${stamp(startMs + MEAL_MINUTES * 60_000)}`,
      `SUMMARY:${escaped(`Table for ${party} at ${name}`)}`,
      `LOCATION:${escaped(address)}`,
      `STATUS:${status === 'cancelled' ? 'CANCELLED' : 'CONFIRMED'}`,
      'END:VEVENT',
      'END:VCALENDAR',
    ];
    record('calendar_downloaded', { id });
    return c.body(`${lines.join('\r\n')}\r\n`, 200, {
      'content-type': 'text/calendar; charset=utf-8',
      'content-disposition': `attachment; filename="${confirmation}.ics"`,
    });
  });
}
