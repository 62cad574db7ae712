import { expect, test } from '@playwright/test';
import { northstar } from '../../sites/northstar/index.ts';
import { openApi } from '../support/site-api.ts';

test('no filter is dropped, and descriptions are searched last', async () => {
  const { host, site } = openApi(northstar);
  const shown = async (query) => {
    await host.app.request(`/northstar/products?${query}`);
    return site.recorded('listed').at(-1).shownIds;
  };
  expect(await shown('max=.5')).toEqual([]);
  expect(await shown(`q=${'x'.repeat(300)}`)).toEqual([]);
  expect(await shown('q=dishwasher')).toHaveLength(8);
  expect(await shown('q=desk lamp')).toHaveLength(1);
});

test('a second click on "Add to shortlist" does not undo the first', async () => {
  const { host, state } = openApi(northstar);
  const [{ id }] = state.products;
  const press = (listed) =>
    host.app.request(`/northstar/products/${id}/shortlist?listed=${listed}`, { method: 'POST' });
  await press(true);
  await press(true);
  expect(state.shortlist).toEqual([{ id }]);
  await press(false);
  expect(state.shortlist).toEqual([]);
});
