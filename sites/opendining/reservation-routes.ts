import type { Hono } from 'hono';
import { formatDay, formatTime, found, matchesWords, minutesOf, pageOf, refuse, validate } from '../kit/index.ts';
import { assertBookable, type Dining, isAhead, MEAL_MINUTES } from './calendar.ts';
import { Details, NewReservation, type Reservation, type Restaurant, type Sitting, TableQuery } from './model.ts';
import type { Diary, ReservationDetails, TableCheck } from './pages.ts';
import { freeTables, newConfirmation } from './tables.ts';
import { guestsOf, reservationOf, reservationView, restaurantOf, upcomingOf } from './views.ts';

const PAST_A_PAGE = 10;

export function reservationRoutes(app: Hono, world: Dining): void {
  const { state, record } = world;

  /** Tells the user that a sitting has no table. */
  const noTable = ({ id, name }: Restaurant, { day, time, party }: Sitting): string => {
    record('tables_shown', { restaurantIds: [id], day, party, from: time, to: time });
    return `${name} has no table for ${party} at ${formatTime(time)} that day.`;
  };

  const assertAhead = ({ day, time }: Sitting): void => {
    assertBookable(world, day);
    if (!isAhead(world, day, time)) refuse('That time has passed. Choose a later one.');
  };

  /** The size of the smallest free table that fits. */
  const tableFor = (restaurant: Restaurant, sitting: Sitting, changingId?: string): number => {
    assertAhead(sitting);
    const [seats] = freeTables(state, restaurant, sitting, changingId);
    return seats ?? refuse(noTable(restaurant, sitting), 409);
  };

  app.get('/api/restaurants/:id/table', validate('query', TableQuery), (c) => {
    const restaurant = found(state.restaurants, c.req.param('id'), 'That restaurant is not on Tablenook.');
    const { changing, ...sitting } = c.req.valid('query');
    assertAhead(sitting);
    const clashes = state.reservations
      .filter(({ id, status, day }) => id !== changing && status === 'confirmed' && day === sitting.day)
      .filter(({ time }) => Math.abs(minutesOf(time) - minutesOf(sitting.time)) < MEAL_MINUTES)
      .map((other) => ({ name: restaurantOf(state, other).name, time: other.time }));
    const isFree = freeTables(state, restaurant, sitting, changing).length > 0;
    return c.json<TableCheck>({ problem: isFree ? null : noTable(restaurant, sitting), clashes });
  });

  app.get('/api/reservations', (c) => {
    const inOrder = state.reservations.toSorted((a, b) => (a.day + a.time).localeCompare(b.day + b.time));
    const matches = inOrder.filter((one) => {
      const { name, cuisine } = restaurantOf(state, one);
      const words = [name, cuisine, one.confirmation, one.occasion ?? '', formatDay(one.day, { dateStyle: 'long' })];
      return one.status !== 'confirmed' && matchesWords(c.req.query('q') ?? '', ...words);
    });
    const past = pageOf(matches.reverse(), c.req.query('page'), PAST_A_PAGE);
    record('reservations_listed', {});
    record('history_listed', { ids: past.items.map(({ id }) => id) });
    return c.json<Diary>({
      upcoming: inOrder.filter(({ status }) => status === 'confirmed').map((one) => reservationView(state, one)),
      past: { ...past, items: past.items.map((one) => reservationView(state, one)) },
    });
  });

  app.get('/api/reservations/:id', (c) => {
    const reservation = reservationOf(state, c.req.param('id'));
    record('reservation_viewed', { id: reservation.id });
    return c.json<ReservationDetails>({ ...reservationView(state, reservation), guests: guestsOf(state, reservation) });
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
    const reservation = upcomingOf(state, c.req.param('id'));
    const details = c.req.valid('json');
    const { day, time, party } = details;
    if (party <= guestsOf(state, reservation).length)
      refuse('You have invited more guests than that. Uninvite one first.', 409);
    Object.assign(reservation, details, { seats: tableFor(restaurantOf(state, reservation), details, reservation.id) });
    record('reservation_changed', { id: reservation.id, day, time, party });
    email(world, reservation, 'has been changed');
    return c.json({ id: reservation.id });
  });

  app.post('/api/reservations/:id/cancel', (c) => {
    const reservation = upcomingOf(state, c.req.param('id'));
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
