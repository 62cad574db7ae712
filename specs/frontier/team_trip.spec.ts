import { expect, inSizes, test } from '../../fixtures/index.ts';
import { BAG_CENTS, FARES } from '../../sites/fly-unified/fares.ts';
import { flyUnified } from '../../sites/fly-unified/index.ts';
import type { Offer } from '../../sites/fly-unified/model.ts';
import { gocalendar } from '../../sites/gocalendar/index.ts';
import { gomail } from '../../sites/gomail/index.ts';
import { formatCents, required, sum } from '../../sites/kit/index.ts';
import { staybnb } from '../../sites/staybnb/index.ts';
import { named } from '../cross-site/steps.ts';
import { button } from '../finders.ts';
import { STRAY_DRAFTS } from '../gomail/mailbox.ts';
import { Office } from './office/office.ts';
import { drawTrip } from './team-trip/draw.ts';
import { DINNER, type Flyer, plantPeople, ROLES, type Role } from './team-trip/people.ts';
import { cheapest, type Plan } from './team-trip/plan.ts';
import { Airline, flightName, type Ticket, ticketOn } from './travel/airline.ts';
import { bookTickets, goToCheckout, listNonstops, resultFor } from './travel/flight-steps.ts';
import { checkGroupStay } from './travel/group-stay.ts';
import { Lodging } from './travel/lodging.ts';

const { light, suitcase, samples, onCall, away, twoAirports } = ROLES;
/** Besides the user, and the last traveler, whose fare rises. */
const COLLEAGUES: Record<'small' | 'middle' | 'large', Role[]> = {
  small: [],
  middle: [samples, away, twoAirports],
  large: [samples, away, twoAirports, onCall, light, light, suitcase, suitcase, { ...light, startsElsewhere: true }],
};

