import type { Hono } from 'hono';
import { addDays, formatDay, found, instantAt, refuse, validate, type World, wallClockAt } from '../../kit/index.ts';
import { routeBetween } from '../city.ts';
import { newConfirmation, newDriver, paymentOf } from '../dispatch.ts';
import { fareOf, isPeak, RIDE_CLASSES } from '../fares.ts';
import { Booking, type Events, Journey, type Quote, Shortcut, type State, type Trip } from '../model.ts';
import { SENDER, summaryOf } from '../paperwork.ts';
import { placeOf, savedPlaces, suggestions } from '../views.ts';

const MIN_NOTICE_MS = 30 * 60_000;
const MAX_DAYS_AHEAD = 90;
const RECENT_PLACES = 3;

export function bookingRoutes(app: Hono, world: World<State, Events>): void {
  const { state, record, random, timeZone } = world;

  /** The places and the pickup time of a journey that Kerbly can drive. */
  function resolve({ pickupId, destinationId, day, time }: Journey) {
    const [from, to] = [placeOf(state, pickupId), placeOf(state, destinationId)];
    if (from === to) refuse('The pickup and the destination are the same place.');
    if (!day && !time) return { from, to, isReserved: false, ...wallClockAt(world.now(), timeZone) };
    if (!day || !time) refuse('Choose both a date and a time.');
    if (day > addDays(world.today, MAX_DAYS_AHEAD)) refuse(`You can reserve up to ${MAX_DAYS_AHEAD} days ahead.`);
    if (day < world.today || instantAt(day, time, timeZone) < world.now() + MIN_NOTICE_MS) {
      refuse('A reservation needs at least 30 minutes of notice. Choose a later time, or ride now.');
    }
    return { from, to, isReserved: true, day, time };
  }

  app.get('/api/places', (c) => {
    const query = c.req.query('q')?.trim() ?? '';
    const places = suggestions(state, query);
    record('places_searched', { query, ids: places.map(({ id }) => id) });
    return c.json(places);
  });

  app.get('/api/places/:id', (c) => c.json(placeOf(state, c.req.param('id'))));

  app.get('/api/saved-places', (c) => {
    record('saved_places_viewed', {});
    return c.json(savedPlaces(state));
  });

  app.put('/api/saved-places', validate('json', Shortcut), (c) => {
    const { shortcut, placeId } = c.req.valid('json');
    state.savedPlaces[shortcut] = placeOf(state, placeId).id;
    record('place_saved', { shortcut, placeId });
    return c.json(savedPlaces(state));
  });

  app.get('/api/quote', validate('query', Journey), (c) => {
    const { from, to, time } = resolve(c.req.valid('query'));
    record('fares_quoted', { pickupId: from.id, destinationId: to.id });
    return c.json<Quote>({
      route: routeBetween(from, to),
      offers: RIDE_CLASSES.map(({ rate: _, ...offer }) => ({ ...offer, fareCents: fareOf(from, to, offer.id, time) })),
      isPeak: isPeak(time),
    });
  });

  app.post('/api/trips', validate('json', Booking), (c) => {
    const booking = c.req.valid('json');
    const { from, to, day, time, isReserved } = resolve(booking);
    const classId = found(RIDE_CLASSES, booking.classId, 'Choose a ride.').id;
    const card = found(state.paymentMethods, booking.paymentId, 'Choose a payment method.');
    if (card.expiry < day.slice(0, 7)) refuse('That card expires before the ride. Choose another.');
    if (!isReserved && state.trips.some(({ status }) => status === 'requested')) {
      refuse('A driver is already on the way to you. Cancel that ride to request another.', 409);
    }

    const trip: Trip = {
      id: world.newId('trip'),
      confirmation: newConfirmation(random),
      status: isReserved ? 'reserved' : 'requested',
      pickupId: from.id,
      destinationId: to.id,
      classId,
      day,
      time,
      payment: paymentOf(card),
      fareCents: fareOf(from, to, classId, time),
      waitSeconds: 0,
      tipCents: 0,
      rating: null,
      comment: '',
      note: booking.note,
      expenseCode: card.profile === 'business' ? booking.expenseCode : '',
      driver: isReserved ? null : newDriver(random, classId),
    };
    state.trips.push(trip);
    state.recentPlaceIds = [...new Set([to.id, ...state.recentPlaceIds])].slice(0, RECENT_PLACES);
    world.sendLetter({
      from: SENDER,
      subject: isReserved ? `Your ride on ${formatDay(day)} is reserved` : 'Your Kerbly driver is on the way',
      body: [
        `Hi ${world.user.firstName},`,
        `Your ride to ${to.name} is confirmed.`,
        summaryOf(state, trip),
        'Plans changed? Cancel for free under Trips, any time before pickup.',
      ].join('\n\n'),
    });
    record('ride_booked', { id: trip.id, confirmation: trip.confirmation });
    return c.json({ id: trip.id }, 201);
  });
}
