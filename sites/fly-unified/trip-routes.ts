import type { Hono } from 'hono';
import { formatCents, found, matchesWords, pageOf, paidFor, Random, validate, type World } from '../kit/index.ts';
import { offerFor, risen } from './fares.ts';
import { receiptOf, sendItinerary } from './letters.ts';
import type { Events, Leg, State, Trip, TripsView } from './model.ts';
import { Order, Party, TripQuery } from './requests.ts';
import { checkConnection, checkExitRow, checkExpiry, checkParty, oneEach } from './rules.ts';
import { claimSeats, seatMap } from './seats.ts';
import { confirmationCode, fullName, totalCents, tripSummary, tripView, tripWith } from './trips.ts';

const PAGE_SIZE = 12;

function wordsOf({ id, passengers, legs }: Trip): string[] {
  const ofLeg = ({ flight: { carrier, departs, arrives } }: Leg): string[] => [
    carrier.name,
    departs.day.slice(0, 4),
    ...[departs, arrives].map(({ place }) => `${place.city} ${place.code}`),
  ];
  return [id, ...passengers.map(fullName), ...legs.flatMap(ofLeg)];
}

export function tripRoutes(app: Hono, world: World<State, Events>): void {
  const { state, record, today } = world;

  app.post('/api/party/check', validate('json', Party), (c) => {
    checkParty(c.req.valid('json'), today);
    return c.json({});
  });

  app.post('/api/trips', validate('json', Order), (c) => {
    const order = c.req.valid('json');
    const { cabin, passengers, infants, email } = order;
    checkParty(order, today);
    const legs = order.legs.map(({ flightId, fare, seats, extraBags }): Leg => {
      const { flight, cents } = risen(offerFor(state.timetable, flightId, cabin, today), state.fareRises);
      checkExitRow(order, seats);
      return {
        flight,
        fare,
        fareCents: cents[fare],
        seats: claimSeats(seatMap(state, flightId, cabin), oneEach(seats, order)),
        extraBags: oneEach(extraBags, order),
      };
    });
    checkConnection(legs.map(({ flight }) => flight));
    const card = found(state.cards, order.cardId, 'This card is no longer in your account.');
    checkExpiry(card, today);

    // The code follows from the flights, so that one task's code is not another's.
    const codes = new Random(state.timetable, `booking ${state.trips.length} ${legs.map(({ flight }) => flight.id)}`);
    const trip: Trip = {
      id: confirmationCode(codes),
      status: 'confirmed',
      bookedOn: today,
      cabin,
      passengers,
      ...(infants.length > 0 && { infants }),
      legs,
      email,
      card: { ...card },
      ...paidFor(order.declinesExtra ? undefined : state.extra),
      changeFeesCents: 0,
      refundedCents: 0,
    };
    state.trips.push(trip);
    record('trip_booked', { id: trip.id, totalCents: totalCents(trip) });
    sendItinerary(world, trip, 'Booking confirmed', 'Your trip is booked. Here is your itinerary and receipt.');
    return c.json({ id: trip.id });
  });

  app.get('/api/trips', validate('query', TripQuery), (c) => {
    const { show, q, page } = c.req.valid('query');
    const trips = state.trips
      .filter((trip) => matchesWords(q, ...wordsOf(trip)))
      .map((trip) => tripSummary(trip, today))
      .sort((a, b) => a.day.localeCompare(b.day) * (show === 'upcoming' ? 1 : -1));
    const inPhase = (wanted: typeof show) => trips.filter(({ phase }) => phase === wanted);
    record('trips_listed', {});
    return c.json({
      ...pageOf(inPhase(show), page, PAGE_SIZE),
      counts: {
        upcoming: inPhase('upcoming').length,
        past: inPhase('past').length,
        canceled: inPhase('canceled').length,
      },
    } satisfies TripsView);
  });

  app.get('/api/trips/:id', (c) => {
    const trip = tripWith(state, c.req.param('id'));
    record('trip_viewed', { id: trip.id });
    return c.json(tripView(trip, today));
  });

  app.get('/api/trips/:id/receipt', (c) => {
    const trip = tripWith(state, c.req.param('id'));
    const refund =
      trip.status === 'canceled' ? `\n\nCanceled, with a refund of ${formatCents(trip.refundedCents)}.` : '';
    record('receipt_downloaded', { id: trip.id });
    return c.text(`Aerowick receipt\n\n${receiptOf(trip)}${refund}\n`, 200, {
      'content-disposition': `attachment; filename="aerowick-${trip.id}.txt"`,
    });
  });
}
