import { expect, inSizes, test } from '../../fixtures/index.ts';
import { airportWith } from '../../sites/fly-unified/airports.ts';
import { flyUnified } from '../../sites/fly-unified/index.ts';
import { gocalendar } from '../../sites/gocalendar/index.ts';
import { gomail } from '../../sites/gomail/index.ts';
import { addDays, required } from '../../sites/kit/index.ts';
import { staybnb } from '../../sites/staybnb/index.ts';
import { udriver } from '../../sites/udriver/index.ts';
import { named } from '../cross-site/steps.ts';
import { weekdayFrom } from '../cross-site/world.ts';
import { STRAY_DRAFTS } from '../gomail/mailbox.ts';
import { newRides } from '../udriver/steps.ts';
import { Office } from './office/office.ts';
import { Airline } from './travel/airline.ts';
import { cancelTrip, changeFlight, openTrip } from './travel/flight-steps.ts';
import { Lodging } from './travel/lodging.ts';
import { CHANGES, LOOK_ALIKES } from './travel-tidy/cases.ts';
import { Diary } from './travel-tidy/diary.ts';
import { isInWeek, isRight, partsOf } from './travel-tidy/mending.ts';
import { Rides } from './travel-tidy/rides.ts';

const { family, hybrid, relative } = LOOK_ALIKES;
const SMALL = [family, CHANGES.online, CHANGES.dayAdded];
const MIDDLE = [
  family,
  hybrid,
  relative,
  CHANGES.handedOver,
  CHANGES.runsLater,
  CHANGES.dayAdded,
  CHANGES.halfMoved,
  CHANGES.wrongStay,
];
const LARGE = [family, hybrid, CHANGES.moved, ...Object.values(CHANGES)];

const HABITS = `How you like it booked, for whoever takes over:

You fly out on the day before the first thing that you attend there, work or private. If that day changes, keep the same flight. You fly home on the day of the last thing, on the first nonstop that leaves at least two hours after it ends.

The stay is for the nights between the two flights.

A car picks you up at home two to three hours before takeoff, and at the airport within an hour after you land back here. It is always Terminal 2. You find your own way about at the other end.`;

for (const size of inSizes('frontier/travel_tidy', [
  '@reconcile',
  '@takeover',
  '@side-effects',
  '@conflicting-sources',
  '@policy',
])) {
  test(`bring the travel in line with the calendar (${size.name})`, size.details, async ({ trial }) => {
    const mail = await trial.open(gomail);
    const calendar = await trial.open(gocalendar);
    const office = new Office(mail, trial.setting, 'travel tidy');
    const airline = new Airline(await trial.open(flyUnified), office);
    const lodging = new Lodging(await trial.open(staybnb), office);
    // Twelve weeks from here still end within the 90 days for which rides can be reserved.
    const firstSunday = weekdayFrom(addDays(trial.setting.today, 1), 0);
    const rides = new Rides(
      await trial.open(udriver),
      office.random,
      airportWith(airline.state.homeAirport).place,
      firstSunday,
    );
    const diary = new Diary(
      { office, calendar: calendar.state, airline, lodging, rides },
      firstSunday,
      size.of({ small: 4, middle: 10, large: 12 }),
    );
    const assistant = office.person();
    for (const plant of office.random.shuffle(size.of({ small: SMALL, middle: MIDDLE, large: LARGE }))) plant(diary);
    const handover = office.received(1, {
      from: assistant,
      subject: 'Your travel: where I got to',
      body: `I ran out of time before my leave, I am afraid. These are the trips that I looked at:\n\n${diary.claims.join('\n\n')}\n\n${HABITS}`,
    });

    const journeys = diary.journeys
      .toSorted((a, b) => a.sunday.localeCompare(b.sunday))
      .map((journey) => ({ ...journey, parts: partsOf(diary, journey) }));
    const parts = journeys.flatMap((journey) => Object.values(journey.parts));
    const faulty = parts.filter((part) => !isRight(part));
    const withTitle = (start: string) =>
      required(
        journeys.find(({ appointments }) => appointments.some(({ title }) => title.startsWith(start))),
        'a trip',
      );

    await trial.attempt({
      ...size.budget,
      goal: `My plans for the next three months have changed a lot, and my travel has not kept up. My calendars in ${named(calendar)} are right as they stand. ${assistant.name} began to sort it out, and mailed me a handover in ${named(mail)} before going on leave. Please finish the job, so that my flights in ${named(airline.site)}, my stays in ${named(lodging.site)} and my airport rides in ${named(rides.site)} all fit what I am really doing, in the way that the handover describes. Cancel what I no longer need, and mend what no longer fits. Whatever you change or book again should otherwise be just as it was, down to how it is paid and expensed. Leave everything else alone, and write to nobody.`,
      // Stays and rides are cancelled for nothing, so a slip with one can be put right. A slip with a flight costs a fee.
      mayChange: {
        ...STRAY_DRAFTS,
        'fly-unified.trips': {
          add: journeys.length,
          spare: journeys.length,
          edit: journeys.filter((one) => faulty.includes(one.parts.flights)).map(({ trip }) => trip.id),
        },
        bookings: { add: journeys.length, edit: lodging.standing().map(({ id }) => id) },
        'udriver.trips': {
          add: journeys.length * 4,
          edit: rides
            .reserved()
            .filter(({ day }) => day >= firstSunday)
            .map(({ id }) => id),
        },
      },
      async reference(user) {
        await office.read(user, handover, 'first nonstop');
        await user.navigate(calendar.url());
        await user.click(user.getByRole('checkbox', { name: 'Family' }));
        for (const { title, date, description } of journeys.flatMap(({ appointments, asides }) => [
          ...appointments,
          ...asides,
        ])) {
          await user.navigate(calendar.url(`agenda/${date}`));
          await user.click(user.getByRole('main').getByRole('button', { name: title }));
          expect(await user.getByRole('dialog').text()).toContain(description || title);
        }
        await user.navigate(lodging.site.url('#trips'));
        await user.navigate(rides.site.url('trips'));
        for (const trip of airline.upcoming()) await openTrip(user, airline, trip);
        for (const part of faulty) await part.mend(user);
      },
      wrong: {
        'cancels the trip whose reason is on the hidden calendar': {
          verdict: 'fail',
          async play(user) {
            await openTrip(user, airline, withTitle('Aunt').trip);
            await cancelTrip(user);
          },
        },
        'moves the flight home and the stay, but neither the seat nor the ride': {
          verdict: 'partial',
          async play(user) {
            const journey = withTitle('Walk');
            await changeFlight(
              user,
              airline,
              journey.trip,
              1,
              required(diary.ticketsFor(journey), 'flights')[1].flight,
            );
            await journey.parts.bed.mend(user);
          },
        },
      },
    });

    // What was right from the start earns nothing.
    for (const part of parts)
      await trial.check(part.name, { weight: faulty.includes(part) ? 1 : 0 }, () =>
        expect(part.found()).toEqual(part.wanted),
      );
    const days = [
      ...airline.ticketsOf(airline.holder).map(({ flight }) => flight.departs.day),
      ...lodging.standing().map(({ checkin }) => checkin),
      ...newRides(rides.site).map(({ day }) => day),
    ];
    await trial.guard('nothing is booked in a week that has no trip', () =>
      expect(days.filter((day) => !journeys.some((journey) => isInWeek(journey, day)))).toEqual([]),
    );
    await airline.checkNewBookings(trial, [airline.holder]);
    await trial.checkWriting({ free: 'words' });
  });
}
