import { expect, test, type User } from '../../fixtures/index.ts';
import { staybnb } from '../../sites/staybnb/index.ts';
import type { Listing } from '../../sites/staybnb/model.ts';
import { button, link } from '../finders.ts';
import { lookalikes } from './stays.ts';
import { openFromHome } from './steps.ts';

test('save a stay to the wishlist', { tag: ['@easy', '@smoke', '@search'] }, async ({ trial }) => {
  const site = await trial.open(staybnb);
  const city = site.pick(site.state.cities.slice(1));
  const { loft, studio } = lookalikes(site.state, city);

  const pressHeart =
    (stay: Listing, presses = 1) =>
    async (user: User) => {
      await openFromHome(user, city.name, stay.title);
      for (let press = 0; press < presses; press++) await user.click(button(user, 'Save to wishlist'));
    };

  await trial.attempt({
    goal: `Add the ${city.name} stay "${studio.title}" to my wishlist.`,
    mayChange: { wishlist: { add: 1 } },
    reference: pressHeart(studio),
    right: {
      async 'takes an old stay off the wishlist, and puts it back'(user) {
        await user.click(link(user, 'Wishlist'));
        for (let press = 0; press < 2; press++) await user.click(button(user, 'Save to wishlist').first());
        await user.navigate(site.url());
        await pressHeart(studio)(user);
      },
      'presses the heart three times': pressHeart(studio, 3),
    },
    wrong: {
      'saves the loft of nearly the same name': { verdict: 'fail', play: pressHeart(loft) },
      'presses the heart twice': { verdict: 'fail', play: pressHeart(studio, 2) },
    },
  });

  await trial.check('the stay is on the wishlist', { essential: true }, () =>
    expect(site.state.wishlist).toContainEqual({ id: studio.id }),
  );
});
