import type { User } from '../../../fixtures/index.ts';
import { FARES } from '../../../sites/fly-unified/fares.ts';
import type { PassengerDetails, Trip } from '../../../sites/fly-unified/model.ts';
import type { Mail } from '../../../sites/gomail/model.ts';
import { addDays, type Person, sum } from '../../../sites/kit/index.ts';
import { weekdayFrom } from '../../cross-site/world.ts';
import type { Office } from '../office/office.ts';
import { type Airline, type Ticket, ticketOn } from '../travel/airline.ts';
import { ORIGINS, TOWNS, type Town } from '../travel/towns.ts';

const NIGHTS = 3;
const SUBJECTS = ['The new dates', 'About the offsite', 'My flights', 'New plan', 'Offsite, again', 'The move'];

export interface Member {
  person: Person;
  traveler: PassengerDetails;
  /** The flights that they must hold at the end. */
  needs: Ticket[];
  comes: boolean;
  needsBed: boolean;
}

/** The people of the offsite, what was booked for them, and what has to be done about it. */
export class Team {
  readonly office: Office;
  readonly airline: Airline;
  readonly town: Town;
  /** The days of arrival and of departure, before and after the move. */
  readonly was: { checkin: string; checkout: string };
  readonly now: { checkin: string; checkout: string };
  readonly shift: number;
  readonly members: Member[] = [];
  readonly trips: Trip[] = [];
  readonly mails: { mail: Mail; shows: string }[] = [];
  readonly chores: ((user: User) => Promise<void>)[] = [];
  /** What the fares' terms must keep, at the least. */
  feesCents = 0;

  constructor(office: Office, airline: Airline) {
    this.office = office;
    this.airline = airline;
    this.town = office.random.vary(TOWNS);
    this.shift = office.random.pick([8, 15, 22]);
    const monday = weekdayFrom(addDays(office.setting.today, 14), 1);
    this.was = { checkin: monday, checkout: addDays(monday, NIGHTS) };
    this.now = { checkin: addDays(monday, this.shift), checkout: addDays(monday, this.shift + NIGHTS) };
  }

  join(traits: Partial<Member> = {}): Member {
    const person = traits.person ?? this.office.person();
    const traveler = traits.traveler ?? this.airline.save(person);
    const member = { person, traveler, needs: [], comes: true, needsBed: traits.comes ?? true, ...traits };
    this.members.push(member);
    return member;
  }

  origin(): string {
    const isServed = (code: string): boolean =>
      this.airline.nonstops(code, this.town.code, this.was.checkin).length > 0;
    return this.office.random.pick(ORIGINS.filter(isServed));
  }

  /** On the old days: out in the morning, and home in the afternoon or the evening. */
  roundTrip(from: string, out: Partial<Ticket> = {}, back = out, homeOn = this.was.checkout): [Ticket, Ticket] {
    const { airline, office, town, was } = this;
    const there = office.random.pick(airline.nonstops(from, town.code, was.checkin).slice(0, 2));
    const home = office.random.pick(airline.nonstops(town.code, from, homeOn).slice(2, 4));
    return [ticketOn(there.flight, out), ticketOn(home.flight, back)];
  }

  /** The same flights on the new days. */
  moved([out, back]: [Ticket, Ticket], homeOn = this.now.checkout): [Ticket, Ticket] {
    const on = (ticket: Ticket, day: string): Ticket =>
      ticketOn(this.airline.offerOf(ticket.flight, day).flight, ticket);
    return [on(out, this.now.checkin), on(back, homeOn)];
  }

  book(members: Member[], tickets: Ticket[]): Trip {
    const trip = this.airline.plant(
      members.map(({ traveler }) => traveler),
      tickets,
    );
    this.trips.push(trip);
    return trip;
  }

  /** Counts what it costs to change these tickets, or to give them up. A Light fare is lost either way. */
  pays(fee: 'changeCents' | 'cancelCents', tickets: Ticket[]): void {
    this.feesCents += sum(
      tickets.map(({ fare, flight }) => FARES[fare][fee] ?? this.airline.offerOf(flight).cents[fare]),
    );
  }

  /** `shows` is the part of the mail that matters. */
  hears(
    from: Person,
    body: string,
    shows: string,
    daysAgo = this.office.random.int(2, 3),
    subject = this.office.random.pick(SUBJECTS),
  ): void {
    this.mails.push({ mail: this.office.received(daysAgo, { from, subject, body }), shows });
  }
}
