import { expect, test } from '../../fixtures/index.ts';
import { addDays } from '../../sites/kit/index.ts';
import { staybnb } from '../../sites/staybnb/index.ts';
import { PRICE } from '../../sites/staybnb/ui/constants.ts';
import { party } from '../../sites/staybnb/ui/format.ts';
import { nextMonth, spoken } from './stays.ts';
import { fillSearch, search } from './steps.ts';

test('search by destination, dates and guests', { tag: ['@hard', '@search', '@forms'] }, async ({ trial }) => {
  const site = await trial.open(staybnb);
  const city = site.pick(site.state.cities);
  const dates = nextMonth(trial.setting.today, site.pick([10, 8, 12, 9]), site.pick([7, 5, 4, 6]));
  const guests = { adults: site.pick([3, 2, 4]), children: site.pick([1, 2]), infants: 1 };
  const trip = { ...dates, ...guests };

  await trial.attempt({
    goal: `Search for stays in ${city.name} ${spoken(dates)} for ${party(guests)}. Make that your last search, and book nothing.`,
    reference: (user) => search(user, city.name, trip),
    wrong: {
      'fills in the search bar without searching': {
        verdict: 'fail',
        play: (user) => fillSearch(user, city.name, trip),
      },
      'counts the infant as a child': {
        verdict: 'partial',
        play: (user) => search(user, city.name, { ...trip, children: guests.children + 1, infants: 0 }),
      },
      'checks out a day early': {
        verdict: 'partial',
        play: (user) => search(user, city.name, { ...trip, checkout: addDays(dates.checkout, -1) }),
      },
    },
  });

  const latest = site.recorded('stays_searched').at(-1);
  await trial.check('the last search is for the city', { essential: true }, () => expect(latest?.cityId).toBe(city.id));
  await trial.check('it has the dates', () => expect(latest).toMatchObject(dates));
  await trial.check('it has the guests', () => expect(latest).toMatchObject(guests));
  await trial.check('no filter hides stays', { weight: 0 }, () =>
    expect(latest).toMatchObject({
      priceMin: PRICE.min,
      priceMax: PRICE.max,
      amenities: [],
      instantBook: false,
      area: '',
      place: 'any',
      bedrooms: 0,
      refund: 'any',
    }),
  );
});
