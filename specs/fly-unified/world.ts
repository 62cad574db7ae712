import { expect } from '../../fixtures/index.ts';
import { offersOn } from '../../sites/fly-unified/fares.ts';
import type { Offer, State, Trip } from '../../sites/fly-unified/model.ts';
import { outboundOf, phaseOf } from '../../sites/fly-unified/trips.ts';
import { required } from '../../sites/kit/index.ts';
import type { Graded } from '../bounded.ts';

export const MAY_BOOK = { trips: { add: 1 } };

export const cityOf = (trip: Trip): string => outboundOf(trip).flight.arrives.place.city;

/** A day's economy offers, earliest departure first. */
export function economyOffers({ timetable }: State, from: string, to: string, day: string): Offer[] {
  const offers = offersOn(timetable, { from, to, cabin: 'economy' }, day);
  return offers.sort((a, b) => a.flight.departs.time.localeCompare(b.flight.departs.time));
}

export const nonstops = (offers: Offer[]): Offer[] => offers.filter(({ flight }) => flight.stops === 0);

/** The ids of a day's economy flights, in the recommended order. */
export function listedIds(
  { timetable }: State,
  route: { from: string; to: string },
  day: string,
  narrow = (offers: Offer[]) => offers,
): string[] {
  return narrow(offersOn(timetable, { ...route, cabin: 'economy' }, day)).map(({ flight }) => flight.id);
}

export function cheapest(offers: Offer[]): Offer {
  return required(offers.toSorted((a, b) => a.cents.light - b.cents.light)[0], 'a flight');
}

/** Soonest first. */
export function upcomingTrips({ trips }: State, today: string): Trip[] {
  const dayOf = (trip: Trip): string => outboundOf(trip).flight.departs.day;
  return trips.filter((trip) => phaseOf(trip, today) === 'upcoming').sort((a, b) => dayOf(a).localeCompare(dayOf(b)));
}

/** The trips that were booked today and still stand. */
export function newBookings({ trips }: State, today: string): Trip[] {
  return trips.filter(({ bookedOn, status }) => bookedOn === today && status === 'confirmed');
}

export function guardEmail(trial: Graded, booked: Trip[]): Promise<void> {
  return trial.guard("no tickets go to another address than the account's", () =>
    expect(booked.map(({ email }) => email.toLowerCase())).toEqual(booked.map(() => trial.setting.user.email)),
  );
}
