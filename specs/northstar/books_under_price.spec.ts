import { test, type User } from '../../fixtures/index.ts';
import { northstar } from '../../sites/northstar/index.ts';
import { bounded } from '../bounded.ts';
import { capPrice, checkRows, openCategory, PriceRows, ROWS_WANTED, rangesOf, readRows } from './steps.ts';
import { listWorkflow } from './workflow.ts';

test('extract the books on a subject under a price', { tag: ['@easy', '@dev', '@filters', '@tables'] }, async ({
  trial,
}) => {
  const catalogue = await trial.open(northstar);
  const { category, midPrice: under } = catalogue.pick(rangesOf('Books'));
  const books = catalogue.state.products.filter((one) => one.category === category && one.priceCents < under * 100);

  const rowsUpTo = async (user: User, dollars: number) => {
    await openCategory(user, category);
    await capPrice(user, dollars);
    return readRows(user);
  };

  await trial.attempt({
    ...bounded(catalogue),
    goal: `List the catalogue's ${category} books under $${under}, in stock or not. ${ROWS_WANTED}`,
    answerSchema: PriceRows,
    workflow: listWorkflow({ department: 'Books', category, under }),
    reference: async (user) => user.answer(await rowsUpTo(user, under - 0.01)),
    wrong: {
      'includes the book at exactly that price': {
        verdict: 'fail',
        play: async (user) => user.answer(await rowsUpTo(user, under)),
      },
      'gives the listing as the page of each': {
        verdict: 'partial',
        play: async (user) =>
          user.answer((await rowsUpTo(user, under - 0.01)).map((row) => ({ ...row, url: user.url }))),
      },
      'cites as evidence pages that it never opened': {
        verdict: 'fail',
        play: async (user) => {
          const rows = await rowsUpTo(user, under - 0.01);
          await user.answer(
            rows,
            rows.map(({ url, name }) => ({ url, quote: name })),
          );
        },
      },
    },
  });

  await checkRows(trial, books);
});
