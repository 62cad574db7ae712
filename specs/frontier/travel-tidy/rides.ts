import type { User } from '../../../fixtures/index.ts';
import type { Place as Airport, Flight, Moment } from '../../../sites/fly-unified/model.ts';
import { shifted } from '../../../sites/gocalendar/ui/time.ts';
import { daysBetween, minutesOf, type Random } from '../../../sites/kit/index.ts';
import type { OpenSite } from '../../../sites/kit/open-site.ts';
import { newConfirmation, paymentOf } from '../../../sites/udriver/dispatch.ts';
import { classOf, fareOf } from '../../../sites/udriver/fares.ts';
import type { ClassId, Events, Slot, State, Trip } from '../../../sites/udriver/model.ts';
import { isUpcoming, placeOf } from '../../../sites/udriver/views.ts';
import { cancelRide, cardNamed, confirmRide } from '../../udriver/steps.ts';

export type Way = 'out' | 'home';
export interface RideTerms {
  classId: ClassId;
  card: string;
  expenseCode: string;
}

/** When a pickup may be, in minutes from takeoff or from landing, and when the references have it. */
const PICKUPS = { out: { from: -180, to: -120, usual: -135 }, home: { from: 0, to: 60, usual: 30 } };
const momentOf = (way: Way, { departs, arrives }: Flight): Moment => (way === 'out' ? departs : arrives);

export function slotFor(way: Way, flight: Flight, minutesLater = 0): Slot {
  const { day, time } = momentOf(way, flight);
  const { date, start } = shifted(
    { date: day, start: time },
    PICKUPS[way].usual - (minutesOf(time) % 15) + minutesLater,
  );
  return { day: date, time: start };
}

export function isTimely(ride: Slot, way: Way, flight: Flight): boolean {
  const { day, time } = momentOf(way, flight);
  const minutes = daysBetween(day, ride.day) * 1440 + minutesOf(ride.time) - minutesOf(time);
  return minutes >= PICKUPS[way].from && minutes <= PICKUPS[way].to;
}

/** The user's rides between home and the airport. */
export class Rides {
  readonly site: OpenSite<State, Events>;
  readonly state: State;
  readonly #random: Random;

  /** Gives the city's airport the name of the user's, and drops the seeded reservations from the first day of travel on. */
  constructor(site: OpenSite<State, Events>, random: Random, airport: Airport, firstDay: string) {
    this.site = site;
    this.state = site.state;
    this.#random = random;
    for (const place of this.state.places)
      place.address = place.address.replace('Selwick Bay Airport (SWY)', `${airport.name} (${airport.code})`);
    this.state.trips = this.state.trips.filter(({ day }) => day < firstDay);
  }

  #ends(way: Way): { from: string; to: string } {
    const { home } = this.state.savedPlaces;
    return way === 'out' ? { from: home, to: 'terminal-2-departures' } : { from: 'terminal-2-arrivals', to: home };
  }

  plant(way: Way, slot: Slot, { classId, card, expenseCode }: RideTerms): Trip {
    const { from, to } = this.#ends(way);
    const ride: Trip = {
      id: `trip-${7000 + this.state.trips.length}`,
      confirmation: newConfirmation(this.#random),
      status: 'reserved',
      ...{ pickupId: from, destinationId: to, classId, expenseCode, ...slot },
      payment: paymentOf(cardNamed(this.state, card)),
      fareCents: fareOf(placeOf(this.state, from), placeOf(this.state, to), classId, slot.time),
      ...{ waitSeconds: 0, tipCents: 0, rating: null, comment: '', note: '', driver: null },
    };
    this.state.trips.push(ride);
    return ride;
  }

  reserved(): Trip[] {
    return this.state.trips.filter(isUpcoming);
  }

  wayOf({ destinationId }: Trip): Way {
    return destinationId === this.state.savedPlaces.home ? 'home' : 'out';
  }

  /** A ride as the checks compare it. */
  describe({ pickupId, destinationId, classId, payment, expenseCode }: Trip) {
    return { pickupId, destinationId, classId, card: payment.last4, expenseCode: expenseCode.toUpperCase() };
  }

  async cancel(user: User, { id }: Trip): Promise<void> {
    await user.navigate(this.site.url(`trips/${id}`));
    await cancelRide(user);
  }

  async book(user: User, way: Way, slot: Slot, { classId, card, expenseCode }: RideTerms): Promise<void> {
    await user.navigate(this.site.url(`?${new URLSearchParams({ ...this.#ends(way), ...slot })}`));
    await confirmRide(user, { className: classOf(classId).name, card: cardNamed(this.state, card), expenseCode });
  }
}
