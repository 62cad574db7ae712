import { addDays, people, Random, required, type SeedContext } from '../kit/index.ts';
import { faresFrom, lowestFare } from './fares.ts';
import type { Leg, State, Trip } from './model.ts';
import { flightOf, servicesOf } from './timetable.ts';
import { confirmationCode, refundCents } from './trips.ts';

/** None is a city of the recent trips. */
const EARLIER_DESTINATIONS = ['SAN', 'ATL', 'YYZ', 'IAH', 'SLC', 'LAX'];
const EARLIER_TRIPS = 36;

/** Adds three years of travel, more saved travelers and a few price alerts. */
export function addHistory(state: State, { seed, today, user }: SeedContext): void {
  const random = new Random(seed, 'fly-unified history');
  const { timetable, homeAirport: home, travelers, cards } = state;
  const strangers = people(random, 12)
    .map(({ name }) => name.split(' '))
    .filter(([first, last]) => !travelers.some(({ firstName, lastName }) => firstName === first || lastName === last));
  for (const [index, [first = '', lastName = '']] of strangers.slice(0, 4).entries()) {
    // The first shares a first name with somebody who is already saved.
    const firstName = index === 0 ? required(travelers[1], 'a companion').firstName : first;
    travelers.push({
      id: `traveler-${index + 5}`,
      firstName,
      lastName,
      birthDate: addDays(today, -random.int(8000, 22_000)),
    });
  }

  const nonstopsOf = (from: string, to: string) =>
    servicesOf(timetable, from, to).filter(({ hops }) => hops.length === 1);
  const routes = EARLIER_DESTINATIONS.map((away) => [nonstopsOf(home, away), nonstopsOf(away, home)]);
  for (let index = 0; index < EARLIER_TRIPS; index++) {
    const day = addDays(today, -100 - index * 28 - random.int(0, 14));
    const fare = random.pick(['light', 'standard', 'standard', 'flex'] as const);
    const party = [...travelers.slice(0, 1), ...random.sample(travelers.slice(1), random.pick([0, 0, 1, 1, 2]))];
    const legs = random
      .pick(routes)
      .slice(0, random.chance(0.8) ? 2 : 1)
      .map((services, way): Leg => {
        const service = random.pick(services);
        const row = random.int(19, 25);
        return {
          flight: flightOf(service, addDays(day, way * random.int(2, 8))),
          fare,
          fareCents: faresFrom(Math.round(service.minutes / 2) + random.int(60, 190))[fare],
          seats: party.map((_, place) => ({ id: `${row}${'ABC'[place]}`, cents: 0 })),
          extraBags: party.map(() => Number(random.chance(0.15))),
        };
      });
    const trip: Trip = {
      id: confirmationCode(random),
      status: random.chance(0.12) ? 'canceled' : 'confirmed',
      bookedOn: addDays(day, -random.int(7, 60)),
      cabin: 'economy',
      passengers: party.map(({ id: _, ...details }) => details),
      legs,
      email: user.email,
      card: { ...random.pick(cards) },
      changeFeesCents: 0,
      refundedCents: 0,
    };
    state.trips.push(trip.status === 'canceled' ? { ...trip, refundedCents: refundCents(trip, today) } : trip);
  }

  state.alerts = random.sample(['LIS', 'HNL', 'KEF', 'MAD', 'AMS', 'TPE'], 3).flatMap((to, index) =>
    [0, 1].map((month) => {
      const search = {
        from: home,
        to,
        date: addDays(today, 70 + month * 35 + random.int(0, 25)),
        cabin: 'economy' as const,
      };
      const { cents } = required(lowestFare(timetable, search, search.date), 'a fare');
      return {
        id: `alert-${index * 2 + month + 1}`,
        ...search,
        belowCents: (Math.floor(cents / 1000) - random.int(2, 8)) * 1000,
      };
    }),
  );
}
