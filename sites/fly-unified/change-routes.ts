import type { Hono } from 'hono';
import { addDays, formatCents, formatDay, refuse, validate, type World } from '../kit/index.ts';
import { FARES, listedRises, offerFor, risen } from './fares.ts';
import { sendItinerary } from './letters.ts';
import type { Events, Leg, Share, State, Trip } from './model.ts';
import { Bags, CheckIn, NewFlight, Passenger, Seats } from './requests.ts';
import { checkConnection, checkExitRow, checkParty, identityOf, oneEach } from './rules.ts';
import { claimSeats, EXIT_ROW, freeSeats, seatMap } from './seats.ts';
import { fullName, legShare, passengerShare, phaseOf, refundCents, tripView, tripWith } from './trips.ts';
import { CHECK_IN_DAYS, isInternational } from './ui/terms.ts';

/** What can be done to a trip that is booked. */
export function changeRoutes(app: Hono, world: World<State, Events>): void {
  const { state, record, today } = world;
  const upcoming = (id: string): Trip => {
    const trip = tripWith(state, id);
    return phaseOf(trip, today) === 'upcoming' ? trip : refuse('This trip can no longer be changed.', 409);
  };
  const legAt = (params: { id: string; leg: string }): { trip: Trip; leg: Leg; index: number } => {
    const [trip, index] = [upcoming(params.id), Number(params.leg)];
    return { trip, index, leg: trip.legs[index] ?? refuse('This trip has no such flight.', 404) };
  };
  const noteRemoval = (trip: Trip, what: string, share: Share): void => {
    trip.removed = [...(trip.removed ?? []), { what, ...share }];
    sendItinerary(
      world,
      trip,
      'Booking changed',
      `We have removed ${what}, and refunded ${formatCents(share.refundCents)}.`,
    );
  };

  app.post('/api/trips/:id/cancel', (c) => {
    const trip = upcoming(c.req.param('id'));
    trip.status = 'canceled';
    trip.refundedCents = refundCents(trip, today);
    record('trip_canceled', { id: trip.id, refundCents: trip.refundedCents });
    const news = `We have canceled the trip below, and refunded ${formatCents(trip.refundedCents)} to your card.`;
    sendItinerary(world, trip, 'Trip canceled', news);
    return c.json(tripView(trip, today));
  });

  // The next two name what goes, and not its place, so that a request that is sent twice removes nothing more.
  app.post('/api/trips/:id/remove-flight', validate('json', NewFlight), (c) => {
    const trip = upcoming(c.req.param('id'));
    const { flightId } = c.req.valid('json');
    const leg = trip.legs.find(({ flight }) => flight.id === flightId) ?? refuse('This trip has no such flight.', 404);
    if (trip.legs.length === 1) refuse('This is the only flight. Cancel the trip instead.', 409);
    const share = legShare(trip, leg, today);
    const { departs, arrives } = leg.flight;
    trip.legs.splice(trip.legs.indexOf(leg), 1);
    record('flight_removed', { id: trip.id, flightId, refundCents: share.refundCents });
    noteRemoval(trip, `${departs.place.code} to ${arrives.place.code} on ${formatDay(departs.day)}`, share);
    return c.json(tripView(trip, today));
  });

  app.post('/api/trips/:id/remove-traveler', validate('json', Passenger), (c) => {
    const trip = upcoming(c.req.param('id'));
    const { passengers, infants = [] } = trip;
    const everyone = [...passengers, ...infants];
    const place = everyone.map(identityOf).indexOf(identityOf(c.req.valid('json')));
    const leaving = everyone[place] ?? refuse('This trip has no such traveler.', 404);
    if (everyone.length === 1) refuse('This is the only traveler. Cancel the trip instead.', 409);
    const rest = {
      passengers: passengers.filter((one) => one !== leaving),
      infants: infants.filter((one) => one !== leaving),
    };
    checkParty(rest, trip.bookedOn);

    const share = place < passengers.length ? passengerShare(trip, place, today) : { paidCents: 0, refundCents: 0 };
    trip.passengers = rest.passengers;
    if (trip.infants) trip.infants = rest.infants;
    for (const { seats, extraBags, checkIn } of trip.legs) {
      for (const list of [seats, extraBags, checkIn?.passports]) list?.splice(place, 1);
    }
    record('passenger_removed', { id: trip.id, name: fullName(leaving), refundCents: share.refundCents });
    noteRemoval(trip, fullName(leaving), share);
    return c.json(tripView(trip, today));
  });

  app.put('/api/trips/:id/legs/:leg/flight', validate('json', NewFlight), (c) => {
    const { trip, leg, index } = legAt(c.req.param());
    const fee = FARES[leg.fare].changeCents ?? refuse('A Light fare cannot be changed.', 409);
    const offer = offerFor(state.timetable, c.req.valid('json').flightId, trip.cabin, today);
    const { flight, cents } = risen(offer, listedRises(state));
    if (flight.id === leg.flight.id) refuse('You are already on this flight.', 409);
    if ((['departs', 'arrives'] as const).some((end) => flight[end].place.code !== leg.flight[end].place.code)) {
      refuse('The new flight must be between the same two airports.');
    }
    checkConnection(trip.legs.map((each) => (each === leg ? flight : each.flight)));

    Object.assign(leg, { flight, fareCents: cents[leg.fare], seats: leg.seats.map(() => null) });
    delete leg.checkIn;
    trip.changeFeesCents += fee * trip.passengers.length;
    record('flight_changed', { id: trip.id, leg: index, flightId: flight.id });
    sendItinerary(world, trip, 'Flight changed', 'Your flight has been changed. This is your new itinerary.');
    return c.json(tripView(trip, today));
  });

  app.put('/api/trips/:id/legs/:leg/seats', validate('json', Seats), (c) => {
    const { trip, leg, index } = legAt(c.req.param());
    const { seats } = c.req.valid('json');
    if (leg.checkIn && seats.includes(null)) refuse('You have checked in, so each traveler needs a seat.');
    checkExitRow(trip, seats);
    // A seat that a traveler keeps stays at the price that it was got for.
    leg.seats = claimSeats(seatMap(state, leg.flight.id, trip.cabin, trip.id), oneEach(seats, trip)).map(
      (seat) => leg.seats.find((held) => held?.id === seat?.id) ?? seat,
    );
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

  app.put('/api/trips/:id/legs/:leg/check-in', validate('json', CheckIn), (c) => {
    const { trip, leg, index } = legAt(c.req.param());
    const { passports } = c.req.valid('json');
    const opens = addDays(leg.flight.departs.day, -CHECK_IN_DAYS);
    if (leg.checkIn) refuse('You have already checked in for this flight.', 409);
    if (opens > today) refuse(`Check-in for this flight opens on ${formatDay(opens)}.`, 409);
    const needed = isInternational(leg.flight) ? trip.passengers.length + (trip.infants?.length ?? 0) : 0;
    if (passports.length !== needed || new Set(passports).size < needed)
      refuse(needed ? 'Give each traveler’s own passport number.' : 'This flight needs no passports.');

    // Whoever has no seat gets one from the back, at no fee.
    const spare = freeSeats(seatMap(state, leg.flight.id, trip.cabin)).filter(
      ({ id }) => !id.startsWith(`${EXIT_ROW}`),
    );
    leg.seats = leg.seats.map(
      (seat) =>
        seat ?? {
          id: spare.pop()?.id ?? refuse('This cabin has no seats left. Check in at the airport.', 409),
          cents: 0,
        },
    );
    leg.checkIn = { passports };
    record('checked_in', { id: trip.id, leg: index });
    sendItinerary(world, trip, 'Checked in', 'You have checked in. Your boarding passes are with the trip.');
    return c.json(tripView(trip, today));
  });
}
