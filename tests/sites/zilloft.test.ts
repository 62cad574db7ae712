import { expect, test } from '@playwright/test';
import { zilloft } from '../../sites/zilloft/index.ts';
import { openApi } from '../support/site-api.ts';

test('zilloft finds a neighborhood, and lists its homes alone', async () => {
  const { state, send } = openApi(zilloft);
  const [{ id, neighborhoods }] = state.cities;
  const { name } = neighborhoods[1];
  const { path } = (await send(`GET /places?q=${name}`)).find(({ kind }) => kind === 'Neighborhood');
  const { total, items } = await send(`GET /cities/${id}/homes?${path.split('?')[1]}`);
  expect(total).toBe(state.homes.filter(({ neighborhood }) => neighborhood === name).length);
  expect(new Set(items.map(({ neighborhood }) => neighborhood))).toEqual(new Set([name]));
  expect((await send(`GET /cities/${id}/homes?neighborhood=Atlantis`)).error).toMatch(/no such neighborhood/);
});

test('zilloft reads a percentage that has no leading zero', async () => {
  const { state, send } = openApi(zilloft);
  const totalAt = async (rate) =>
    (await send(`GET /homes/${state.homes[0].id}/payment?down=20&years=30&rate=${rate}`)).totalCents;
  expect(await totalAt('.5')).toBeGreaterThan(0);
  expect(await totalAt('.5')).toBe(await totalAt('0.5'));
});

test('zilloft knows a state by its name', async () => {
  const places = await openApi(zilloft).send('GET /places?q=portland maine');
  expect(places.map(({ label }) => label)).toEqual(['Portland, ME']);
});
