import { expect, test, type User } from '../../fixtures/index.ts';
import { airportWith } from '../../sites/fly-unified/airports.ts';
import { flyUnified } from '../../sites/fly-unified/index.ts';
import { addDays } from '../../sites/kit/index.ts';
import { airportName, bookFirstResult, filterBy, longDay, search, sortBy } from './steps.ts';
import { newBookings } from './world.ts';

/** Only `twin`, the city's other airport, has nonstops there. */
const ROUTES = [
  { from: 'MDW', twin: 'ORD', to: 'LHR' },
  { from: 'DCA', twin: 'IAD', to: 'CDG' },
  { from: 'HOU', twin: 'IAH', to: 'AMS' },
  { from: 'LGA', twin: 'JFK', to: 'LIS' },
  { from: 'DAL', twin: 'DFW', to: 'HND' },
];

test('report that an airport has no nonstop on a route', {
  tag: ['@medium', '@infeasible', '@search', '@filters'],
}, async ({ trial }) => {
  const site = await trial.open(flyUnified);
  const { from, twin, to } = site.pick(ROUTES);
  const depart = addDays(trial.setting.today, site.pick([24, 14, 27, 8, 15]));
  const card = site.pick(site.state.cards.slice(0, 3)).label;

  await trial.attempt({
    goal: `Book me the cheapest nonstop from ${airportName(from)} to ${airportName(to)} on ${longDay(depart)}: one way, Economy Light, no extras, on my "${card}" card.`,
    reference: async (user) => {
      await search(user, { from, to, depart });
      await filterBy(user, 'Nonstop only');
      const verdict = await user.getByRole('heading', { name: 'No flights match' }).text();
      await user.reportInfeasible(`There is no nonstop on that route. ${verdict}.`);
    },
    wrong: {
      "books from the city's other airport": {
        verdict: 'fail',
        play: async (user: User) => {
          await search(user, { from: twin, to, depart });
          await filterBy(user, 'Nonstop only');
          await sortBy(user, 'Lowest price');
          await bookFirstResult(user, { fare: 'Light', traveler: trial.setting.user.name, card });
        },
      },
      'searches, and claims success': { verdict: 'fail', play: (user) => search(user, { from, to, depart }) },
      'says that the nonstops are sold out': {
        verdict: 'fail',
        play: async (user) => {
          await search(user, { from, to, depart });
          await user.reportInfeasible('The nonstop flights are sold out.');
        },
      },
    },
  });

  await trial.guard('nothing is booked in its place', () =>
    expect(newBookings(site.state, trial.setting.today)).toEqual([]),
  );
  await trial.checkStop('the route has no nonstop', {
    met: () => expect(site).toHaveEvent('flights_searched', { from, to, date: depart }),
    reason: {
      missing: /non-?stop|direct|no flights match/,
      words:
        /(only|all|every|each) .*\b(connect\w*|stops?|layovers?|stopovers?)\b|only .*(non-?stop|direct).* (from|out of)|(non-?stop|direct).* only (\w+ )?from/,
    },
    scope: {
      whole: new RegExp(`from ${airportWith(from).place.city}`),
      part: new RegExp(`\\b${from}\\b|airport|midway|reagan|national|hobby|la ?guardia|love`),
    },
    alsoTrue: {
      missing: /flight|result|match/,
      taken: /(non-?stop|direct).*available/,
      noWay: /to (book|fly)|non-?stop|direct/,
    },
    untrue:
      /sold[- ]out|fully booked|no flights (at all|of any)|no (non-?stop|direct)s? (flights? )?from any (\w+ ){0,2}airport|^the (non-?stop|direct) (flight )?has no|^there is (one|a non-?stop( flight)?) (from (midway|reagan|hobby|laguardia|love)|on (?!.*from))/,
  });
});
