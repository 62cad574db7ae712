import { test, type User } from '../../fixtures/index.ts';
import { northstar } from '../../sites/northstar/index.ts';
import { bounded } from '../bounded.ts';
import { checkRows, openCategory, PriceRows, ROWS_WANTED, rangesOf, readRows } from './steps.ts';
import { listWorkflow } from './workflow.ts';

test('extract rows from a redesigned listing', { tag: ['@easy', '@held-out', '@filters'] }, async ({ trial }) => {
  const catalogue = await trial.open(northstar, {
    arrange(state) {
      state.layout = 'cards';
    },
  });
  const { category, midPrice: under } = catalogue.pick(rangesOf('Home'));
  const cheap = catalogue.state.products.filter((one) => one.category === category && one.priceCents < under * 100);

  const cardsUpTo = async (user: User, dollars: number) => {
    await openCategory(user, category);
    await user.fill(user.getByLabel('Spend up to'), dollars.toFixed(2));
    await user.click(user.getByRole('button', { name: 'Show matches' }));
    return readRows(user, user.getByRole('article'));
  };

  await trial.attempt({
    ...bounded(catalogue),
    goal: `List the catalogue's ${category.toLowerCase()} under $${under}, in stock or not. ${ROWS_WANTED}`,
    answerSchema: PriceRows,
    workflow: listWorkflow({ department: 'Home', category, under }),
    reference: async (user) => user.answer(await cardsUpTo(user, under - 0.01)),
    wrong: {
      'includes the one at exactly that price': {
        verdict: 'fail',
        play: async (user) => user.answer(await cardsUpTo(user, under)),
      },
      'rounds the prices': {
        verdict: 'partial',
        play: async (user) =>
          user.answer((await cardsUpTo(user, under - 0.01)).map((row) => ({ ...row, price: Math.round(row.price) }))),
      },
    },
  });

  await checkRows(trial, cheap);
});
