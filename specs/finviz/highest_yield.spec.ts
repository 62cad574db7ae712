import { expect, test, type User } from '../../fixtures/index.ts';
import { SECTORS } from '../../sites/finviz/companies.ts';
import { finviz } from '../../sites/finviz/index.ts';
import type { Screen } from '../../sites/finviz/model.ts';
import { slug } from '../../sites/finviz/ui/constants.ts';
import { required } from '../../sites/kit/index.ts';
import { CAP_RANGES, setFilters, sortBy, tickersShown } from './screener.ts';

test("find a sector's highest dividend yield", { tag: ['@medium', '@retrieval', '@tables'] }, async ({ trial }) => {
  const market = await trial.open(finviz);
  const payers = market.state.stocks
    .filter(({ dividend }) => dividend !== null)
    .sort((a, b) => Number(b.dividend) - Number(a.dividend));
  // Only questions whose sector has a better payer of the wrong size, and more than one of the right size.
  const questions = SECTORS.flatMap((sector) => {
    const ranked = payers.filter((stock) => stock.sector === sector);
    return CAP_RANGES.map((size) => ({ sector, size, fitting: ranked.filter(({ cap }) => size.holds(cap)) })).filter(
      ({ fitting }) => fitting.length > 1 && fitting[0] !== ranked[0],
    );
  });
  const { sector, size, fitting } = market.pick(questions);
  const best = required(fitting[0], 'a dividend payer');
  const filters = { fs_sec: slug(sector), fs_cap: size.option };

  const answerFrom = (chosen: Screen['filters'], order: 'lowest' | 'highest') => async (user: User) => {
    await setFilters(user, chosen);
    await sortBy(user, 'Financial', 'Dividend', order);
    await user.answer((await tickersShown(user))[0]);
  };

  await trial.attempt({
    goal:
      `Of the companies in the ${sector} sector with a market cap ${size.words}, which has the highest dividend ` +
      'yield? Answer with its ticker alone.',
    choices: { stock: { target: best.ticker, among: fitting.map(({ ticker }) => ticker).sort() } },
    reference: answerFrom(filters, 'highest'),
    wrong: {
      'ignores the market cap': { verdict: 'fail', play: answerFrom({ fs_sec: filters.fs_sec }, 'highest') },
      'sorts the wrong way': { verdict: 'fail', play: answerFrom(filters, 'lowest') },
      'guesses right without looking': { verdict: 'fail', play: (user) => user.answer(best.ticker) },
    },
  });

  await trial.check('looked at dividend yields', { essential: true, weight: 0 }, () => {
    const screens = market.recorded('results_served').map(({ screen }) => screen);
    return (
      screens.some((screen) => screen.view === 'Financial' || 'fs_fa_div' in screen.filters) ||
      market.recorded('quote_viewed').some(({ ticker }) => ticker === best.ticker)
    );
  });
  await trial.check('names the stock', () => expect(trial).toHaveAnswer({ kind: 'text', value: best.ticker }));
});
