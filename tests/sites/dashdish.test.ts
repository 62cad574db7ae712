import { expect, test } from '@playwright/test';
import { dashdish } from '../../sites/dashdish/index.ts';
import { openApi } from '../support/site-api.ts';

const CARD = { number: '5555 5555 5555 4444', expiry: '08/31', securityCode: '123', zip: '60201' };
const pizza = (...choices) => ({
  restaurantId: 'ottavina-oven',
  dishId: 'pepperoni-classico',
  choices,
  quantity: 1,
  note: '',
});

test('a line of the cart can be edited, and joins its like', async () => {
  const { send } = openApi(dashdish);
  await send('POST /cart/lines', pizza('Small', 'Thin'));
  const { lines } = await send('POST /cart/lines', pizza('Large', 'Thin'));
  const edit = (...choices) => send(`PUT /cart/lines/${lines[1].id}`, { ...pizza(...choices), quantity: 2 });
  expect((await edit('Large')).error).toContain('Crust');
  expect((await edit('Large', 'Thin', 'Olives')).lines[1]).toMatchObject({
    quantity: 2,
    unitCents: lines[1].unitCents + 125,
  });
  expect((await edit('Thin', 'Small')).lines).toMatchObject([{ quantity: 3, choices: ['Small', 'Thin'] }]);
  expect(await send('DELETE /cart')).toMatchObject({ restaurant: null, lines: [] });
});

test('a menu is searched by name and by description', async () => {
  const { send } = openApi(dashdish);
  const names = async (q) => (await send(`GET /restaurants/ottavina-oven?q=${q}`)).dishes.map(({ name }) => name);
  expect(await names('pepperoni')).toEqual(['Pepperoni Classico', 'Pepperoni Diavolo']);
  expect(await names('mascarpone')).toEqual(['Tiramisu']);
  expect(await names('sushi')).toEqual([]);
});

test('a new card pays for the next order, and stays until that is over', async () => {
  const { send, state } = openApi(dashdish);
  const { cardId } = await send('POST /cards', CARD);
  await send('POST /cart/lines', pizza('Small', 'Thin'));
  const { id } = await send('POST /orders');
  expect(state.orders[0].card).toMatchObject({ label: 'Orbico card', last4: '4444' });
  expect((await send(`DELETE /cards/${cardId}`)).error).toContain('upcoming');
  await send(`POST /orders/${id}/cancel`);
  expect((await send(`DELETE /cards/${cardId}`)).cardId).toBe('personal');
});

test('only a scheduled order moves, and only to a time that is offered', async () => {
  const { send, state, host } = openApi(dashdish);
  const move = ({ id }, day, time) => send(`PUT /orders/${id}/slot`, { day, time });
  expect((await move(state.orders[0], '2026-05-07', '03:00')).error).toContain('not available');
  expect((await move(state.orders[0], '2026-05-20', '13:00')).error).toContain('not available');
  expect((await move(state.orders[5], '2026-05-07', '13:00')).error).toContain('Only a scheduled');
  expect((await move(state.orders[0], '2026-05-07', '13:00')).slot).toEqual({ day: '2026-05-07', time: '13:00' });
  expect(host.letters.map(({ body }) => body)).toEqual([expect.stringContaining('May 7, 2026 at 1:00 PM')]);
});

test('for thirty days a tip can be changed and a portion refunded once', async () => {
  const { send, state } = openApi(dashdish);
  const [recent, old] = [state.orders[5], state.orders.findLast(({ mode }) => mode === 'delivery')];
  const untipped = recent.bill.totalCents - recent.bill.tipCents;
  expect((await send(`PUT /orders/${recent.id}/tip`, { tipCents: 750 })).bill.totalCents).toBe(untipped + 750);
  expect((await send(`PUT /orders/${old.id}/tip`, { tipCents: 750 })).error).toContain('30 days');

  const [{ id: lineId, quantity, unitCents }] = recent.lines;
  const claim = ({ id }, count) => send(`POST /orders/${id}/claims`, { lineId, quantity: count, problem: 'Missing' });
  expect((await claim(recent, quantity + 1)).error).toContain('at most');
  const [{ cents }] = (await claim(recent, quantity)).claims;
  expect(Math.abs(cents - unitCents * quantity * 1.08)).toBeLessThan(2);
  expect((await claim(recent, 1)).error).toContain('already');
  expect((await claim(old, 1)).error).toContain('30 days');
  expect(await send(`GET /orders/${recent.id}/receipt`)).toContain(`Refunded: $${(cents / 100).toFixed(2)}`);
});

test('orders are found by number, dish and month, and restaurants by being saved', async () => {
  const { send, state } = openApi(dashdish);
  const oldest = state.orders.at(-1);
  const ids = async (query) => (await send(`GET /orders?${query}`)).items.map(({ id }) => id);
  expect(await ids(`q=${oldest.id}`)).toEqual([oldest.id]);
  expect(await ids(`q=${oldest.lines[0].name}&month=${oldest.placedOn.slice(0, 7)}`)).toContain(oldest.id);
  expect(await ids('month=2019-01')).toEqual([]);
  await send(`PUT /restaurants/${state.saved[0]}/saved`, { isSaved: false });
  expect((await send('GET /restaurants?saved=1')).total).toBe(5);
});

test("the user's own review can be deleted, and no other", async () => {
  const { send, state } = openApi(dashdish);
  const { id } = await send(`POST /restaurants/${state.orders[5].restaurantId}/reviews`, {
    stars: 4,
    text: 'Came early, and hot.',
  });
  expect((await send(`DELETE /reviews/${state.reviews[0].id}`)).error).toContain('your own');
  await send(`DELETE /reviews/${id}`);
  expect(state.reviews.map((review) => review.id)).not.toContain(id);
});
