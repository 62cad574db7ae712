import { offersOn } from '../../../sites/fly-unified/fares.ts';
import type { Leg, State } from '../../../sites/fly-unified/model.ts';
import { freeSeats, seatMap } from '../../../sites/fly-unified/seats.ts';
import { confirmationCode } from '../../../sites/fly-unified/trips.ts';
import { addDays, Random } from '../../../sites/kit/index.ts';
import type { Setting } from '../../../sites/kit/setting.ts';

/** Six more upcoming trips, to three cities, with up to two companions. */
export const withMoreTrips =
  ({ seed, today, user }: Setting) =>
  (state: State): void => {
    const random = new Random(seed, 'fly-unified upcoming trips');
    const cities = random.sample(['YYZ', 'ATL', 'LAX', 'SLC', 'IAH'], 3);
    for (const [index, inDays] of [3, 23, 35, 47, 75, 90].entries()) {
      const party = [...state.travelers.slice(0, 1), ...random.sample(state.travelers.slice(1), random.int(0, 2))];
      const fare = random.pick(['light', 'standard', 'flex'] as const);
      const legOf = (from: string, to: string, day: string): Leg => {
        const { flight, cents } = random.pick(
          offersOn(state.timetable, { from, to, cabin: 'economy' }, day).filter(({ flight }) => flight.stops === 0),
        );
        const inner = freeSeats(seatMap(state, flight.id, 'economy')).filter(
          ({ id, cents }) => cents === 0 && !/[AF]/.test(id),
        );
        return {
          flight,
          fare,
          fareCents: cents[fare],
          seats: inner.slice(-party.length),
          extraBags: party.map(() => 0),
        };
      };
      const [away = '', day] = [cities[index % 3], addDays(today, inDays + random.int(0, 1))];
      state.trips.push({
        id: confirmationCode(random),
        status: 'confirmed',
        bookedOn: addDays(today, -random.int(3, 30)),
        cabin: 'economy',
        passengers: party.map(({ id: _, ...details }) => details),
        legs: [legOf(state.homeAirport, away, day), legOf(away, state.homeAirport, addDays(day, random.int(2, 3)))],
        email: user.email,
        card: { ...random.pick(state.cards.slice(0, 3)) },
        changeFeesCents: 0,
        refundedCents: 0,
      });
    }
  };
