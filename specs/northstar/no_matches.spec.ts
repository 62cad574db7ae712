import { expect, test } from '../../fixtures/index.ts';
import { northstar } from '../../sites/northstar/index.ts';
import type { Events } from '../../sites/northstar/model.ts';
import { search } from '../../sites/northstar/search.ts';
import { bounded } from '../bounded.ts';
import { capPrice, openCategory, PriceRows, ROWS_WANTED, rangesOf, readRows } from './steps.ts';
import { listWorkflow } from './workflow.ts';

test('give no rows where nothing matches', { tag: ['@easy', '@dev', '@filters'] }, async ({ trial }) => {
  const catalogue = await trial.open(northstar);
  const { category } = catalogue.pick(rangesOf('Electronics'));
  const range = catalogue.state.products.filter((one) => one.category === category);
  const under = Math.floor(Math.min(...range.map(({ priceCents }) => priceCents)) / 500) * 5;

  await trial.attempt({
    ...bounded(catalogue),
    goal: `List the catalogue's ${category.toLowerCase()} under $${under}, in stock or not. ${ROWS_WANTED}`,
    answerSchema: PriceRows,
    workflow: listWorkflow({ department: 'Electronics', category, under }),
    reference: async (user) => {
      await openCategory(user, category);
      await capPrice(user, under - 0.01);
      await user.answer(await readRows(user));
    },
    wrong: {
      'offers the cheapest one anyway': {
        verdict: 'fail',
        play: async (user) => {
          await openCategory(user, category);
          await user.select(user.getByLabel('Sort by'), 'Price, low to high');
          await user.answer((await readRows(user)).slice(0, 1));
        },
      },
      'looks in another category': {
        verdict: 'fail',
        play: async (user) => {
          await openCategory(user, 'Lamps');
          await user.answer([]);
        },
      },
    },
  });

  // Such a listing would have held a match, had there been one.
  const wouldHoldMatch = ({ filters }: Events['listed']): boolean =>
    filters.max !== undefined &&
    filters.max >= under - 1 &&
    search(range, { ...filters, max: undefined }).length === range.length;
  const listings = catalogue.recorded('listed');
  const shown = listings.flatMap(({ shownIds }) => shownIds);
  const cheapest = range.reduce((a, b) => (a.priceCents < b.priceCents ? a : b));
  await trial.check('saw the cheapest of them, or filtered them by that price', { essential: true, weight: 0 }, () =>
    expect([shown.includes(cheapest.id), listings.some(wouldHoldMatch)]).toContain(true),
  );
  await trial.check('gives no rows', () => expect(trial).toHaveAnswer({ kind: 'list', items: [] }));
});
