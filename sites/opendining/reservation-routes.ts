import type { Hono } from 'hono';
import { formatDay, formatTime, found, refuse, validate } from '../kit/index.ts';
import { assertBookable, type Dining, isAhead } from './calendar.ts';
import { Details, NewReservation, type Reservation, type Restaurant, type Sitting } from './model.ts';
import { freeTables, newConfirmation } from './tables.ts';
import { reservationView, restaurantOf } from './views.ts';

export function reservationRoutes(app: Hono, world: Dining): void {
  const { state, record } = world;
  const reservationWith = (id: string): Reservation =>
    found(state.reservations, id, 'We could not find that reservation.');

  const upcomingWith = (id: string): Reservation => {
    const reservation = reservationWith(id);
    return reservation.status === 'confirmed' ? reservation : refuse('This reservation is no longer active.', 409);
  };

  /** The size of the smallest free table that fits. */
  const tableFor = (restaurant: Restaurant, sitting: Sitting, changingId?: string): number => {
    const { day, time, party } = sitting;
    assertBookable(world, day);
    if (!isAhead(world, day, time)) refuse('That time has passed. Choose a later one.');
    const [seats] = freeTables(state, restaurant, sitting, changingId);
    if (seats !== undefined) return seats;
    record('tables_shown', { restaurantIds: [restaurant.id], day, party, from: time, to: time });
    return refuse(`${restaurant.name} has no table for ${party} at ${formatTime(time)} that day.`, 409);
  };

  app.get('/api/reservations', (c) => {
    record('reservations_listed', {});
    const inOrder = state.reservations.toSorted((a, b) => (a.day + a.time).localeCompare(b.day + b.time));
    return c.json(inOrder.map((reservation) => reservationView(state, reservation)));
  });

  app.get('/api/reservations/:id', (c) => {
    const reservation = reservationWith(c.req.param('id'));
    record('reservation_viewed', { id: reservation.id });
    return c.json(reservationView(state, reservation));
  });

  app.post('/api/reservations', validate('json', NewReservation), (c) => {
    const booking = c.req.valid('json');
    const { restaurantId, day, time, party } = booking;
    const seats = tableFor(found(state.restaurants, restaurantId, 'That restaurant is not on Tablenook.'), booking);
    const reservation: Reservation = {
      ...booking,
      id: world.newId('booking'),
      confirmation: newConfirmation(state, world.random),
      seats,
      status: 'confirmed',
    };
    state.reservations.push(reservation);
    record('reservation_made', { id: reservation.id, restaurantId, day, time, party });
    email(world, reservation, 'is confirmed');
    return c.json({ id: reservation.id });
  });

  app.put('/api/reservations/:id', validate('json', Details), (c) => {
    const reservation = upcomingWith(c.req.param('id'));
    const details = c.req.valid('json');
    const { day, time, party } = details;
    Object.assign(reservation, details, { seats: tableFor(restaurantOf(state, reservation), details, reservation.id) });
    record('reservation_changed', { id: reservation.id, day, time, party });
    email(world, reservation, 'has been changed');
    return c.json({ id: reservation.id });
  });

  app.post('/api/reservations/:id/cancel', (c) => {
    const reservation = upcomingWith(c.req.param('id'));
    reservation.status = 'cancelled';
    record('reservation_cancelled', { id: reservation.id });
    email(world, reservation, 'has been canceled');
    return c.json({ id: reservation.id });
  });
}

function email(world: Dining, reservation: Reservation, news: string): void {
  const { name, address, phone } = restaurantOf(world.state, reservation);
  const { confirmation, day, time, party, occasion, request } = reservation;
  const paragraphs = [
    `Hello ${world.user.firstName},`,
    `Your table for ${party} at ${name} on ${formatDay(day, { dateStyle: 'full' })} at ${formatTime(time)} ${news}.`,
    `Confirmation number: ${confirmation}`,
    occasion && `Occasion: ${occasion}`,
    request && `Special request: ${request}`,
    `${name}, ${address}. Phone: ${phone}`,
  ];
  world.sendLetter({
    from: { name: 'Tablenook', email: 'reservations@tablenook.example' },
    subject: `Your reservation at ${name} ${news}`,
    body: paragraphs.filter(Boolean).join('\n\n'),
  });
}
