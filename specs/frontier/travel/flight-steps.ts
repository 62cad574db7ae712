import type { Finder, User } from '../../../fixtures/index.ts';
import type { Flight, PassengerDetails, Trip } from '../../../sites/fly-unified/model.ts';
import { fullName } from '../../../sites/fly-unified/trips.ts';
import { addressOf } from '../../../sites/fly-unified/ui/journey.ts';
import { required } from '../../../sites/kit/index.ts';
import { button, chooseFare, chooseSavedTraveler, continueTo, pay } from '../../fly-unified/steps.ts';
import { type Airline, type Ticket, WORK_CARD } from './airline.ts';

const FARE_NAMES = { light: 'Light', standard: 'Standard', flex: 'Flex' } as const;

export function resultFor(user: User, { carrier, segments }: Flight): Finder {
  const number = user.getByText(`Flight ${segments[0]?.number.split(' ')[1]}`, { exact: true });
  return user.getByRole('article').filter({ hasText: carrier.name, has: number });
}

const seatAt = (map: Finder, cents: number): Finder => button(map, new RegExp(`, \\$${cents / 100}$`)).last();

export async function openTrip(user: User, { site }: Airline, { id }: Trip): Promise<void> {
  await user.navigate(site.url(`trips/${id}`));
}

/** The next three start on the trip's page. */
export async function cancelTrip(user: User): Promise<void> {
  await user.click(button(user, 'Cancel trip'));
  await user.click(button(user, 'Cancel and refund'));
}

export async function removeTraveler(user: User, traveler: PassengerDetails): Promise<void> {
  await user.click(button(user, 'Remove a traveler'));
  await user.click(user.getByRole('radio', { name: fullName(traveler) }));
  await user.click(button(user, 'Remove and refund'));
}

export async function removeReturn(user: User): Promise<void> {
  await user.click(button(user, 'Remove this flight').last());
  await user.click(button(user, 'Remove and refund'));
}

export async function changeFlight(
  user: User,
  { site }: Airline,
  trip: Trip,
  leg: number,
  flight: Flight,
): Promise<void> {
  await user.navigate(site.url(`trips/${trip.id}/change/${leg}?date=${flight.departs.day}&stops=none`));
  await user.click(button(resultFor(user, flight), 'Select'));
  await user.click(button(user, 'Confirm change'));
}

/** Changes each flight that differs, and buys its seat again. The return goes first, to make room for a later start. */
export async function moveTrip(user: User, airline: Airline, trip: Trip, tickets: Ticket[]): Promise<void> {
  for (const [leg, { flight, seatCents }] of [...tickets.entries()].reverse()) {
    if (required(trip.legs[leg], 'a flight to change').flight.id === flight.id) continue;
    await changeFlight(user, airline, trip, leg, flight);
    if (!seatCents) continue;
    await user.click(button(user, 'Change seats').nth(leg));
    await user.click(seatAt(user.getByRole('dialog'), seatCents));
    await user.click(button(user, 'Save seats'));
  }
}

export async function listNonstops(user: User, { site }: Airline, flights: Flight[]): Promise<void> {
  const stages = flights.map(({ departs, arrives }) => ({
    from: departs.place.code,
    to: arrives.place.code,
    date: departs.day,
  }));
  const kind = stages[0]?.from === stages[1]?.to ? 'Round trip' : 'Multi-city';
  await user.navigate(site.url(`flights?${new URLSearchParams({ ...addressOf({ kind, stages }), stops: 'none' })}`));
}

export async function goToCheckout(user: User, airline: Airline, tickets: Ticket[]): Promise<void> {
  await listNonstops(
    user,
    airline,
    tickets.map(({ flight }) => flight),
  );
  for (const { flight, fare } of tickets) await chooseFare(user, resultFor(user, flight), FARE_NAMES[fare]);
}

export async function bookTickets(
  user: User,
  airline: Airline,
  traveler: PassengerDetails,
  tickets: Ticket[],
): Promise<void> {
  await goToCheckout(user, airline, tickets);
  await chooseSavedTraveler(user, fullName(traveler));
  await continueTo(user, 'seats');
  for (const [leg, { seatCents }] of tickets.entries())
    if (seatCents) await user.click(seatAt(user.locator('.fuselage').nth(leg), seatCents));
  await continueTo(user, 'bags');
  for (const [leg, { extraBags }] of tickets.entries())
    for (let bag = 0; bag < extraBags; bag++) await user.click(button(user, 'Add bag').nth(leg));
  await continueTo(user, 'payment');
  await pay(user, WORK_CARD);
}
