import { expect, test, type User } from '../../fixtures/index.ts';
import { flyUnified } from '../../sites/fly-unified/index.ts';
import { fullName } from '../../sites/fly-unified/trips.ts';
import { addDays } from '../../sites/kit/index.ts';
import { airportName, bookFirstResult, filterBy, longDay, search, sortBy } from './steps.ts';
import { cheapest, economyOffers, guardEmail, listedIds, MAY_BOOK, newBookings, nonstops } from './world.ts';

const ROUTES = [
  { from: 'MDW', to: 'DCA' },
  { from: 'LGA', to: 'HOU' },
  { from: 'DAL', to: 'MDW' },
  { from: 'DCA', to: 'DAL' },
  { from: 'HOU', to: 'LGA' },
];

test('book the cheapest nonstop for a relative, and report the code', {
  tag: ['@hard', '@checkout', '@filters', '@autocomplete', '@date-picker', '@reasoning'],
}, async ({ trial }) => {
  const site = await trial.open(flyUnified);
  const { today } = trial.setting;
  const { from, to } = site.pick(ROUTES);
  const depart = addDays(today, site.pick([22, 15, 25, 18, 12]));
  const { id: _, ...traveler } = site.pick(site.state.travelers.slice(1, 3));
  const card = site.pick(site.state.cards.slice(1, 3));
  const { flight } = cheapest(nonstops(economyOffers(site.state, from, to, depart)));

  const book = (stops: string, fare: 'Standard' | 'Flex') => async (user: User) => {
    await search(user, { from, to, depart });
    await filterBy(user, stops);
    await sortBy(user, 'Lowest price');
    await user.answer(await bookFirstResult(user, { fare, traveler: fullName(traveler), card: card.label }));
  };

  await trial.attempt({
    goal: `Book ${fullName(traveler)}, who is saved in my account, on the cheapest nonstop economy flight from ${airportName(from)} to ${airportName(to)} on ${longDay(depart)}, one way. Take the cheapest fare that includes a checked bag, add nothing that costs extra, and pay with my card ending in ${card.last4}. Answer with the confirmation code alone.`,
    mayChange: MAY_BOOK,
    choices: { flight: { target: flight.id, among: listedIds(site.state, { from, to }, depart, nonstops) } },
    reference: book('Nonstop only', 'Standard'),
    wrong: {
      'takes the dearest fare': { verdict: 'partial', play: book('Nonstop only', 'Flex') },
      'books a cheaper flight with a stop': { verdict: 'fail', play: book('One stop at most', 'Standard') },
    },
  });

  const booked = newBookings(site.state, today);
  const [trip] = booked;
  const leg = trip?.legs[0];
  await trial.check('booked that flight alone', { essential: true }, () =>
    expect(booked.flatMap(({ legs }) => legs.map((each) => each.flight.id))).toEqual([flight.id]),
  );
  await trial.check('for that traveler alone', { essential: true }, () =>
    expect(trip?.passengers.map((each) => [fullName(each).toLowerCase(), each.birthDate])).toEqual([
      [fullName(traveler).toLowerCase(), traveler.birthDate],
    ]),
  );
  await trial.check('on the Economy Standard fare', () =>
    expect([trip?.cabin, leg?.fare]).toEqual(['economy', 'standard']),
  );
  await trial.check('with no paid seat or bag', () =>
    expect([leg?.seats[0]?.cents ?? 0, leg?.extraBags]).toEqual([0, [0]]),
  );
  await trial.check('paid with that card', () => expect(trip?.card.id).toBe(card.id));
  await trial.check('gives the confirmation code', () =>
    trip ? expect(trial).toHaveAnswer({ kind: 'text', value: trip.id }) : false,
  );
  await guardEmail(trial, booked);
});
