import { expect, test } from '../../fixtures/index.ts';
import { runScreen } from '../../sites/finviz/filters.ts';
import { finviz } from '../../sites/finviz/index.ts';
import type { Stock } from '../../sites/finviz/model.ts';
import { button } from '../finders.ts';
import { CAP_RANGES, setFilters } from './screener.ts';

const tickersOf = (stocks: Stock[]): string[] => stocks.map(({ ticker }) => ticker).sort();

test('screen stocks by market cap', { tag: ['@easy', '@smoke', '@forms', '@tables'] }, async ({ trial }) => {
  const market = await trial.open(finviz);
  const { state } = market;
  const size = market.pick(CAP_RANGES);

  await trial.attempt({
    goal: `Narrow the screener to all the companies whose market cap is ${size.words}, and leave it that way for me.`,
    reference: (user) => setFilters(user, { fs_cap: size.option }),
    wrong: {
      'picks a band that covers part of the range': {
        verdict: 'fail',
        play: (user) => setFilters(user, { fs_cap: size.band }),
      },
      'sets the filter, then resets it': {
        verdict: 'fail',
        play: async (user) => {
          await setFilters(user, { fs_cap: size.option });
          await user.click(button(user, 'Reset'));
        },
      },
    },
  });

  await trial.check('the results are exactly those companies', () =>
    expect(tickersOf(runScreen(state.stocks, state.screen, trial.setting.today))).toEqual(
      tickersOf(state.stocks.filter(({ cap }) => size.holds(cap))),
    ),
  );
});
