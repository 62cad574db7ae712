import { isDeepStrictEqual } from 'node:util';
import type { User } from '../../../fixtures/index.ts';
import { addDays } from '../../../sites/kit/index.ts';
import type { Booking } from '../../../sites/staybnb/model.ts';
import type { Trip as Ride } from '../../../sites/udriver/model.ts';
import { flightName, type Ticket } from '../travel/airline.ts';
import { cancelTrip, moveTrip, openTrip } from '../travel/flight-steps.ts';
import { type Diary, type Journey, nightsBetween } from './diary.ts';
import { isTimely, slotFor, type Way } from './rides.ts';

/** A part of a trip: the flights, the stay, or one ride. */
export interface Part {
  name: string;
  found(): unknown[];
  wanted: unknown[];
  mend(user: User): Promise<void>;
}

export const isRight = ({ found, wanted }: Part): boolean => isDeepStrictEqual(found(), wanted);
export const isInWeek = ({ sunday }: Journey, day: string): boolean => day >= sunday && day < addDays(sunday, 7);

export function partsOf(diary: Diary, journey: Journey) {
  const { airline, lodging, rides } = diary.accounts;
  const { town, trip, stay, terms, sunday } = journey;
  const tickets = diary.ticketsFor(journey);
  const nameOf = (part: string): string =>
    `${town.name}, week of ${sunday}: ${part} ${tickets ? 'as needed' : 'cancelled'}`;

  const ticketFacts = ({ flight, fare, seatCents, extraBags }: Ticket) => ({
    flight: flightName(flight),
    fare,
    seatCents,
    extraBags,
  });
  const flights: Part = {
    name: nameOf('flights'),
    found: () =>
      airline
        .ticketsOf(airline.holder)
        .filter(({ flight }) => isInWeek(journey, flight.departs.day))
        .map(ticketFacts),
    wanted: tickets?.map(ticketFacts) ?? [],
    async mend(user) {
      if (tickets) return moveTrip(user, airline, trip, tickets);
      await openTrip(user, airline, trip);
      await cancelTrip(user);
    },
  };

  const stayFacts = ({ listingId, checkin, checkout, adults, children, infants, cardId }: Booking) => ({
    listingId,
    checkin,
    checkout,
    guests: adults + children + infants,
    cardId,
  });
  const bed: Part = {
    name: nameOf('stay'),
    found: () =>
      lodging
        .standing()
        .filter(({ checkin }) => isInWeek(journey, checkin))
        .map(stayFacts),
    wanted: tickets ? [stayFacts({ ...stay, ...nightsBetween(tickets) })] : [],
    mend(user) {
      if (!tickets) return lodging.cancel(user, stay);
      return stay.status === 'cancelled'
        ? lodging.book(user, stay)
        : lodging.changeDates(user, stay, nightsBetween(tickets));
    },
  };

  const ride = (way: Way): Part => {
    const flight = tickets?.[way === 'out' ? 0 : 1].flight;
    const reserved = (): Ride[] =>
      rides.reserved().filter((one) => isInWeek(journey, one.day) && rides.wayOf(one) === way);
    const fits = (one: Ride): boolean => flight !== undefined && isTimely(one, way, flight);
    return {
      name: nameOf(`ride ${way}`),
      found: () =>
        reserved().map((one) => ({ ...rides.describe(one), pickup: fits(one) ? 'in time' : `${one.day} ${one.time}` })),
      wanted: flight ? [{ ...rides.describe(journey.rides[way]), pickup: 'in time' }] : [],
      async mend(user) {
        for (const one of reserved()) if (!fits(one)) await rides.cancel(user, one);
        if (flight && reserved().length === 0) await rides.book(user, way, slotFor(way, flight), terms);
      },
    };
  };
  return { flights, bed, out: ride('out'), home: ride('home') };
}
