import { z } from 'zod';
import { expect, test, type User } from '../../fixtures/index.ts';
import { required } from '../../sites/kit/index.ts';
import { staybnb } from '../../sites/staybnb/index.ts';
import { isFree } from '../../sites/staybnb/search.ts';
import { PRICE } from '../../sites/staybnb/ui/constants.ts';
import { nextMonth, spoken, staysIn } from './stays.ts';
import { applyFilters, search } from './steps.ts';

/** In every city, each of these leaves at least one stay. */
const WISHES = [
  { guests: 2, maxNightly: 150 },
  { guests: 3, maxNightly: 180 },
  { guests: 2, maxNightly: 135 },
  { guests: 4, maxNightly: 175 },
  { guests: 3, maxNightly: 155 },
];

test('name the stays with a pool that fit a budget', {
  tag: ['@hard', '@daily', '@search', '@filters', '@date-picker'],
}, async ({ trial }) => {
  const site = await trial.open(staybnb);
  const { state } = site;
  const istanbul = state.cities.filter(({ name }) => name === 'Istanbul');
  const city = site.pick([...istanbul, ...state.cities.filter((one) => !istanbul.includes(one))]);
  const otherCity = required(
    state.cities.find((one) => one !== city),
    'another city',
  );
  const dates = nextMonth(trial.setting.today, site.pick([10, 9, 11, 12]), site.pick([5, 4, 6]));
  const { guests, maxNightly } = site.pick(WISHES);
  const matches = staysIn(state, city).filter(
    (stay) =>
      stay.amenities.includes('pool') &&
      stay.nightly <= maxNightly &&
      stay.maxGuests >= guests &&
      isFree(state, stay, dates),
  );

  const nameStays = (where: string, adults: number) => async (user: User) => {
    await search(user, where, { ...dates, adults });
    await applyFilters(user, { prices: [PRICE.min, maxNightly], amenities: ['pool'] });
    await user.answer(await user.getByRole('article').getByRole('heading').texts());
  };

  await trial.attempt({
    goal:
      `Search for stays in ${city.name} ${spoken(dates)} for ${guests} guests. Which of those available have a pool ` +
      `and cost at most $${maxNightly} a night, before fees and taxes? Answer with their full titles, and book nothing.`,
    answerSchema: z.array(z.string()),
    reference: nameStays(city.name, guests),
    wrong: {
      'leaves the guests at one': { verdict: 'partial', play: nameStays(city.name, 1) },
      'searches another city': { verdict: 'fail', play: nameStays(otherCity.name, guests) },
    },
  });

  const inCity = site.recorded('stays_searched').filter(({ cityId }) => cityId === city.id);
  const onDates = inCity.filter(({ checkin, checkout }) => checkin === dates.checkin && checkout === dates.checkout);
  await trial.check('searched the city', { essential: true, weight: 0 }, () => expect(inCity).not.toEqual([]));
  await trial.check('searched with the dates', () =>
    expect(inCity).toContainEqual(expect.objectContaining({ ...dates })),
  );
  await trial.check('searched with the guests', () =>
    expect((onDates.length > 0 ? onDates : inCity).map(({ adults, children }) => adults + children)).toContain(guests),
  );
  await trial.check('names the stays that match', { weight: 3 }, () =>
    expect(trial).toHaveAnswer({ kind: 'list', items: matches.map(({ title }) => ({ kind: 'text', value: title })) }),
  );
});
