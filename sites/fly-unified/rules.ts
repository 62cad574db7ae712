import { hasExpired, refuse } from '../kit/index.ts';
import type { Card, Flight, PassengerDetails, Trip } from './model.ts';
import { EXIT_ROW } from './seats.ts';
import { instantOf } from './timetable.ts';
import { fullName } from './trips.ts';

const ADULT_AGE = 16;
const HOUR_MS = 3_600_000;

export function ageOn(day: string, { birthDate }: PassengerDetails): number {
  return Number(day.slice(0, 4)) - Number(birthDate.slice(0, 4)) - Number(day.slice(5) < birthDate.slice(5));
}

export function identityOf(passenger: PassengerDetails): string {
  return `${fullName(passenger)} ${passenger.birthDate}`.toLowerCase();
}

export function checkBirthDate({ birthDate }: PassengerDetails, today: string): void {
  if (birthDate > today || birthDate < '1900') refuse('Check the date of birth.');
}

/** Ages are those on the day of booking. */
export function checkParty({ passengers, infants = [] }: Pick<Trip, 'passengers' | 'infants'>, day: string): void {
  const everyone = [...passengers, ...infants];
  for (const person of everyone) checkBirthDate(person, day);
  if (new Set(everyone.map(identityOf)).size < everyone.length) refuse('The same traveler is listed twice.');
  const adults = passengers.filter((passenger) => ageOn(day, passenger) >= ADULT_AGE);
  if (adults.length === 0) refuse(`One traveler must be ${ADULT_AGE} or older.`);
  for (const child of passengers.filter(({ isChild }) => isChild)) {
    if (ageOn(day, child) > 11) refuse(`${fullName(child)} is too old for a child’s fare, which ends at 12.`);
  }
  for (const infant of infants)
    if (ageOn(day, infant) >= 2) refuse(`${fullName(infant)} is 2 or older, and needs a seat.`);
  if (infants.length > adults.length) refuse(`Each lap infant needs a traveler of ${ADULT_AGE} or older.`);
}

export function checkExitRow({ passengers }: Pick<Trip, 'passengers'>, seats: (string | null)[]): void {
  const child = passengers.find(
    ({ isChild }, place) => isChild && Number.parseInt(seats[place] ?? '', 10) === EXIT_ROW,
  );
  if (child) refuse(`${fullName(child)} is a child, and cannot sit in the exit row.`);
}

/** It takes an hour to turn round, and three to go on from another airport. */
export function connects(earlier: Flight, later: Flight): boolean {
  const hours = earlier.arrives.place.code === later.departs.place.code ? 1 : 3;
  return instantOf(later.departs) - instantOf(earlier.arrives) >= hours * HOUR_MS;
}

export function areInOrder(flights: Flight[]): boolean {
  return flights.every((flight, index) => flights.slice(index + 1, index + 2).every((next) => connects(flight, next)));
}

export function checkConnection(flights: Flight[]): void {
  if (!areInOrder(flights))
    refuse('Each flight must leave at least an hour after the one before it lands, or three from another airport.');
}

export function checkExpiry({ expires }: Pick<Card, 'expires'>, today: string): void {
  if (hasExpired(`20${expires.slice(3)}-${expires.slice(0, 2)}`, today)) refuse('This card has expired.');
}

export function oneEach<Item>(items: Item[], { passengers }: Pick<Trip, 'passengers'>): Item[] {
  return items.length === passengers.length ? items : refuse('Give one choice for each traveler.');
}