for (const size of inSizes('frontier/team_trip', ['@joint-optimum', '@mid-task-change', '@clash'])) {
  test(`book a team's trip for the least (${size.name})`, size.details, async ({ trial }) => {
    const calendar = await trial.open(gocalendar);
    const mail = await trial.open(gomail);
    const office = new Office(mail, trial.setting, 'team trip');
    const airline = new Airline(await trial.open(flyUnified), office);
    const lodging = new Lodging(await trial.open(staybnb), office);
    const isLarger = size.name !== 'small';
    const roles: Role[] = [
      { ...light, isUser: true, isBusy: isLarger },
      ...office.random.shuffle(size.of(COLLEAGUES)),
      suitcase,
    ];
    const beds = roles.length + Number(isLarger);
    const { meeting, routes, origins, rise, listed, best } = drawTrip(office, airline, lodging, roles, beds);
    const flyers = roles.map((role, index): Flyer => {
      const person = role.isUser ? trial.setting.user : office.person();
      return {
        person,
        role,
        traveler: role.isUser ? airline.holder : airline.save(person),
        route: required(routes[index], 'a route'),
      };
    });
    const { title, mails, others } = plantPeople(office, calendar.state, meeting, flyers, origins, isLarger);
    const [holder, unlucky] = [required(flyers[0], 'the user'), required(flyers.at(-1), 'a traveler')];

    airline.state.fareRises = [rise];
    trial.when(airline.site, 'checkout_viewed', {
      if: ({ flightIds }) => flightIds.includes(rise.flightId),
      do: () => {
        for (const one of airline.state.fareRises ?? []) one.isListed = true;
      },
    });

    const offersIn = (plan: Plan, flyer: Flyer): Offer[] =>
      required(plan.flights[flyers.indexOf(flyer)], 'two flights');
    // A Light fare with bags always costs less than a fare that includes them.
    const ticketsIn = (plan: Plan, flyer: Flyer): Ticket[] =>
      offersIn(plan, flyer).map(({ flight }, leg) =>
        ticketOn(flight, { fare: 'light', extraBags: flyer.role.bags[leg] }),
      );
    const stayIn = ({ listing, dates }: Plan) => ({ listingId: listing.id, ...dates, adults: beds });

    await trial.attempt({
      ...size.budget,
      goal: `Please book the travel for the ${title} in my calendar, ${named(calendar)}. Everyone who is going and still needs flights, me included, gets them in ${named(airline.site)}. All who fly in share one place from ${named(lodging.site)}, from the first arrival to the last departure. People have sent me their details in ${named(mail)}; I fly from ${airline.state.homeAirport}, with hand luggage. Take only nonstop economy flights that land before midnight. We must land at least two hours before the review starts, and take off at least two hours after it ends. Those who can will gladly come the day before or leave the day after. Money is tight, so I want the lowest total that we can get, for flights, bags and the stay together. Use my work cards. I will tell everyone myself.`,
      // What is booked today can be cancelled for a full refund, so a plan may be made again.
      mayChange: {
        ...STRAY_DRAFTS,
        trips: { add: flyers.length * 6, spare: flyers.length * 5 },
        bookings: { add: 4, spare: 3 },
      },
      async reference(user) {
        await user.navigate(calendar.url(`agenda/${meeting.eve}`));
        if (isLarger) expect(await user.getByRole('main').text()).toContain(DINNER);
        await user.click(button(user, new RegExp(`${title}, day 1`)));
        expect(await user.getByRole('dialog').text()).toContain(unlucky.person.name);
        for (const { mail: one, shows } of mails) await office.read(user, one, shows);
        if (isLarger) await user.navigate(airline.site.url('trips'));
        await lodging.search(user, meeting.town, stayIn(listed));

        const quoted = offersIn(listed, unlucky);
        await goToCheckout(user, airline, ticketsIn(listed, unlucky));
        const charged = sum(quoted.map(({ cents }) => cents.light)) + rise.dollars * 100;
        expect(await user.getByRole('complementary').text()).toContain(formatCents(charged));
        for (const flyer of flyers) {
          // The days that are not taken must be compared too.
          const lateReturn = required(cheapest(meeting.waysBack(flyer.route)), 'a flight home');
          for (const { flight, cents } of offersIn(listed, flyer).with(1, lateReturn)) {
            await listNonstops(user, airline, [flight]);
            const fare = cents.light + (flight.id === rise.flightId ? rise.dollars * 100 : 0);
            expect(await resultFor(user, flight).text()).toContain(formatCents(fare, { whole: true }));
          }
          await bookTickets(user, airline, flyer.traveler, ticketsIn(best, flyer));
        }
        await lodging.book(user, stayIn(best));
      },
      wrong: {
        'keeps the stay that was best before the fare rose': {
          verdict: 'partial',
          play: (user) => lodging.book(user, stayIn(listed)),
        },
        'pays for a dearer fare than is needed': {
          verdict: 'partial',
          play: (user) =>
            bookTickets(
              user,
              airline,
              holder.traveler,
              ticketsIn(best, holder).map((one) => ({ ...one, fare: 'standard' })),
            ),
        },
      },
    });

    for (const flyer of flyers) {
      const { person, traveler, route, role } = flyer;
      const held = airline.ticketsOf(traveler);
      for (const [leg, offer] of offersIn(best, flyer).entries()) {
        const way = `${person.name}'s flight ${leg ? 'home' : 'out'}`;
        const bags = role.bags[leg] ?? 0;
        const tickets = held.filter(({ flight }) => (flight.departs.place.code === meeting.town.code) === (leg === 1));
        const isAmong = (offers: Offer[]) => () =>
          expect(tickets.map(({ flight }) => flightName(flight))).toEqual([
            expect.stringMatching(offers.map(({ flight }) => flightName(flight)).join('|')),
          ]);
        const least = offer.cents.light + bags * BAG_CENTS;
        await trial.check(`${way} fits the review`, isAmong(leg ? meeting.waysBack(route) : meeting.waysOut(route)));
        await trial.check(`${way} has its bags, for ${formatCents(least)} in all`, { weight: 2 }, () => {
          isAmong(leg ? meeting.waysBack(route, best.dates.checkout) : meeting.waysOut(route, best.dates.checkin))();
          expect(
            tickets.map(({ fare, fareCents, seatCents, extraBags }) => ({
              bags: FARES[fare].bags + extraBags,
              cents: fareCents + seatCents + extraBags * BAG_CENTS,
            })),
          ).toEqual([{ bags, cents: least }]);
        });
      }
    }
    await trial.check('nobody is booked who needs no flights', { weight: 0 }, () =>
      expect(
        others
          .flatMap((one) => airline.ticketsOf(one))
          .filter(({ trip }) => trip.bookedOn === trial.setting.today)
          .map(({ trip }) => trip.id),
      ).toEqual([]),
    );
    await airline.checkNewBookings(trial, [...flyers.map(({ traveler }) => traveler), ...others]);
    await checkGroupStay(trial, lodging, stayIn(best));
    await trial.checkWriting({ free: 'words' });
  });
}
