import { addDays } from '../../../sites/kit/index.ts';

const FAMILY = [
  { firstName: 'Ana', lastName: 'Roe', birthDate: '1990-01-01' },
  { firstName: 'Bo', lastName: 'Roe', birthDate: '2020-01-01', isChild: true },
  { firstName: 'Cy', lastName: 'Roe', birthDate: '1988-01-01' },
];
const upcoming = ({ trips }, random, { today }) =>
  random.pick(trips.filter(({ legs }) => legs[0].flight.departs.day > today).slice(-8));
const seatFrom = (random) => (random.chance(0.6) ? null : `${random.int(22, 25)}${random.pick([...'BCDE'])}`);

/** A request about one flight of an upcoming trip. */
const onLeg = (bodyOf) => (state, random, setting) => {
  const trip = upcoming(state, random, setting);
  const leg = random.int(0, trip.legs.length - 1);
  return { path: { trips: trip.id, leg }, json: bodyOf(trip.legs[leg], trip, random) };
};

export const examples = {
  'POST /api/trips': ({ cards }, random, { today }) => {
    const passengers = FAMILY.slice(0, random.int(1, 3));
    const legs = ['SFO_BOS', 'BOS_MIA', 'MIA_SFO'].slice(0, random.int(1, 3)).map((route, index) => ({
      flightId: `${route}_${addDays(today, 5 + index * 2)}_${random.int(0, 1)}`,
      fare: random.pick(['light', 'standard', 'flex']),
      seats: passengers.map(() => seatFrom(random)),
      extraBags: passengers.map(() => random.int(0, 2)),
    }));
    return { json: { passengers, legs, email: 'a@example.com', cabin: 'economy', cardId: cards.at(-1)?.id } };
  },
  'POST /api/party/check': () => ({ json: { passengers: FAMILY, email: 'a@example.com' } }),
  'POST /api/alerts': ({ alerts }, random) => ({ json: { ...alerts[0], dollars: random.int(100, 900) } }),
  'POST /api/trips/:id/remove-flight': onLeg(({ flight }) => ({ flightId: flight.id })),
  'POST /api/trips/:id/remove-traveler': onLeg((_, { passengers }, random) => random.pick(passengers)),
  'PUT /api/trips/:id/legs/:leg/flight': onLeg(({ flight }, _, random) => ({
    flightId: `${flight.id.slice(0, 7)}_${addDays(flight.departs.day, random.int(-2, 2))}_${random.int(0, 13)}`,
  })),
  'PUT /api/trips/:id/legs/:leg/seats': onLeg(({ seats }, _, random) => ({ seats: seats.map(() => seatFrom(random)) })),
  'PUT /api/trips/:id/legs/:leg/bags': onLeg(({ seats }, _, random) => ({
    extraBags: seats.map(() => random.int(0, 3)),
  })),
  'PUT /api/trips/:id/legs/:leg/check-in': onLeg(() => ({ passports: [], hasNoDangerousGoods: true })),
  'POST /api/cards': () => ({ json: { label: 'New', number: '4242424242424242', expires: '12/29', code: '123' } }),
};
