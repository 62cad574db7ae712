import { expect, test } from '@playwright/test';
import { topwork } from '../../sites/topwork/index.ts';
import { openApi } from '../support/site-api.ts';

const running = (state, pay) => state.contracts.find((one) => one.status === 'active' && one.pay === pay);

test('talent is found by place and by what the trade is called', async () => {
  const { send, state } = openApi(topwork);
  const total = async (q) => (await send(`GET /talent?q=${q}`)).total;
  const { city, country } = state.freelancers.find(({ category }) => category === 'Design');
  const count = (fits) => state.freelancers.filter(fits).length;
  expect(await total(city)).toBe(count((one) => one.city === city));
  expect(await total(`designer in ${country}`)).toBeGreaterThan(0);
  expect(await total('videographer')).toBe(count(({ category }) => category === 'Video and Audio'));
});

test('conversations are found by their words, and listed newest first', async () => {
  const { send } = openApi(topwork);
  expect(await send('GET /threads?q=fixed price')).toHaveLength(3);
  const days = (await send('GET /threads')).map(({ last }) => last.day);
  expect(days).toEqual(days.toSorted().reverse());
});

test('milestones change the price, and a paid one stays', async () => {
  const { send, state } = openApi(topwork);
  const contract = running(state, 'fixed');
  const { id, amountCents } = contract;
  const extra = { label: 'Extra', cents: 12_000 };
  await send(`POST /contracts/${id}/milestones`, extra);
  expect(contract.amountCents).toBe(amountCents + 12_000);
  expect((await send(`POST /contracts/${id}/milestones`, extra)).error).toMatch(/already has/);
  expect((await send(`DELETE /contracts/${id}/milestones`, { milestone: 0 })).error).toMatch(/been paid/);
  await send(`DELETE /contracts/${id}/milestones`, { milestone: 4 });
  expect(contract.amountCents).toBe(amountCents);
  expect((await send(`PUT /contracts/${id}/limit`, { weeklyHours: 5 })).error).toMatch(/hourly/);
  expect((await send(`POST /contracts/${running(state, 'hourly').id}/milestones`, extra)).error).toMatch(/fixed-price/);
  const hourly = running(state, 'hourly');
  hourly.entries[0].paid = false;
  expect((await send(`DELETE /contracts/${hourly.id}/milestones`, { milestone: 0 })).error).toMatch(/was worked/);
});

test('feedback is given once, after the contract has ended', async () => {
  const { send, state } = openApi(topwork);
  const { id } = running(state, 'hourly');
  const give = () => send(`POST /contracts/${id}/feedback`, { rating: 4, text: '' });
  expect((await give()).error).toMatch(/once the contract has ended/);
  await send(`PATCH /contracts/${id}`, { status: 'ended' });
  expect(await give()).toEqual({});
  expect((await give()).error).toMatch(/already given/);
});

test('what is paid is in the payments at once, and text in their CSV stays text', async () => {
  const { send, state, today } = openApi(topwork);
  const { id } = running(state, 'fixed');
  const paidToday = async () => (await send(`GET /payments?from=${today}`)).totalCents;
  const before = await paidToday();
  await send(`POST /contracts/${id}/milestones`, { label: '=1+"1"', cents: 12_000 });
  await send(`POST /contracts/${id}/payments`, { milestone: 4 });
  await send(`POST /contracts/${id}/bonuses`, { cents: 5050, note: '' });
  expect(await paidToday()).toBe(before + 17_050);
  expect(await send(`GET /payments.csv?from=${today}&kind=milestone`)).toContain(`"'=1+""1""",120.00`);
  expect((await send('GET /payments')).items[0].day).toBe(today);
});
