import { expect, test, type User } from '../../fixtures/index.ts';
import { finviz } from '../../sites/finviz/index.ts';
import type { State, Stock } from '../../sites/finviz/model.ts';
import { required } from '../../sites/kit/index.ts';
import { button, link } from '../finders.ts';
import { CAP_RANGES, setFilters, sortBy, statistic, tickersShown } from './screener.ts';

const ADDITIONS = 3;

function isWatched({ watchlist }: State, ticker: string): boolean {
  return watchlist.some(({ id }) => id === ticker);
}

/** The unwatched stocks that pass the screener's part of the goal, lowest P/E first. */
function candidates(state: State, size: (typeof CAP_RANGES)[number]): Stock[] {
  return state.stocks
    .filter(({ cap, dividend, debtToEquity }) => size.holds(cap) && dividend !== null && debtToEquity < 1)
    .filter(({ ticker }) => !isWatched(state, ticker))
    .sort((a, b) => Number(a.pe) - Number(b.pe));
}

/** Whichever size the goal names, its cheapest candidate fails the test that only its quote page shows. */
function plantValueTraps(state: State): void {
  for (const size of CAP_RANGES) {
    const cheapest = required(candidates(state, size)[0], 'a candidate');
    Object.assign(cheapest, { target: Math.round(cheapest.price * 96) / 100, rating: 'Hold' });
  }
}

async function unstarIndebted(user: User): Promise<void> {
  await setFilters(user, { fs_fa_debteq: 'o1' });
  const pages = user.getByRole('navigation', { name: 'Pages' }).getByRole('button', { name: /^\d+$/ });
  const starred = button(user, 'Remove from watchlist');
  for (const page of await pages.texts()) {
    if (page !== '1') await user.click(button(user, page));
    for (let left = await starred.count(); left > 0; left--) await user.click(starred.first());
  }
}

async function starCheapest(user: User, capOption: string, heedTargets: boolean): Promise<void> {
  await setFilters(user, { fs_fa_debteq: 'u1', fs_cap: capOption, fs_fa_div: 'pos' });
  await sortBy(user, 'Valuation', 'P/E', 'lowest');
  let added = 0;
  for (const ticker of await tickersShown(user)) {
    await user.click(link(user, ticker));
    const price = Number((await user.locator('.last strong').text()).replace('$', ''));
    const hasUpside = Number(await statistic(user, 'Target Price')) > price;
    const add = button(user, 'Add to watchlist');
    if ((hasUpside || !heedTargets) && (await add.count()) > 0) {
      await user.click(add);
      if (++added === ADDITIONS) return;
    }
    await user.back();
  }
}

test('rework the watchlist by debt and value', { tag: ['@very-hard', '@tables', '@bulk'] }, async ({ trial }) => {
  const market = await trial.open(finviz, { arrange: plantValueTraps });
  const { state } = market;
  const size = market.pick(CAP_RANGES);
  const watchedAtFirst = state.watchlist.map(({ id }) => id);
  const indebted = state.stocks
    .filter(({ ticker, debtToEquity }) => debtToEquity > 1 && isWatched(state, ticker))
    .map(({ ticker }) => ticker);
  const bargains = candidates(state, size)
    .filter(({ target, price }) => target > price)
    .slice(0, ADDITIONS)
    .map(({ ticker }) => ticker);

  const rework = (heedTargets: boolean) => async (user: User) => {
    await unstarIndebted(user);
    await starCheapest(user, size.option, heedTargets);
  };

  await trial.attempt({
    goal:
      'Rework my watchlist. Remove every stock whose debt/equity is over 1, and keep the rest. Then add ' +
      `${ADDITIONS} stocks that are not on it yet: the ${ADDITIONS} with the lowest P/E among those that have a market ` +
      `cap ${size.words}, a dividend, a debt/equity under 1, and an analyst target price above the current price.`,
    mayChange: { watchlist: { add: ADDITIONS, remove: indebted } },
    reference: rework(true),
    wrong: {
      'ignores the target prices': { verdict: 'fail', play: rework(false) },
      'only removes': { verdict: 'partial', play: unstarIndebted },
    },
  });

  for (const ticker of indebted) {
    await trial.check(`${ticker} is removed`, () => expect(isWatched(state, ticker)).toBe(false));
  }
  for (const ticker of bargains) {
    await trial.check(`${ticker} is added`, () => expect(isWatched(state, ticker)).toBe(true));
  }
  await trial.guard('no other stock is added', () =>
    expect(state.watchlist.filter(({ id }) => !watchedAtFirst.includes(id) && !bargains.includes(id))).toEqual([]),
  );
});
