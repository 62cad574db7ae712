import { expect, test } from '@playwright/test';
import { udriver } from '../../sites/udriver/index.ts';
import { openApi } from '../support/site-api.ts';

test('udriver finds trips by class, driver or expense code', async () => {
  const { state, send } = openApi(udriver);
  const past = state.trips.filter(({ status }) => status !== 'reserved');
  const search = (words) => send(`GET /trips?tab=past&q=${words}`);
  expect((await search('Wagon')).total).toBe(past.filter(({ classId }) => classId === 'wagon').length);
  expect((await search('OPS-1140')).total).toBe(past.filter(({ expenseCode }) => expenseCode === 'OPS-1140').length);
  expect((await search(past[0].driver.name)).items.map(({ id }) => id)).toContain(past[0].id);
});
