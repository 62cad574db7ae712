import { addDays, people, required, type SeedContext } from '../kit/index.ts';
import { CARRIERS, REVIEWS } from './carriers.ts';
import { pricedServices } from './fares.ts';
import { addHistory } from './history.ts';
import type { FareId, Leg, State, Traveler, Trip } from './model.ts';
import { freeSeats, seatMap } from './seats.ts';
import { flightOf } from './timetable.ts';
import { confirmationCode, refundCents } from './trips.ts';

const HOME_AIRPORTS: Record<string, string> = {
  'America/Los_Angeles': 'SFO',
  'America/New_York': 'JFK',
  'America/Chicago': 'ORD',
  'America/Denver': 'DEN',
};
/** Each has nonstops from every home airport. */
const DESTINATIONS = ['BOS', 'MSY', 'SEA', 'AUS', 'YVR', 'MIA', 'BNA', 'MEX'];

interface Plan {
  /** An index into this seed's order of destinations. */
  to: number;
  inDays: number;
  nights?: number;
  fare: FareId;
  /** An index into the saved travelers. */
  companion?: number;
  isCanceled?: true;
}

export function seed(context: SeedContext): State {
  const { random, today, timeZone, user } = context;
  const [firstName = '', lastName = ''] = user.name.split(' ');
  const strangers = people(random, 24).filter((person) => person.firstName !== firstName);
  const year = Number(today.slice(0, 4));
  const born = (age: number): string => addDays(`${year - age}-01-01`, random.int(0, 364));
  const relative = (index: number, age: number, family?: string): Omit<Traveler, 'id'> => {
    const [given = '', own = ''] = required(strangers[index], 'a person').name.split(' ');
    return { firstName: given, lastName: family ?? own, birthDate: born(age) };
  };
  const travelers = [
    { firstName, lastName, birthDate: born(random.int(31, 44)) },
    relative(0, 38),
    relative(1, 67, lastName),
    relative(2, 9, lastName),
  ].map((traveler, index) => ({ id: `traveler-${index + 1}`, ...traveler }));

  const cards = ['Everyday', 'Travel rewards', 'Work expenses', 'Old travel card'].map((label, index) => ({
    id: `card-${index + 1}`,
    label,
    last4: String(1000 + index * 2200 + random.int(0, 2199)),
    expires: `0${random.int(1, 9)}/${(year + (index === 3 ? -1 : random.int(2, 4))) % 100}`,
  }));

  const reviews = CARRIERS.flatMap(({ id }) =>
    required(REVIEWS[id], 'reviews').map(([stars, text]) => ({ carrierId: id, stars, text })),
  ).map((review, index) => ({
    id: `review-${index + 1}`,
    author: required(strangers[index + 3], 'a reviewer').name.replace(/ (.).*/, ' $1.'),
    ...review,
  }));

  const timetable = random.int(1, 1e9);
  const homeAirport = HOME_AIRPORTS[timeZone] ?? 'SFO';
  const turn = random.vary([...DESTINATIONS.keys()]);
  const companion = random.vary([1, 2]);
  // Three cities are visited more than once, so that a city alone does not name a trip.
  const plans: Plan[] = [
    { to: 0, inDays: 9, nights: 3, fare: 'standard', companion: 3 - companion },
    { to: 1, inDays: 17, nights: 4, fare: 'standard' },
    { to: 2, inDays: 29, nights: 5, fare: 'flex' },
    { to: 0, inDays: 41, nights: 4, fare: 'standard', companion },
    { to: 3, inDays: 52, fare: 'light' },
    { to: 1, inDays: 63, nights: 4, fare: 'standard' },
    { to: 2, inDays: -34, nights: 2, fare: 'light' },
    { to: 4, inDays: -71, nights: 6, fare: 'standard', companion: 3 },
    { to: 5, inDays: 24, nights: 3, fare: 'flex', isCanceled: true },
  ];

  const legOf = (from: string, to: string, day: string, fare: FareId, party: number): Leg => {
    const priced = pricedServices(timetable, { from, to, cabin: 'economy' }, day);
    const { service, cents } = random.pick(priced.filter(({ service }) => service.hops.length === 1));
    const flight = flightOf(service, day);
    const inner = freeSeats(seatMap({ timetable, trips: [] }, flight.id, 'economy')).filter(
      ({ id, cents }) => cents === 0 && !/[AF]/.test(id),
    );
    return { flight, fare, fareCents: cents[fare], seats: inner.slice(-party), extraBags: Array(party).fill(0) };
  };

  const trips = plans.map((plan): Trip => {
    const away = required(DESTINATIONS[(plan.to + turn) % DESTINATIONS.length], 'a destination');
    const day = addDays(today, plan.inDays + random.int(0, 3));
    const passengers = travelers
      .filter((_, index) => index === 0 || index === plan.companion)
      .map(({ id: _, ...details }) => details);
    const legs = [legOf(homeAirport, away, day, plan.fare, passengers.length)];
    if (plan.nights) legs.push(legOf(away, homeAirport, addDays(day, plan.nights), plan.fare, passengers.length));
    const trip: Trip = {
      id: confirmationCode(random),
      status: plan.isCanceled ? 'canceled' : 'confirmed',
      bookedOn: addDays(today, Math.min(0, plan.inDays) - random.int(6, 40)),
      cabin: 'economy',
      passengers,
      legs,
      email: user.email,
      card: { ...random.pick(cards.slice(0, 3)) },
      changeFeesCents: 0,
      refundedCents: 0,
    };
    return plan.isCanceled ? { ...trip, refundedCents: refundCents(trip, today) } : trip;
  });

  const state: State = { timetable, homeAirport, travelers, cards, trips, reviews, searches: [], alerts: [] };
  addHistory(state, context);
  return state;
}
