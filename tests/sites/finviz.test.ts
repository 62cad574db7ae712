import { expect, test } from '@playwright/test';
import { finviz } from '../../sites/finviz/index.ts';
import { openApi } from '../support/site-api.ts';

test('search finds a business, and a ticker with a dollar sign', async () => {
  const { send, host } = openApi(finviz);
  expect(await send('GET /search?q=$AVQL')).toMatchObject([{ ticker: 'AVQL' }]);
  expect((await send('GET /search?q=banks')).map(({ industry }) => industry)).toEqual(Array(5).fill('Banks'));
  const lookup = await (await host.app.request('/finviz/quote.html?t=technology')).text();
  expect(lookup.match(/"sector":"Technology"/g)).toHaveLength(10);
});

test('an alert takes a price with a comma, and is set once', async () => {
  const { send } = openApi(finviz);
  const alert = { ticker: 'avql', direction: 'above', price: '$1,200.50' };
  expect(await send('POST /alerts', alert)).toMatchObject({ ticker: 'AVQL', price: 1200.5 });
  expect((await send('POST /alerts', alert)).error).toContain('already');
});

test('the Performance view sorts by the return over four weeks', async () => {
  const { send, state } = openApi(finviz);
  const { rows } = await send('PUT /screen', { filters: {}, view: 'Performance', sort: 'monthReturn' });
  const [worst] = state.stocks.toSorted((a, b) => a.price / a.closes.at(-5) - b.price / b.closes.at(-5));
  expect(rows[0].ticker).toBe(worst.ticker);
});
