import { expect, test, type User } from '../../fixtures/index.ts';
import { zilloft } from '../../sites/zilloft/index.ts';
import type { Home } from '../../sites/zilloft/model.ts';
import { addressOf } from '../../sites/zilloft/search.ts';
import { button } from '../finders.ts';
import { lookAlikeOf } from './market.ts';
import { goTo } from './steps.ts';

test('save a home by its address', { tag: ['@easy', '@search', '@autocomplete'] }, async ({ trial }) => {
  const site = await trial.open(zilloft);
  const { state } = site;
  const isSaved = (home: Home): boolean => state.saved.some(({ id }) => id === home.id);
  const city = site.pick(state.cities);
  const home = site.pick(
    state.homes.filter((one) => one.cityId === city.id && !isSaved(one) && !isSaved(lookAlikeOf(state, one))).reverse(),
  );

  const save = (chosen: Home) => async (user: User) => {
    await goTo(user, addressOf(state, chosen));
    await user.click(button(user, 'Save home'));
  };

  await trial.attempt({
    goal: `Add ${addressOf(state, home)} to my saved homes.`,
    mayChange: { saved: { add: 1 } },
    reference: save(home),
    wrong: { 'saves the look-alike address': { verdict: 'fail', play: save(lookAlikeOf(state, home)) } },
  });

  await trial.check('the home is saved', { essential: true }, () =>
    expect(state.saved).toContainEqual({ id: home.id }),
  );
});
