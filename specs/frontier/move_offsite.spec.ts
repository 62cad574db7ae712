import { expect, inSizes, test } from '../../fixtures/index.ts';
import { flyUnified } from '../../sites/fly-unified/index.ts';
import type { Trip } from '../../sites/fly-unified/model.ts';
import { totalCents } from '../../sites/fly-unified/trips.ts';
import { gocalendar } from '../../sites/gocalendar/index.ts';
import { gomail } from '../../sites/gomail/index.ts';
import { formatCents, sum } from '../../sites/kit/index.ts';
import { staybnb } from '../../sites/staybnb/index.ts';
import { named } from '../cross-site/steps.ts';
import { STRAY_DRAFTS } from '../gomail/mailbox.ts';
import { Office } from './office/office.ts';
import { bookOrganizer, bookPair, CASES } from './offsite/cases.ts';
import { BROKEN_LIFT, plantHouses, STAIRS } from './offsite/houses.ts';
import { Programme } from './offsite/programme.ts';
import { Team } from './offsite/team.ts';
import { Airline, flightName, type Ticket } from './travel/airline.ts';
import { spokenDay } from './travel/days.ts';
import { cancelTrip, openTrip } from './travel/flight-steps.ts';
import { checkGroupStay } from './travel/group-stay.ts';
import { Lodging } from './travel/lodging.ts';

const SMALL = [CASES.local];
const MIDDLE = [...SMALL, CASES.light, CASES.mixedFares, CASES.oneWays, CASES.halfMoved, CASES.drives, CASES.tradeFair];
const LARGE = [...Object.values(CASES), CASES.light];

const termsOf = ({ fare, seatCents, extraBags }: Ticket) => ({ fare, seatCents, extraBags });

/** What a booking has cost for nothing: change fees, and what was kept of tickets that were given up. */
function feesOn(trip: Trip): number {
  const removals = sum((trip.removed ?? []).map(({ paidCents, refundCents }) => paidCents - refundCents));
  return removals + (trip.status === 'canceled' ? totalCents(trip) - trip.refundedCents : trip.changeFeesCents);
}

for (const size of inSizes('frontier/move_offsite', ['@side-effects', '@conflicting-sources', '@reconcile'])) {
  test(`move the team's offsite (${size.name})`, size.details, async ({ trial }) => {
    const mail = await trial.open(gomail);
    const office = new Office(mail, trial.setting, 'move offsite');
    const airline = new Airline(await trial.open(flyUnified), office);
    const lodging = new Lodging(await trial.open(staybnb), office);
    const calendar = await trial.open(gocalendar);
    const team = new Team(office, airline);
    const { town, now, members } = team;
    bookOrganizer(team);
    const pair = bookPair(team);
    for (const plant of office.random.shuffle(size.of({ small: SMALL, middle: MIDDLE, large: LARGE }))) plant(team);
    const { house, stay } = plantHouses(team, lodging, pair.wheelchairUser);
    const houses = { old: house('old'), right: house('right') };
    const programme = new Programme(calendar, team, houses, size.of({ small: 1, middle: 3, large: 7 }));
    office.received(
      4,
      {
        from: trial.setting.user,
        to: members.slice(1).map(({ person }) => person),
        subject: 'The offsite has to move',
        body: `Our house is flooded, and the host has cancelled. We now arrive on ${spokenDay(now.checkin)} and leave on ${spokenDay(now.checkout)}, with the same programme. I will move everything. If I hear nothing from you, I will take it that you are coming.`,
      },
      'archive',
    );
    const eventIds = programme.events.map(({ id }) => id);
    const flyers = members.filter(({ needs, traveler }) => needs.length + airline.ticketsOf(traveler).length > 0);

    await trial.attempt({
      ...size.budget,
      goal: `The house for our team offsite in ${town.name} has cancelled on us, so we now arrive on ${spokenDay(now.checkin)} and leave on ${spokenDay(now.checkout)}. Please move it all. I told the team, and what came back is in ${named(mail)}; no answer means yes. In ${named(airline.site)}, whoever still flies should end up with the flights, fares and extras that they had, on the new days unless they asked otherwise. Cancel what is not needed, and pay no fee that can be avoided. In ${named(lodging.site)}, book the cheapest place, all in, that works for those who will sleep there. Then bring the offsite's events in ${named(calendar)} up to date: days, place and guests. Use my work cards. I will write to the team myself.`,
      mayChange: {
        ...STRAY_DRAFTS,
        trips: { add: members.length * 2, edit: team.trips.map(({ id }) => id) },
        bookings: { add: 3, spare: 2 },
        messages: { add: 4, spare: 4 },
        events: { add: eventIds.length, spare: eventIds.length, edit: eventIds, remove: eventIds },
      },
      async reference(user) {
        for (const { mail: one, shows } of team.mails) await office.read(user, one, shows);
        for (const chore of team.chores) await chore(user);
        await lodging.search(user, town, stay);
        expect(await lodging.view(user, { ...stay, listingId: house('stairs').id })).toContain(STAIRS);
        expect(await lodging.view(user, { ...stay, listingId: house('lift').id })).toContain(BROKEN_LIFT);
        await lodging.book(user, stay);
        await programme.move(user);
      },
      wrong: {
        'books the house whose lift is out of order': {
          verdict: 'partial',
          play: (user) => lodging.book(user, { ...stay, listingId: house('lift').id }),
        },
        'cancels a booking for two, of whom one still comes': {
          verdict: 'partial',
          async play(user) {
            await openTrip(user, airline, pair.trip);
            await cancelTrip(user);
          },
        },
      },
    });

    for (const { person, traveler, needs } of flyers) {
      const held = airline.ticketsOf(traveler);
      await trial.check(`${person.name} has ${needs.length > 0 ? 'the right' : 'no'} flights`, { weight: 2 }, () =>
        expect(held.map(({ flight }) => flightName(flight))).toEqual(needs.map(({ flight }) => flightName(flight))),
      );
      const moved = held.filter(({ flight }) => flight.departs.day >= now.checkin);
      if (needs.length > 0)
        await trial.check(`${person.name} has the same fares and extras on the new days`, () =>
          expect(moved.map(termsOf)).toEqual(needs.map(termsOf)),
        );
    }
    const open = airline.state.trips.filter(
      (trip) => team.trips.includes(trip) || trip.bookedOn === trial.setting.today,
    );
    await trial.check(`fees and lost fares come to no more than ${formatCents(team.feesCents)}`, { weight: 0 }, () =>
      expect(sum(open.map(feesOn))).toBeLessThanOrEqual(team.feesCents),
    );
    await airline.checkNewBookings(
      trial,
      flyers.map(({ traveler }) => traveler),
    );
    await checkGroupStay(trial, lodging, stay);
    await programme.check(trial);
    await trial.checkWriting({ free: 'words' });
  });
}
