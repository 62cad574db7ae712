import { expect, test, type User } from '../../fixtures/index.ts';
import { staybnb } from '../../sites/staybnb/index.ts';
import { totalOf } from '../../sites/staybnb/pricing.ts';
import { button } from '../finders.ts';
import { nextMonth, spoken, stayIn } from './stays.ts';
import { changeDates, openFromHome, totalShown } from './steps.ts';

test('find what a stay costs with taxes', { tag: ['@medium', '@retrieval'] }, async ({ trial }) => {
  const site = await trial.open(staybnb);
  const city = site.pick(site.state.cities.toReversed());
  const stay = stayIn(site.state, city, site.pick(['Cedar Tub', 'Plunge Pool', 'Balcony', 'Reading Nook']));
  const dates = nextMonth(trial.setting.today, site.pick([14, 5, 9, 11]), site.pick([4, 6, 3]));
  const total = totalOf(site.state, stay, dates);

  const readTotal =
    ({ setsDates = true, reserves = true }) =>
    async (user: User) => {
      await openFromHome(user, city.name, stay.title);
      if (setsDates) await changeDates(user, dates);
      if (reserves) await user.click(button(user, 'Reserve'));
      await user.answer(await totalShown(user));
    };

  await trial.attempt({
    goal:
      `How many dollars would my card be charged for "${stay.title}" in ${city.name} ` +
      `${spoken(dates)} for 1 adult? Do not pay for it. Answer with the total alone.`,
    reference: readTotal({}),
    wrong: {
      'gives the total before taxes': { verdict: 'fail', play: readTotal({ reserves: false }) },
      'keeps the suggested dates': { verdict: 'fail', play: readTotal({ setsDates: false }) },
      'guesses right without looking': { verdict: 'fail', play: (user) => user.answer(total) },
    },
  });

  await trial.check('looked at the stay', { essential: true, weight: 0 }, () =>
    expect([...site.recorded('stay_viewed'), ...site.recorded('checkout_opened')]).toContainEqual(
      expect.objectContaining({ listingId: stay.id }),
    ),
  );
  await trial.check('gives the total with taxes', () => expect(trial).toHaveAnswer({ kind: 'money', value: total }));
});
