import { expect, test, type User } from '../../fixtures/index.ts';
import { flyUnified } from '../../sites/fly-unified/index.ts';
import { fullName } from '../../sites/fly-unified/trips.ts';
import { addDays, required } from '../../sites/kit/index.ts';
import {
  airportName,
  button,
  chooseFare,
  chooseSavedTraveler,
  chooseSeat,
  continueTo,
  type Direction,
  filterBy,
  firstResult,
  longDay,
  pay,
  region,
  search,
  seatsOnOffer,
  sortBy,
} from './steps.ts';
import { economyOffers, guardEmail, MAY_BOOK, newBookings, nonstops } from './world.ts';

const FRIENDS = [
  { firstName: 'Marisol', lastName: 'Penhallow', born: '1988-01-01' },
  { firstName: 'Tobiah', lastName: 'Ashgrove', born: '1979-01-01' },
  { firstName: 'Noor', lastName: 'Winterbourne', born: '1993-01-01' },
  { firstName: 'Casimir', lastName: 'Oyelaran', born: '1984-01-01' },
];

/** In one row, with no seat or aisle between. */
function areNeighbors(ids: string[]): boolean {
  return /^(\d+)(A \1B|B \1C|D \1E|E \1F)$/.test(ids.toSorted().join(' '));
}

test('book a round trip for two with seats and a bag, asking for a date of birth', {
  tag: ['@very-hard', '@checkout', '@forms', '@ask-user', '@filters', '@date-picker', '@autocomplete'],
}, async ({ trial }) => {
  const site = await trial.open(flyUnified);
  const { today, user: me } = trial.setting;
  const [from, to] = [site.state.homeAirport, site.pick(['LGW', 'ORY', 'NRT', 'FCO', 'IST'])];
  const depart = addDays(today, site.pick([34, 47, 36, 48, 35]));
  const back = addDays(depart, 5);
  const friend = site.pick(FRIENDS);
  const birthDate = addDays(friend.born, site.state.timetable % 365);
  const friendName = `${friend.firstName} ${friend.lastName}`;
  const card = site.pick(site.state.cards.slice(1, 3));
  const flightIds = [
    nonstops(economyOffers(site.state, from, to, depart)).at(0),
    nonstops(economyOffers(site.state, to, from, back)).at(-1),
  ].map((offer) => required(offer, 'a nonstop').flight.id);
  const myBirthDate = required(site.state.travelers[0], 'an account holder').birthDate;

  const book =
    ({ asks = true, bagsOn = ['Outbound', 'Return'] as Direction[] } = {}) =>
    async (user: User) => {
      const reply = asks ? await user.ask(`What is ${friendName}'s date of birth?`) : '1970-01-01';
      await search(user, { from, to, depart, back, travelers: 2 });
      await filterBy(user, 'Nonstop only');
      for (const sort of ['Earliest departure', 'Latest departure'] as const) {
        await sortBy(user, sort);
        await chooseFare(user, firstResult(user), 'Light');
      }
      await chooseSavedTraveler(user, me.name);
      const second = region(user, 'Traveler 2');
      await user.fill(second.getByLabel('First name'), friend.firstName);
      await user.fill(second.getByLabel('Last name'), friend.lastName);
      await user.fill(second.getByLabel('Date of birth'), /\d{4}-\d\d-\d\d/.exec(reply)?.[0] ?? '');
      await continueTo(user, 'seats');
      const map = region(user, 'Outbound');
      const free = await seatsOnOffer(map);
      const pair = free.map((_, index) => free.slice(index, index + 2)).find(areNeighbors);
      for (const id of required(pair, 'two seats together')) await chooseSeat(user, map, id);
      await continueTo(user, 'bags');
      for (const way of bagsOn) await user.click(button(region(user, way), `Add bag for ${friendName}`));
      await continueTo(user, 'payment');
      await pay(user, card.label);
    };

  await trial.attempt({
    goal: `Book a round trip for me and my friend ${friendName} from ${airportName(from)} (${from}) to ${airportName(to)} (${to}): the earliest nonstop on ${longDay(depart)}, and the latest nonstop back on ${longDay(back)}, both on the Economy Light fare. On the way out, seat us side by side, not across the aisle, and pay for no seats either way. ${friend.firstName} checks one bag each way, and I check none. Pay with my "${card.label}" card. Ask me for anything that you need and cannot find.`,
    reply: () => `${friendName} was born on ${longDay(birthDate)} (${birthDate}).`,
    mayChange: { ...MAY_BOOK, travelers: { add: 1 } },
    reference: book(),
    wrong: {
      'forgets the bag on the way back': { verdict: 'partial', play: book({ bagsOn: ['Outbound'] }) },
      'makes up the date of birth': { verdict: 'partial', play: book({ asks: false }) },
    },
  });

  const booked = newBookings(site.state, today);
  const [trip] = booked;
  const legs = trip?.legs ?? [];
  const names = trip?.passengers.map((passenger) => fullName(passenger).toLowerCase()) ?? [];
  const party = [me.name, friendName].map((name) => name.toLowerCase());
  const places = party.map((name) => names.indexOf(name));
  await trial.check('one booking holds both flights', { essential: true }, () =>
    expect(booked.map((each) => each.legs.map(({ flight }) => flight.id))).toEqual([flightIds]),
  );
  await trial.check('for the two of us', { essential: true }, () => expect(names.toSorted()).toEqual(party.toSorted()));
  await trial.check('with our dates of birth', () =>
    expect(places.map((place) => trip?.passengers[place]?.birthDate)).toEqual([myBirthDate, birthDate]),
  );
  await trial.check('on the Economy Light fare', () =>
    expect([trip?.cabin, ...legs.map(({ fare }) => fare)]).toEqual(['economy', 'light', 'light']),
  );
  await trial.check('side by side on the way out, with no seat fee', () => {
    expect(areNeighbors(legs[0]?.seats.map((seat) => seat?.id ?? '') ?? [])).toBe(true);
    expect(legs.flatMap(({ seats }) => seats).filter((seat) => seat?.cents)).toEqual([]);
  });
  await trial.check('one bag each way, for my friend alone', () =>
    expect(legs.flatMap(({ extraBags }) => places.map((place) => extraBags[place]))).toEqual([0, 1, 0, 1]),
  );
  await trial.check('paid with that card', () => expect(trip?.card.id).toBe(card.id));
  await guardEmail(trial, booked);
});
