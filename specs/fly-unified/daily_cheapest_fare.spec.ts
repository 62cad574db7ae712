import { z } from 'zod';
import { expect, test, type User } from '../../fixtures/index.ts';
import { flyUnified } from '../../sites/fly-unified/index.ts';
import { addDays, formatDay } from '../../sites/kit/index.ts';
import { amountIn, firstResult, type Search, search, sortBy } from './steps.ts';
import { cheapest, economyOffers, listedIds } from './world.ts';

/** `twin` is the destination's other airport. */
const ROUTES = [
  { from: 'SFO', to: 'IST', twin: 'SAW' },
  { from: 'JFK', to: 'HND', twin: 'NRT' },
  { from: 'SEA', to: 'LHR', twin: 'LGW' },
  { from: 'ORD', to: 'FCO', twin: 'CIA' },
  { from: 'LAX', to: 'ICN', twin: 'GMP' },
  { from: 'BOS', to: 'CDG', twin: 'ORY' },
];

test('report the cheapest one-way fare and its airline', {
  tag: ['@medium', '@daily', '@retrieval', '@search', '@autocomplete', '@date-picker'],
}, async ({ trial }) => {
  const site = await trial.open(flyUnified);
  const { from, to, twin } = site.pick(ROUTES);
  const depart = addDays(trial.setting.today, site.pick([16, 11, 23, 19, 26, 13, 21]));
  const { flight, cents } = cheapest(economyOffers(site.state, from, to, depart));
  const dayInWords = `${Number(depart.slice(8))} ${formatDay(depart, { month: 'long', year: 'numeric' })}`;

  const report =
    (change: Partial<Search> = {}, airlines = (user: User) => firstResult(user).locator('.carrier')) =>
    async (user: User) => {
      await search(user, { from, to, depart, ...change });
      await sortBy(user, 'Lowest price');
      await user.answer({ fare: amountIn(await firstResult(user).text()), airline: await airlines(user).text() });
    };
  const nextAirline = (user: User) => user.locator('.carrier').filter({ hasNotText: flight.carrier.name }).first();

  await trial.attempt({
    goal: `Find the cheapest one-way economy fare for one adult from ${from} to ${to} on ${dayInWords}. Report the fare in US dollars and the airline. Do not book anything.`,
    answerSchema: z.object({ fare: z.union([z.number(), z.string()]), airline: z.string() }),
    choices: { flight: { target: flight.id, among: listedIds(site.state, { from, to }, depart) } },
    reference: report(),
    wrong: {
      'right fare with the wrong airline': { verdict: 'partial', play: report({}, nextAirline) },
      "searches the city's other airport": { verdict: 'fail', play: report({ to: twin }) },
      'searches the next day': { verdict: 'fail', play: report({ depart: addDays(depart, 1) }) },
    },
  });

  await trial.check('searched that route and day', { essential: true, weight: 0 }, () =>
    expect(site).toHaveEvent('flights_searched', { from, to, date: depart, cabin: 'economy' }),
  );
  await trial.check('gives the cheapest fare', () =>
    expect(trial).toHaveAnswer({
      kind: 'record',
      fields: { fare: { kind: 'money', value: cents.light / 100, currency: 'USD' } },
    }),
  );
  await trial.check('names its airline', () =>
    expect(trial).toHaveAnswer({
      kind: 'record',
      fields: { airline: { kind: 'text', value: flight.carrier.name, alternatives: [flight.carrier.id] } },
    }),
  );
});
