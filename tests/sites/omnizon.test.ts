import { expect, test } from '@playwright/test';
import { firstVariant } from '../../sites/omnizon/catalog.ts';
import { omnizon } from '../../sites/omnizon/index.ts';
import { openApi } from '../support/site-api.ts';

const CARD = { number: '5555 5555 5555 4444', expiry: '08/31', securityCode: '123', zip: '60201' };
const RETURN = { line: 0, reason: 'Arrived damaged', resolution: 'Store credit', method: 'Courier pickup' };

/** A shop in which a kettle costs $50.00 and a coupon takes 10% off kettles. The home is in California, taxed at 7.25%. */
function openShop() {
  const shop = openApi(omnizon);
  const kettle = Object.assign(
    shop.state.products.find(({ kind }) => kind === 'kettle'),
    { priceCents: 5000 },
  );
  shop.state.coupons.push({
    id: 'TEN',
    kind: 'kettle',
    percent: 10,
    offCents: 0,
    minimumCents: 6000,
    lastDay: shop.today,
  });
  const buy = (quantity, more) =>
    shop.send('POST /orders', {
      item: { productId: kettle.id, ...firstVariant(kettle), quantity },
      cardId: 'card-1',
      ...more,
    });
  return { ...shop, kettle, buy };
}

test('a search finds sizes, and words that are run together', async () => {
  const { send } = openShop();
  for (const q of ['water bottle 32 oz', '32oz bottles', 'usbc hub', 'hoodie xl'])
    expect((await send(`GET /search?q=${q}`)).total, q).toBe(20);
  expect((await send('GET /search?q=water bottle 64 oz')).total).toBe(0);
});

test('a coupon comes off before tax, and works once unless its order is cancelled', async () => {
  const { send, buy, state } = openShop();
  expect((await buy(1, { coupon: 'TEN' })).error).toContain('needs $60.00');
  expect((await send('POST /orders', { cardId: 'card-1', coupon: 'TEN' })).error).toContain('Electric Kettles only');
  const { id } = await buy(2, { coupon: 'ten' });
  expect(state.orders[0]).toMatchObject({ id, discountCents: 1000, taxCents: 653, totalCents: 9653 });
  expect((await buy(2, { coupon: 'TEN' })).error).toContain('already used');
  await send(`POST /orders/${id}/cancel`);
  expect(await buy(2, { coupon: 'TEN' })).toHaveProperty('id');
  const ended = state.coupons.find(({ lastDay }) => lastDay < '2026-05-04');
  expect((await buy(2, { coupon: ended.id })).error).toContain('expired');
  expect(JSON.stringify(await send('GET /coupons'))).not.toContain(ended.id);
});

test('a gift card is redeemed once, spent only when asked, and given back by a cancellation', async () => {
  const { send, buy, state } = openShop();
  const balance = async () => (await send('GET /wallet')).balanceCents;
  const [before, card] = [await balance(), Object.assign(state.giftCards[2], { cents: 10_000 })];
  expect(JSON.stringify(await send('GET /wallet'))).not.toContain(card.id.slice(-4));
  await send('POST /gift-cards', { code: card.id.replaceAll('-', ' ').toLowerCase() });
  expect((await send('POST /gift-cards', { code: card.id })).error).toContain('already');
  await buy(1);
  expect(await balance()).toBe(before + 10_000);
  const { id } = await buy(1, { usesBalance: true });
  expect(await balance()).toBe(before + 10_000 - 5363);
  await send(`POST /orders/${id}/cancel`);
  expect(await balance()).toBe(before + 10_000);
});

test('part of a line can be returned, for what was paid, and nothing goes back twice', async () => {
  const { send, buy, state } = openShop();
  const { id } = await buy(3, { coupon: 'TEN' });
  state.orders[0].status = 'Delivered';
  await send(`POST /orders/${id}/returns`, { ...RETURN, quantity: 2 });
  expect(state.returns[0]).toMatchObject({ quantity: 2, refundCents: 2 * 4826 });
  expect((await send(`POST /orders/${id}/returns`, { ...RETURN, quantity: 2 })).error).toContain('only 1');
  await send(`POST /orders/${id}/returns`, { ...RETURN, resolution: 'Replacement' });
  expect(state.returns[1]).toMatchObject({ quantity: 1, refundCents: 0 });
  expect((await send(`GET /orders/${id}`)).lines[0].kept).toBe(0);
  expect((await send(`POST /orders/${id}/returns`, RETURN)).error).toContain('already open');
});

test('a new card pays, and stays while it is the default or an order waits on it', async () => {
  const { send, buy, state } = openShop();
  const { id: cardId } = await send('POST /cards', CARD);
  expect((await send('POST /cards', CARD)).error).toContain('already');
  const order = await buy(1, { cardId });
  expect(state.orders[0].card).toBe('Orbico ending in 4444');
  expect((await send(`DELETE /cards/${cardId}`)).error).toContain('not shipped');
  await send(`POST /orders/${order.id}/cancel`);
  await send(`POST /cards/${cardId}/default`);
  expect((await send(`DELETE /cards/${cardId}`)).error).toContain('default');
  expect((await send('POST /cards/card-3/default')).error).toContain('expired');
});

test('an order that has not shipped can go elsewhere, at that tax, and has no tracking', async () => {
  const { send, buy, state } = openShop();
  const { id } = await buy(1);
  await send(`PUT /orders/${id}/address`, { addressId: 'address-3' });
  expect(state.orders[0]).toMatchObject({ address: { region: 'MN' }, taxCents: 344, totalCents: 5344 });
  expect((await send(`GET /orders/${id}/tracking`)).error).toContain('not shipped');
  const shipped = state.orders.find(({ status }) => status === 'Shipped');
  expect((await send(`PUT /orders/${shipped.id}/address`, { addressId: 'address-3' })).error).toContain('shipped');
  expect((await send(`GET /orders/${shipped.id}/tracking`)).scans.map(({ text }) => text)).toEqual([
    'Passed through a sorting hub',
    'Handed to the carrier',
  ]);
});

test('orders are listed by period, a page at a time', async () => {
  const { send, state } = openShop();
  expect(await send('GET /orders')).toMatchObject({ total: 105, pages: 18 });
  expect((await send('GET /orders?period=30')).total).toBe(7);
  const of2024 = state.orders.filter(({ placedOn }) => placedOn >= '2024' && placedOn < '2025');
  expect((await send('GET /orders?period=2024')).total).toBe(of2024.length);
  expect((await send('GET /orders?period=lately')).error).toContain('period');
});

test('a list holds a variant once, and takes its items with it', async () => {
  const { send, kettle, state } = openShop();
  const { id: listId } = await send('POST /lists', { name: 'Tea' });
  expect((await send('POST /lists', { name: 'tea' })).error).toContain('already');
  const item = { listId, productId: kettle.id, ...firstVariant(kettle) };
  await send('POST /list-items', item);
  expect((await send('POST /list-items', item)).error).toContain('already on Tea');
  await send('PATCH /list-items/list-1-item-1', { listId });
  expect((await send(`GET /lists/${listId}`)).items).toHaveLength(2);
  await send(`DELETE /lists/${listId}`);
  expect(state.listItems.filter((one) => one.listId === listId)).toEqual([]);
});
