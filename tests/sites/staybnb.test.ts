import { expect, test } from '@playwright/test';
import { addDays } from '../../sites/kit/index.ts';
import { staybnb } from '../../sites/staybnb/index.ts';
import { openApi } from '../support/site-api.ts';

const refusal = (pattern) => ({ error: expect.stringMatching(pattern) });
const booking = (listingId, checkin = '2026-06-02') => ({
  listingId,
  checkin,
  checkout: addDays(checkin, 3),
  cardId: 'personal',
});

for (const [typed, city, area] of [
  ['Shibuya', 'Tokyo', 'Shibuya'],
  ['Coyoacán', 'Mexico City', 'Coyoacan'],
  ['Turkey', 'Istanbul', ''],
  ['turkiye', 'Istanbul', ''],
]) {
  test(`a search for ${typed} finds ${area || city}`, async () => {
    const found = await openApi(staybnb).send(`GET /stays?where=${encodeURIComponent(typed)}`);
    expect(found).toMatchObject({ city: { name: city }, area });
    expect(found.stays.filter(({ title }) => !title.startsWith(area))).toEqual([]);
  });
}

test('a country offers its other cities, and a large city has pages', async () => {
  const { send } = openApi(staybnb);
  expect((await send('GET /stays?where=Japan')).otherCities).toMatchObject([{ id: 'kyoto' }]);
  expect(await send('GET /stays?where=Edinburgh&page=2')).toMatchObject({ total: 36, page: 2, pages: 2 });
});

test('results can be kept to entire homes with enough bedrooms and a full refund', async () => {
  const { send, state } = openApi(staybnb);
  const { stays } = await send('GET /stays?where=Edinburgh&place=entire&bedrooms=2&refund=full');
  const wanted = state.listings.filter(
    (one) => one.cityId === 'edinburgh' && one.bedrooms > 1 && one.refundPercent === 100,
  );
  expect(stays.map(({ id }) => id)).toEqual(wanted.map(({ id }) => id));
  expect(stays.length).toBeGreaterThan(0);
});

test('bookings of different stays get different references, and a receipt by mail', async () => {
  const [first, second] = [openApi(staybnb), openApi(staybnb)];
  const { id } = await first.send('POST /bookings', booking('shibuya-loft'));
  expect((await second.send('POST /bookings', booking('shinjuku-loft'))).id).not.toBe(id);
  expect(first.host.letters[0].body).toContain(`Reference: ${id}`);
});

test('a reservation may move over its own nights, but not over another', async () => {
  const { send, state } = openApi(staybnb);
  const { id } = await send('POST /bookings', booking('shibuya-loft'));
  const { total } = state.bookings.at(-1);
  await send('POST /bookings', booking('shibuya-loft', '2026-06-07'));
  const until = (checkout, adults) => send(`PUT /bookings/${id}`, { checkin: '2026-06-02', checkout, adults });
  expect((await until('2026-06-07')).total).toBeGreaterThan(total);
  expect(await until('2026-06-08')).toEqual(refusal(/not available/));
  expect(await until('2026-06-07', 6)).toEqual(refusal(/sleeps 5/));
  expect(await until('2026-06-07')).toEqual(refusal(/other dates/));
});

test('a cancelled trip keeps the refund that was quoted, and frees its card', async () => {
  const { send, state } = openApi(staybnb);
  expect(await send('DELETE /cards/personal')).toEqual(refusal(/upcoming stay/));
  for (const trip of state.bookings) {
    const quoted = await send(`GET /bookings/${trip.id}/refund`);
    await send(`POST /bookings/${trip.id}/cancel`);
    expect(trip.refund).toBe(quoted);
  }
  expect(await send('DELETE /cards/personal')).toMatchObject([{ id: 'work' }]);
});

test('a stay is reviewed once, and only after it took place', async () => {
  const { send, state } = openApi(staybnb);
  const review = ({ id }) => send(`POST /past/${id}/review`, { stars: 4, text: 'Quiet.' });
  const stay = state.pastStays.find(
    ({ id, status }) => status === 'confirmed' && !state.ownReviews.some((one) => one.id === id),
  );
  expect(await review(state.bookings[0])).toEqual(refusal(/checked out/));
  await review(stay);
  expect((await send(`GET /stays/${stay.listingId}`)).ownReview).toMatchObject({ stars: 4 });
  expect(await review(stay)).toEqual(refusal(/already/));
  expect(await send(`POST /bookings/${stay.id}/cancel`)).toEqual(refusal(/past/));
});

test('a message puts its conversation first in the inbox, where a search finds it', async () => {
  const { send } = openApi(staybnb);
  await send('POST /stays/shibuya-loft/messages', { text: 'Is there a tandem?' });
  expect((await send('GET /inbox')).items[0].stay.id).toBe('shibuya-loft');
  expect((await send('GET /inbox?q=tandem')).total).toBe(1);
});

test('two lists cannot share a name', async () => {
  const { send } = openApi(staybnb);
  expect(await send('POST /lists', { name: 'with the KIDS' })).toEqual(refusal(/already/));
  expect(await send('PUT /lists/list-1', { name: 'Work retreats' })).toEqual(refusal(/already/));
});
