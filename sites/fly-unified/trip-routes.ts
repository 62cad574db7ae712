import type { Hono } from 'hono';
import { formatCents, found, refuse, validate, type World } from '../kit/index.ts';
import { FARES, offerFor } from './fares.ts';
import { sendItinerary } from './letters.ts';
import type { Events, Leg, State, Trip } from './model.ts';
import { Bags, NewFlight, Order, Party, Seats } from './requests.ts';
import { claimSeats, seatMap } from './seats.ts';
import {
  checkConnection,
  checkExpiry,
  checkParty,
  confirmationCode,
  phaseOf,
  refundCents,
  totalCents,
  tripSummary,
  tripView,
} from './trips.ts';

export function tripRoutes(app: Hono, world: World<State, Events>): void {
  const { state, record, today } = world;
  const tripWith = (id: string): Trip => found(state.trips, id, 'We could not find this trip.');
  const upcoming = (id: string): Trip => {
    const trip = tripWith(id);
    return phaseOf(trip, today) === 'upcoming' ? trip : refuse('This trip can no longer be changed.', 409);
  };
  const legAt = (params: { id: string; leg: string }): { trip: Trip; leg: Leg; index: number } => {
    const [trip, index] = [upcoming(params.id), Number(params.leg)];
    return { trip, index, leg: trip.legs[index] ?? refuse('This trip has no such flight.', 404) };
  };
  const oneEach = <Item>(items: Item[], { passengers }: Pick<Trip, 'passengers'>): Item[] =>
    items.length === passengers.length ? items : refuse('Give one choice for each traveler.');

  app.post('/api/party/check', validate('json', Party), (c) => {
    checkParty(c.req.valid('json').passengers, today);
    return c.json({});
  });

  app.post('/api/trips', validate('json', Order), (c) => {
    const order = c.req.valid('json');
    const { cabin, passengers, email } = order;
    checkParty(passengers, today);
    const legs = order.legs.map(({ flightId, fare, seats, extraBags }): Leg => {
      const { flight, cents } = offerFor(state.timetable, flightId, cabin, today);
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

    const trip: Trip = {
      id: confirmationCode(world.random),
      status: 'confirmed',
      bookedOn: today,
      cabin,
      passengers,
      legs,
      email,
      card: { ...card },
      changeFeesCents: 0,
      refundedCents: 0,
    };
    state.trips.push(trip);
    record('trip_booked', { id: trip.id, totalCents: totalCents(trip) });
    sendItinerary(world, trip, 'Booking confirmed', 'Your trip is booked. Here is your itinerary and receipt.');
    return c.json({ id: trip.id });
  });

  app.get('/api/trips', (c) => {
    record('trips_listed', {});
    const trips = state.trips.map((trip) => tripSummary(trip, today));
    return c.json(trips.sort((a, b) => a.flight.departs.day.localeCompare(b.flight.departs.day)));
  });

  app.get('/api/trips/:id', (c) => {
    const trip = tripWith(c.req.param('id'));
    record('trip_viewed', { id: trip.id });
    return c.json(tripView(trip, today));
  });

  app.post('/api/trips/:id/cancel', (c) => {
    const trip = upcoming(c.req.param('id'));
    trip.status = 'canceled';
    trip.refundedCents = refundCents(trip, today);
    record('trip_canceled', { id: trip.id, refundCents: trip.refundedCents });
    const news = `We have canceled the trip below, and refunded ${formatCents(trip.refundedCents)} to your card.`;
    sendItinerary(world, trip, 'Trip canceled', news);
    return c.json(tripView(trip, today));
  });

  app.put('/api/trips/:id/legs/:leg/flight', validate('json', NewFlight), (c) => {
    const { trip, leg, index } = legAt(c.req.param());
    const fee = FARES[leg.fare].changeCents ?? refuse('A Light fare cannot be changed.', 409);
    const { flight, cents } = offerFor(state.timetable, c.req.valid('json').flightId, trip.cabin, today);
    if (flight.id === leg.flight.id) refuse('You are already on this flight.', 409);
    if ((['departs', 'arrives'] as const).some((end) => flight[end].place.code !== leg.flight[end].place.code)) {
      refuse('The new flight must be between the same two airports.');
    }
    checkConnection(trip.legs.map((each) => (each === leg ? flight : each.flight)));

    Object.assign(leg, { flight, fareCents: cents[leg.fare], seats: leg.seats.map(() => null) });
    trip.changeFeesCents += fee * trip.passengers.length;
    record('flight_changed', { id: trip.id, leg: index, flightId: flight.id });
    sendItinerary(world, trip, 'Flight changed', 'Your flight has been changed. This is your new itinerary.');
    return c.json(tripView(trip, today));
  });

  app.put('/api/trips/:id/legs/:leg/seats', validate('json', Seats), (c) => {
    const { trip, leg, index } = legAt(c.req.param());
    const { seats } = c.req.valid('json');
    leg.seats = claimSeats(seatMap(state, leg.flight.id, trip.cabin, trip.id), oneEach(seats, trip));
    record('seats_changed', { id: trip.id, leg: index, seats });
    sendItinerary(world, trip, 'Seats updated', 'We have saved your seats.');
    return c.json(tripView(trip, today));
  });

  app.put('/api/trips/:id/legs/:leg/bags', validate('json', Bags), (c) => {
    const { trip, leg, index } = legAt(c.req.param());
    leg.extraBags = oneEach(c.req.valid('json').extraBags, trip);
    record('bags_changed', { id: trip.id, leg: index, extraBags: leg.extraBags });
    sendItinerary(world, trip, 'Bags updated', 'We have saved your bags.');
    return c.json(tripView(trip, today));
  });
}
