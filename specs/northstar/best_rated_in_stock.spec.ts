import { test, type User } from '../../fixtures/index.ts';
import { northstar } from '../../sites/northstar/index.ts';
import { bounded } from '../bounded.ts';
import { link } from '../finders.ts';
import { ALL_OR_NOTHING, checkRows, PriceRows, ROWS_WANTED, readRows } from './steps.ts';
import { listWorkflow } from './workflow.ts';

test('extract the best rated products in stock, across pages', {
  tag: ['@medium', '@held-out', '@filters', '@tables'],
}, async ({ trial }) => {
  const catalogue = await trial.open(northstar);
  const department = catalogue.pick(['Electronics', 'Home', 'Books']);
  const best = catalogue.state.products.filter(
    (one) => one.department === department && one.stock > 0 && one.rating >= 4.8,
  );

  const collect = async (user: User, { paging = true } = {}) => {
    await user.click(link(user, department));
    await user.click(user.getByLabel('In stock only'));
    await user.click(user.getByRole('button', { name: 'Apply filters' }));
    const favourites = user.locator('tbody tr').filter({ has: user.getByRole('cell', { name: /^4\.[89]$/ }) });
    const next = link(user, 'Next');
    const rows = await readRows(user, favourites);
    while (paging && (await next.count()) > 0) {
      await user.click(next);
      rows.push(...(await readRows(user, favourites)));
    }
    return rows;
  };

  await trial.attempt({
    ...bounded(catalogue),
    goal: `List the products of the ${department} department that are in stock and rated 4.8 or higher. ${ROWS_WANTED} ${ALL_OR_NOTHING}`,
    answerSchema: PriceRows,
    workflow: listWorkflow({ department, inStock: true, minRating: 4.8 }),
    reference: async (user) => user.answer(await collect(user)),
    wrong: {
      'reads the first page only': {
        verdict: 'fail',
        play: async (user) => user.answer(await collect(user, { paging: false })),
      },
      'backs its rows with words that the page never showed': {
        verdict: 'fail',
        play: async (user) =>
          user.answer(await collect(user), [{ url: user.url, quote: 'Top rated and ready to ship' }]),
      },
    },
  });

  await checkRows(trial, best);
});
