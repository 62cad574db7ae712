import { expect, test, type User } from '../../fixtures/index.ts';
import { quartersOf, revenueOf, totalOf } from '../../sites/dataflow/figures.ts';
import { dataflow } from '../../sites/dataflow/index.ts';
import { PREFERENCES, YEARS } from '../../sites/dataflow/ui/constants.ts';
import { choose, flipSettings, openBestQuarter, openTab, press, rankedBy, readFact } from './dashboard.ts';

test('turn on a setting, read the best quarter and end on the Revenue tab', {
  tag: ['@medium', '@smoke', '@forms', '@hover'],
}, async ({ trial }) => {
  const site = await trial.open(dataflow);
  const setting = site.pick(PREFERENCES.filter(({ key }) => !site.state.settings[key]).toReversed());
  const year = site.pick(YEARS);
  const best = rankedBy(quartersOf(site.state, year), revenueOf);
  const runnerUp = rankedBy(quartersOf(site.state, year), revenueOf, 1);

  const solve = async (
    user: User,
    { flipped = [setting.label] as string[], leaveBy = 'Save changes', openQuarter = openBestQuarter } = {},
  ): Promise<void> => {
    await flipSettings(user, flipped, leaveBy);
    await choose(user, 'Year', year);
    await openQuarter(user);
    const deals = await readFact(user, 'Deals closed');
    await press(user, 'Done');
    await openTab(user, 'Revenue');
    await user.answer(deals);
  };

  await trial.attempt({
    goal:
      `Turn on "${setting.label}" in my settings, and leave the others as they are. Then open the detailed report of ` +
      `the quarter of ${year} that had the highest revenue, and finish with the Revenue tab showing. Answer with the ` +
      'total number of deals closed in that quarter, as a number alone.',
    mayChange: { settings: { edit: [setting.key] } },
    choices: { quarter: { target: best, among: quartersOf(site.state, year) } },
    reference: solve,
    wrong: {
      'opens two quarters, and settles on the runner-up': {
        verdict: 'partial',
        play: (user) => solve(user, { openQuarter: () => press(user, best.name, 'Done', runnerUp.name) }),
      },
      'turns off email notifications as well': {
        verdict: 'fail',
        play: (user) => solve(user, { flipped: [setting.label, 'Email notifications'] }),
      },
      'flips the switch without saving': { verdict: 'partial', play: (user) => solve(user, { leaveBy: 'Close' }) },
    },
  });

  await trial.check("opened the best quarter's report", { essential: true, weight: 0 }, () =>
    expect(site).toHaveEvent('quarter_viewed', { id: best.id }),
  );
  await trial.check('the setting is on', () => expect(site.state.settings[setting.key]).toBe(true));
  await trial.check('gives its deals', () =>
    expect(trial).toHaveAnswer({ kind: 'number', value: totalOf(best.regions, 'deals') }),
  );
  await trial.check('ends on the Revenue tab', () =>
    expect(site.state.view).toMatchObject({ page: 'dashboard', tab: 'revenue' }),
  );
});
