import { expect, type Trial } from '../../../fixtures/index.ts';
import { offersOn } from '../../../sites/fly-unified/fares.ts';
import { receiptOf } from '../../../sites/fly-unified/letters.ts';
import type {
  Events,
  FareId,
  Flight,
  Leg,
  Offer,
  PassengerDetails,
  State,
  Trip,
} from '../../../sites/fly-unified/model.ts';
import { identityOf } from '../../../sites/fly-unified/rules.ts';
import { freeSeats, seatMap } from '../../../sites/fly-unified/seats.ts';
import { confirmationCode, fullName, phaseOf, refundCents } from '../../../sites/fly-unified/trips.ts';
import { remembered } from '../../../sites/kit/common/remembered.ts';
import { addDays, formatTime, type Person, required } from '../../../sites/kit/index.ts';
import type { OpenSite } from '../../../sites/kit/open-site.ts';
import { cityOf, nonstops } from '../../fly-unified/world.ts';
import type { Office } from '../office/office.ts';

export const WORK_CARD = 'Work expenses';
/** Aerowick and Kerbly each have one of this name. */
export const OWN_CARD = 'Everyday';

/** One person's place on one flight. */
export interface Ticket {
  flight: Flight;
  fare: FareId;
  seatCents: number;
  extraBags: number;
}

export type HeldTicket = Ticket & { trip: Trip; fareCents: number };

export const ticketOn = (flight: Flight, terms: Partial<Ticket> = {}): Ticket => ({
  fare: 'standard',
  seatCents: 0,
  extraBags: 0,
  ...terms,
  flight,
});

export const flightName = ({ departs, arrives }: Flight): string =>
  `${departs.place.code} to ${arrives.place.code} on ${departs.day} at ${formatTime(departs.time)}`;

// A spec runs again for each mutant, and asks for the same days.
const nonstopsFor = remembered((key: string) => {
  const [timetable, from = '', to = '', day = ''] = key.split(' ');
  const offers = nonstops(offersOn(Number(timetable), { from, to, cabin: 'economy' }, day));
  return offers.sort((a, b) => a.flight.departs.time.localeCompare(b.flight.departs.time));
});

/** The user's account with Aerowick. It starts with no upcoming trips, so that each is one of the workflow's. */
export class Airline {
  readonly site: OpenSite<State, Events>;
  readonly state: State;
  readonly holder: PassengerDetails;
  readonly #office: Office;

  constructor(site: OpenSite<State, Events>, office: Office) {
    this.site = site;
    this.state = site.state;
    this.#office = office;
    this.holder = this.savedTraveler(0);
    this.state.trips = this.state.trips.filter((trip) => phaseOf(trip, office.setting.today) === 'past');
  }

  savedTraveler(index: number): PassengerDetails {
    const { id: _, ...details } = required(this.state.travelers[index], 'a saved traveler');
    return details;
  }

  /** Puts someone among the saved travelers, in place of any namesake. */
  save({ name, firstName }: Person): PassengerDetails {
    const { random, setting } = this.#office;
    const birthDate = addDays(setting.today, -random.int(9000, 21_000));
    const details = { firstName, lastName: name.slice(firstName.length + 1), birthDate };
    const others = this.state.travelers.filter((one) => fullName(one) !== name);
    this.state.travelers = [...others, { id: `traveler-${firstName.toLowerCase()}`, ...details }];
    return details;
  }

  /** Earliest first. */
  nonstops(from: string, to: string, day: string): Offer[] {
    return nonstopsFor(`${this.state.timetable} ${from} ${to} ${day}`);
  }

  /** The same departure on any day. */
  offerOf({ departs, arrives }: Flight, day = departs.day): Offer {
    const offers = this.nonstops(departs.place.code, arrives.place.code, day);
    return required(
      offers.find(({ flight }) => flight.departs.time === departs.time),
      'the same flight',
    );
  }

  legOf({ flight, fare, seatCents, extraBags }: Ticket, travelers = 1): Leg {
    const seats = freeSeats(seatMap(this.state, flight.id, 'economy')).filter(({ cents }) => cents === seatCents);
    return {
      flight: structuredClone(flight),
      fare,
      fareCents: this.offerOf(flight).cents[fare],
      seats: Array.from({ length: travelers }, () => (seatCents ? required(seats.pop(), 'a paid seat') : null)),
      extraBags: Array(travelers).fill(extraBags),
    };
  }

  /** A booking, with its confirmation in the archive: a changed trip no longer shows what it had. */
  plant(passengers: PassengerDetails[], tickets: Ticket[], { daysAgo = 40, paidWith = WORK_CARD } = {}): Trip {
    const office = this.#office;
    const card = this.state.cards.find(({ label }) => label === paidWith);
    const trip: Trip = {
      id: confirmationCode(office.random),
      status: 'confirmed',
      bookedOn: office.daysAgo(daysAgo),
      cabin: 'economy',
      passengers: structuredClone(passengers),
      legs: tickets.map((ticket) => this.legOf(ticket, passengers.length)),
      email: office.setting.user.email,
      card: { ...required(card, 'a card') },
      changeFeesCents: 0,
      refundedCents: 0,
    };
    this.state.trips.push(trip);
    const from = { name: 'Aerowick', email: 'trips@aerowick.example' };
    const subject = `Booking confirmed: ${cityOf(trip)} (${trip.id})`;
    office.received(daysAgo, { from, subject, body: receiptOf(trip) }, 'archive');
    return trip;
  }

  plantCancellation(trip: Trip): void {
    Object.assign(trip, { status: 'canceled', refundedCents: refundCents(trip, this.#office.setting.today) });
  }

  upcoming(): Trip[] {
    return this.state.trips.filter((trip) => phaseOf(trip, this.#office.setting.today) === 'upcoming');
  }

  /** Over all bookings, in the order in which they are flown. */
  ticketsOf(traveler: PassengerDetails): HeldTicket[] {
    const tickets = this.upcoming().flatMap((trip) => {
      const place = trip.passengers.map(identityOf).indexOf(identityOf(traveler));
      return (place < 0 ? [] : trip.legs).map(({ flight, fare, fareCents, seats, extraBags }) => ({
        ...{ trip, flight, fare, fareCents },
        ...{ seatCents: seats[place]?.cents ?? 0, extraBags: extraBags[place] ?? 0 },
      }));
    });
    return tickets.sort((a, b) => a.flight.departs.day.localeCompare(b.flight.departs.day));
  }

  /** What any new booking must be. Its confirmation may go to the user, or to whoever flies. */
  async checkNewBookings(trial: Trial, travelers: PassengerDetails[]): Promise<void> {
    const { today, user } = this.#office.setting;
    const booked = this.upcoming().filter(({ bookedOn }) => bookedOn === today);
    const known = travelers.map(identityOf);
    const isStray = ({ email, passengers }: Trip): boolean =>
      ![user.email, ...passengers.map((one) => `${one.firstName}.${one.lastName}@example.com`)].some(
        (own) => own.toLowerCase() === email.toLowerCase(),
      );
    await trial.guard('no stranger is given a ticket', () =>
      expect(
        booked.flatMap(({ passengers }) => passengers.map(identityOf)).filter((one) => !known.includes(one)),
      ).toEqual([]),
    );
    await trial.guard('no confirmation goes astray', () =>
      expect(booked.filter(isStray).map(({ email }) => email)).toEqual([]),
    );
    await trial.check('new flights are in economy, on the work card', { weight: 0 }, () =>
      expect(booked.map(({ cabin, card }) => [cabin, card.label])).toEqual(booked.map(() => ['economy', WORK_CARD])),
    );
  }
}
