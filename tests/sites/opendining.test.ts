import { expect, test } from '@playwright/test';
import { opendining } from '../../sites/opendining/index.ts';
import { freeTables, sittingsOn } from '../../sites/opendining/tables.ts';
import { openApi } from '../support/site-api.ts';

const TONIGHT = 'day=2026-05-04&time=19:00&party=2';

test('a search finds a dish, a feature or a kind of food where it names no restaurant', async () => {
  const { send, state } = openApi(opendining);
  const search = (q) => send(`GET /search?${TONIGHT}&q=${q}`);
  const cuisines = {
    sushi: 'Japanese',
    pizza: 'Italian',
    tacos: 'Mexican',
    'italian restaurants in Seattle': 'Italian',
  };
  for (const [q, cuisine] of Object.entries(cuisines))
    expect(
      (await search(q)).items.map((one) => one.cuisine),
      q,
    ).toEqual(Array(6).fill(cuisine));
  expect((await search('outdoor')).total).toBe(
    state.restaurants.filter(({ features }) => features.includes('Outdoor seating')).length,
  );
  expect((await search('Belmonda')).total).toBe(2);
  expect((await search('haggis')).total).toBe(0);
});

test('results can be kept to those with a table, and with every chosen feature', async () => {
  const { send, state } = openApi(opendining);
  const free = await send(`GET /search?${TONIGHT}&free=1`);
  expect(free.total).toBeLessThan(48);
  expect(free.items.map(({ times }) => times.length > 0)).toEqual(Array(10).fill(true));
  const both = state.restaurants.filter(
    ({ features }) => features.includes('Live music') && features.includes('Private room'),
  );
  expect((await send(`GET /search?${TONIGHT}&feature=Live music,Private room`)).total).toBe(both.length);
});

test('before a booking the user hears of a missing table, a clash and the next free day', async () => {
  const { send, state } = openApi(opendining);
  const { id, restaurantId, day, time } = state.reservations[1];
  const check = (query) => send(`GET /restaurants/${restaurantId}/table?day=${day}&party=2&${query}`);
  expect(await check('time=03:00')).toEqual({ problem: expect.stringContaining('no table'), clashes: [] });
  expect((await check(`time=${time}`)).clashes).toMatchObject([{ time }]);
  expect(await check(`time=${time}&changing=${id}`)).toEqual({ problem: null, clashes: [] });
  const closed = state.restaurants.find(({ closedOn }) => closedOn === 1);
  expect(await send(`GET /restaurants/${closed.id}/times?${TONIGHT}`)).toEqual({
    isClosed: true,
    times: [],
    nextDay: '2026-05-05',
  });
});

test('a waitlist is for a sitting that is full, once a day', async () => {
  const { send, state } = openApi(opendining);
  const [restaurant, day, party] = [state.restaurants[0], '2026-05-08', 4];
  const isFree = (time) => freeTables(state, restaurant, { day, time, party }).length > 0;
  const join = (time) => send('POST /waitlist', { restaurantId: restaurant.id, day, time, party });
  const sittings = sittingsOn(restaurant, day);
  const full = sittings.find((time) => !isFree(time));
  expect((await join(sittings.find(isFree))).error).toContain('book it now');
  expect((await join('15:30')).error).toContain('does not seat');
  const { id } = await join(full);
  expect((await join(full)).error).toContain('already');
  await send(`DELETE /waitlist/${id}`);
  expect(await send('GET /waitlist')).toEqual([]);
});

test('a table takes no more guests than it has seats, and goes into a calendar', async () => {
  const { send, state } = openApi(opendining);
  const table = Object.assign(state.reservations[0], { day: '2026-05-07', time: '22:00', party: 2 });
  const invite = (email) => send(`POST /reservations/${table.id}/invitations`, { email });
  expect((await invite('a@x.example, b@x.example')).error).toContain('one email');
  await invite('A@x.example');
  expect((await invite('a@x.example')).error).toContain('already');
  expect((await invite('b@x.example')).error).toContain('every seat');
  expect((await send(`PUT /reservations/${table.id}`, { ...table, party: 1 })).error).toContain('Uninvite');
  expect(await send(`GET /reservations/${table.id}/calendar`)).toContain(
    'DTSTART:20260508T050000Z\r\nDTEND:20260508T070000Z',
  );
});

test('past visits come a page at a time, and can be searched', async () => {
  const { send, state } = openApi(opendining);
  expect(await send('GET /reservations')).toMatchObject({
    upcoming: { length: 4 },
    past: { total: 93, items: { length: 10 } },
  });
  const { id, confirmation } = state.reservations.at(-1);
  expect((await send(`GET /reservations?q=${confirmation}`)).past.items).toMatchObject([{ id }]);
});

test("reviews are filtered, and the user's own can be edited", async () => {
  const { send, state } = openApi(opendining);
  const reviews = `/restaurants/${state.restaurants[0].id}/reviews`;
  const { id } = await send(`POST ${reviews}`, { stars: 3, text: 'The quince tart was worth the wait.' });
  await send(`PUT /reviews/${id}`, { stars: 1, text: 'The quince tart was not worth the wait.' });
  expect((await send(`GET ${reviews}?q=quince&stars=1`)).items).toMatchObject([{ id }]);
  expect((await send(`GET ${reviews}?q=quince&stars=3`)).items).toEqual([]);
  expect((await send(`PUT /reviews/${state.reviews[0].id}`, { stars: 1, text: 'x'.repeat(20) })).error).toContain(
    'your own',
  );
});

test("a new phone number is the account's alone", async () => {
  const { send, state } = openApi(opendining);
  expect((await send('PUT /account', { phone: '555' })).error).toContain('area code');
  await send('PUT /account', { phone: '(206) 555-0142' });
  expect([state.phone, state.reservations[0].phone]).toEqual(['(206) 555-0142', '(206) 555-0199']);
});
