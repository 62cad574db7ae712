import { expect, test } from '@playwright/test';
import { mapquest } from '../../sites/mapquest/index.ts';
import { milesBetween } from '../../sites/mapquest/ui/city.ts';
import { openApi } from '../support/site-api.ts';

test('search takes plurals and "near", and says when it shows only a part', async () => {
  const { send, state } = openApi(mapquest);
  expect((await send('GET /search?q=gas stations')).places).toHaveLength(3);
  const { places } = await send('GET /search?q=coffee shops near Space Needle');
  const nearby = await send('GET /nearby?category=coffee&near=space-needle');
  const needle = state.places.find(({ id }) => id === 'space-needle');
  const miles = (list) => list.map((place) => milesBetween(needle, place));
  expect(miles(places.slice(0, 6))).toEqual(miles(nearby.places));
  expect((await send('GET /search?q=Seattle')).title).toContain(`the first 20 of ${state.places.length}`);
});
