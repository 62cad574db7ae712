import type { Trip } from '../../../sites/fly-unified/model.ts';
import { type EventPlan, plantEvent } from '../../../sites/gocalendar/index.ts';
import type { State as Calendar, CalendarEvent } from '../../../sites/gocalendar/model.ts';
import { addDays, minutesOf, required } from '../../../sites/kit/index.ts';
import type { Booking, Dates } from '../../../sites/staybnb/model.ts';
import type { Trip as Ride } from '../../../sites/udriver/model.ts';
import type { Office } from '../office/office.ts';
import { type Airline, OWN_CARD, type Ticket, ticketOn } from '../travel/airline.ts';
import { clearDays } from '../travel/days.ts';
import type { Lodging } from '../travel/lodging.ts';
import { TOWNS, type Town } from '../travel/towns.ts';
import { type Rides, type RideTerms, slotFor, type Way } from './rides.ts';

const CLIENTS =
  'Halvard Quillon Brindlecote Pellam Corvane Tidewrack Verrane Larkmoor Thornquist Aldous Orsk Millrace'.split(' ');
const OCCASIONS = ['kickoff', 'workshop', 'renewal talks', 'audit', 'training', 'steering group'];
const AGENDAS = [
  'Sign in at the front desk, and bring photo ID.',
  'The agenda is with the slides.',
  'Coffee from half an hour before.',
];

/** One week's trip: what it is for, and what was booked for it. */
export interface Journey {
  town: Town;
  client: string;
  sunday: string;
  /** The events that call for being there, in order. With none, the trip has no reason. */
  appointments: CalendarEvent[];
  /** Others that must be read. */
  asides: CalendarEvent[];
  tickets: [Ticket, Ticket];
  trip: Trip;
  stay: Booking;
  rides: Record<Way, Ride>;
  terms: RideTerms;
}

export interface Accounts {
  office: Office;
  calendar: Calendar;
  airline: Airline;
  lodging: Lodging;
  rides: Rides;
}

export const nightsBetween = ([out, back]: [Ticket, Ticket]): Dates => ({
  checkin: out.flight.departs.day,
  checkout: back.flight.departs.day,
});

/** The coming weeks, with a trip in each. */
export class Diary {
  readonly accounts: Accounts;
  readonly journeys: Journey[] = [];
  /** What the assistant says of each trip that they got to. */
  readonly claims: string[] = [];
  readonly #sundays: string[];
  readonly #clients: string[];
  readonly #towns: Town[];

  constructor(accounts: Accounts, firstSunday: string, weeks: number) {
    const { random } = accounts.office;
    this.accounts = accounts;
    this.#sundays = random.shuffle(Array.from({ length: weeks }, (_, week) => addDays(firstSunday, week * 7)));
    this.#clients = random.shuffle(CLIENTS);
    this.#towns = random.shuffle(TOWNS);
  }

  week(): string {
    return required(this.#sundays.pop(), 'a free week');
  }

  town(): Town {
    return required(this.#towns[this.journeys.length % this.#towns.length], 'a town');
  }

  event(town: Town, plan: EventPlan): CalendarEvent {
    return plantEvent(this.accounts.calendar, {
      calendarId: 'work',
      timeZone: town.timeZone,
      start: '09:00',
      minutes: 120,
      ...plan,
    });
  }

  /** The user's habits: the same flight out on the day before, and the first home that leaves two hours after the end. */
  ticketsFor({
    town,
    appointments,
    tickets: [out, back],
  }: Pick<Journey, 'town' | 'appointments' | 'tickets'>): [Ticket, Ticket] | undefined {
    const { airline } = this.accounts;
    const [first, last] = [appointments[0], appointments.at(-1)];
    if (!first || !last) return undefined;
    const free = minutesOf(last.start) + last.minutes + 120;
    const home = airline
      .nonstops(town.code, airline.state.homeAirport, last.date)
      .find(({ flight }) => minutesOf(flight.departs.time) >= free);
    return [
      ticketOn(airline.offerOf(out.flight, addDays(first.date, -1)).flight, out),
      ticketOn(required(home, 'a flight home').flight, back),
    ];
  }

  /** A trip that is booked as its one appointment calls for. It leaves a day free at either end of the working week. */
  book({
    town = this.town(),
    seatCents = 0,
    plan = {},
  }: {
    town?: Town;
    seatCents?: number;
    plan?: Partial<EventPlan>;
  } = {}): Journey {
    const { office, airline, lodging, rides, calendar } = this.accounts;
    const { random } = office;
    const [sunday, client] = [this.week(), required(this.#clients.pop(), 'a client')];
    const date = addDays(sunday, random.int(2, 4));
    clearDays(calendar, addDays(date, -2), addDays(date, 1));
    const title = `${client} ${random.pick(OCCASIONS)}`;
    const appointments = [
      this.event(town, {
        title,
        date,
        location: `${client} offices, ${town.name}`,
        description: random.pick(AGENDAS),
        ...plan,
      }),
    ];
    const { flight } = random.pick(airline.nonstops(airline.state.homeAirport, town.code, date).slice(0, 2));
    const model = ticketOn(flight, { seatCents });
    const tickets = required(this.ticketsFor({ town, appointments, tickets: [model, model] }), 'flights');
    const isPrivate = plan.calendarId === 'family';
    const terms: RideTerms = {
      classId: random.pick(['go', 'volt', 'wagon']),
      card: isPrivate ? OWN_CARD : random.pick(['Company card', 'Team travel']),
      expenseCode: isPrivate ? '' : `${client.slice(0, 3).toUpperCase()}-${random.int(100, 999)}`,
    };
    const journey: Journey = {
      ...{ town, client, sunday, appointments, asides: [], tickets, terms },
      trip: airline.plant([airline.holder], tickets, isPrivate ? { paidWith: OWN_CARD } : {}),
      stay: lodging.plant(lodging.addListing(town, 2), nightsBetween(tickets)),
      rides: {
        out: rides.plant('out', slotFor('out', tickets[0].flight), terms),
        home: rides.plant('home', slotFor('home', tickets[1].flight), terms),
      },
    };
    if (isPrivate) journey.stay.cardId = 'personal';
    this.journeys.push(journey);
    return journey;
  }
}
