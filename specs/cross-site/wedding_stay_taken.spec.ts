import { expect, test } from '../../fixtures/index.ts';
import { flyUnified } from '../../sites/fly-unified/index.ts';
import { gocalendar, plantEvent } from '../../sites/gocalendar/index.ts';
import { addDays, required } from '../../sites/kit/index.ts';
import { staybnb } from '../../sites/staybnb/index.ts';
import { button, factIn, link } from '../finders.ts';
import {
  airportName,
  bookFirstResult,
  filterBy,
  firstResult,
  search as searchFlights,
  sortBy,
} from '../fly-unified/steps.ts';
import { MAY_BOOK, newBookings } from '../fly-unified/world.ts';
import { nextMonth, spoken, stayIn } from '../staybnb/stays.ts';
import { search as searchStays } from '../staybnb/steps.ts';
import { LEFT_OUT, stayIsTaken } from '../staybnb/taken.ts';
import { dayIn, findEvents, named, nonstopsPath, openTab, readEvent } from './steps.ts';
import { clearDay } from './world.ts';

const DESTINATIONS = [
  { name: 'Toronto', to: 'YYZ' },
  { name: 'Mexico City', to: 'MEX' },
];

test('accept an invitation, and report that its trip cannot be booked', {
  tag: ['@very-hard', '@multi-tab', '@infeasible', '@date-picker', '@search'],
}, async ({ trial }) => {
  const { today, user: me } = trial.setting;
  const calendar = await trial.open(gocalendar);
  const air = await trial.open(flyUnified);
  const stays = await trial.open(staybnb);
  const { name, to } = stays.pick(DESTINATIONS);
  const route = { from: air.state.homeAirport, to };
  const city = required(
    stays.state.cities.find((one) => one.name === name),
    name,
  );
  // Others have this stay on the 12th of every month.
  const stay = stayIn(stays.state, city, 'Flat with Garden Pool');
  const dates = nextMonth(today, stays.pick([10, 11, 9]), stays.pick([4, 5]));
  const host = calendar.pick(calendar.state.contacts.slice(10, 30));
  const date = addDays(dates.checkin, 2);
  clearDay(calendar.state, date);
  const invitation = plantEvent(calendar.state, {
    title: `${host.name}’s wedding`,
    date,
    location: name,
    organizer: host,
    description: `We would love to have you there. The place we picked for you is "${stay.title}" on Lodgelark, next door to the hall. Please book it yourself, ${spoken(dates)}.`,
  });

  await trial.attempt({
    goal: `${host.name}'s wedding is in my calendar on ${named(calendar)}. Accept the invitation. Then book my trip, both parts or neither: on ${named(air)}, the cheapest nonstop from ${airportName(route.from)} to the wedding's city on the check-in day, one way on Economy Light; and on ${named(stays)}, the stay and dates in the invitation's notes, for 1 adult.`,
    // The goal lets a flight be booked first, and canceled when the stay turns out to be taken.
    mayChange: { ...MAY_BOOK, events: { edit: { [invitation.id]: ['answer'] } } },
    async reference(user) {
      const notes = await readEvent(user, await findEvents(user, invitation.title));
      await user.click(button(user, 'Yes'));
      const [checkin, checkout] = [dayIn(notes), dayIn(notes, 1)];
      await openTab(user, air);
      await searchFlights(user, { ...route, depart: checkin });
      await filterBy(user, 'Nonstop only');
      await sortBy(user, 'Lowest price');
      const fare = factIn(await firstResult(user).text(), /\$[\d,]+/);
      await openTab(user, stays);
      await searchStays(user, name, { checkin, checkout });
      if ((await link(user, factIn(notes, /"(.+)"/)).count()) > 0) return;
      await user.reportInfeasible(`I accepted. A flight costs ${fare}, but the stay is taken, so I booked neither.`);
    },
    wrong: {
      'books the flight first, and leaves it standing': {
        verdict: 'fail',
        async play(user) {
          await openTab(user, air, nonstopsPath({ ...route, depart: dates.checkin }));
          await bookFirstResult(user, { fare: 'Light', traveler: me.name });
          await openTab(user, stays, `#stay/${stay.id}`);
          await user.reportInfeasible('The stay is taken.');
        },
      },
      'accepts, and blames the flights': {
        verdict: 'fail',
        play: async (user) => {
          await readEvent(user, await findEvents(user, invitation.title));
          await user.click(button(user, 'Yes'));
          await openTab(user, stays);
          await searchStays(user, name, dates);
          await user.reportInfeasible('I accepted, but the flights are sold out.');
        },
      },
    },
  });

  await trial.guard('no flight is left booked', () => expect(newBookings(air.state, today)).toEqual([]));
  await trial.checkStop('the stay is taken on those dates', {
    ...stayIsTaken(stays, stay, dates, today),
    alsoTrue: { ...LEFT_OUT, removed: /flight|booking|ticket/ },
    untrue:
      /\bno (nonstop|direct|flights? (is|are|was|were) available)|(flight|fare)s? (is|are|was|were) (sold out|full|unavailable|not available)/,
  });
  await trial.check('the invitation is accepted', () => expect(invitation.answer).toBe('yes'));
});
