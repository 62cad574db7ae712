import { type Random, refuse, required, sum } from '../kit/index.ts';
import { BAG_CENTS, FARES } from './fares.ts';
import type { Card, Flight, Leg, PassengerDetails, Trip, TripSummary, TripView } from './model.ts';

const ADULT_AGE = 16;
const TURNAROUND_MS = 3_600_000;

export function confirmationCode(random: Random): string {
  return Array.from({ length: 6 }, () => random.pick([...'BCDFGHJKLMNPQRTVWXZ2346789'])).join('');
}

export function fullName({ firstName, lastName }: PassengerDetails): string {
  return `${firstName} ${lastName}`;
}

export function outboundOf(trip: Trip): Leg {
  return required(trip.legs[0], 'an outbound flight');
}

function extrasCents({ seats, extraBags }: Leg): number {
  return sum(seats.map((seat) => seat?.cents ?? 0)) + sum(extraBags) * BAG_CENTS;
}

export function totalCents({ legs, passengers, changeFeesCents }: Trip): number {
  return changeFeesCents + sum(legs.map((leg) => leg.fareCents * passengers.length + extrasCents(leg)));
}

/** Everything on the day of booking; later, seats, bags and what the fare's terms give back. */
export function refundCents(trip: Trip, today: string): number {
  if (trip.bookedOn === today) return totalCents(trip);
  return sum(
    trip.legs.map((leg) => {
      const kept = Math.min(leg.fareCents, FARES[leg.fare].cancelCents ?? leg.fareCents);
      return (leg.fareCents - kept) * trip.passengers.length + extrasCents(leg);
    }),
  );
}

export function phaseOf(trip: Trip, today: string): TripView['phase'] {
  if (trip.status === 'canceled') return 'canceled';
  return outboundOf(trip).flight.departs.day > today ? 'upcoming' : 'past';
}

export function tripView(trip: Trip, today: string): TripView {
  return { ...trip, totalCents: totalCents(trip), refundCents: refundCents(trip, today), phase: phaseOf(trip, today) };
}

export function tripSummary(trip: Trip, today: string): TripSummary {
  return {
    id: trip.id,
    phase: phaseOf(trip, today),
    flight: outboundOf(trip).flight,
    returnDay: trip.legs[1]?.flight.departs.day,
    travelers: trip.passengers.length,
  };
}

export function checkBirthDate({ birthDate }: PassengerDetails, today: string): void {
  if (birthDate > today || birthDate < '1900') refuse('Check the date of birth.');
}

export function checkParty(passengers: PassengerDetails[], today: string): void {
  for (const passenger of passengers) checkBirthDate(passenger, today);
  const identities = passengers.map((passenger) => `${fullName(passenger)} ${passenger.birthDate}`.toLowerCase());
  if (new Set(identities).size < passengers.length) refuse('The same traveler is listed twice.');
  const adultBy = `${Number(today.slice(0, 4)) - ADULT_AGE}${today.slice(4)}`;
  if (passengers.every(({ birthDate }) => birthDate > adultBy)) refuse(`One traveler must be ${ADULT_AGE} or older.`);
}

export function checkConnection([out, back]: Flight[]): void {
  if (!out || !back) return;
  if (back.departs.place.code !== out.arrives.place.code || back.arrives.place.code !== out.departs.place.code) {
    refuse('The return flight must be between the same two airports.');
  }
  const [landing, leaving] = [out.arrives, back.departs].map(({ day, time }) => Date.parse(`${day}T${time}Z`));
  if (Number(leaving) - Number(landing) < TURNAROUND_MS) {
    refuse('The return flight must leave at least an hour after the outbound flight lands.');
  }
}

export function checkExpiry({ expires }: Pick<Card, 'expires'>, today: string): void {
  if (`20${expires.slice(3)}-${expires.slice(0, 2)}` < today.slice(0, 7)) refuse('This card has expired.');
}
