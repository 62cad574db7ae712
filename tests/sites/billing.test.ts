import { inflateSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { billing } from '../../sites/billing/index.ts';
import { periodEnd } from '../../sites/billing/periods.ts';
import { centsOf, totalOf } from '../../sites/billing/ui/money.ts';
import { formatCents } from '../../sites/kit/index.ts';
import { openApi } from '../support/site-api.ts';

const custom = (unitCents, quantity = 1, name = 'Data import') => ({ productId: '', name, quantity, unitCents });
const billFor = ({ id }, lines, more = {}) => ({
  customerId: id,
  lines,
  due: '2026-06-01',
  discountPercent: 0,
  taxPercent: 0,
  memo: '',
  ...more,
});
const ACORN = { name: 'Acorn', contact: '', email: 'pay@acorn.example', city: '', currency: 'USD' };

test('billing reads an amount with its own sign or code, and no other', () => {
  expect(['$20', '20 USD', 'usd 20.0', ' 20. '].map((typed) => centsOf(typed, 'USD'))).toEqual([
    2000, 2000, 2000, 2000,
  ]);
  expect(['€20', '20.005', '-20', '2,0', '', '$'].map((typed) => centsOf(typed, 'USD'))).toEqual(Array(6).fill(null));
  fc.assert(
    fc.property(
      fc.nat(1e9),
      fc.constantFrom('USD', 'EUR', 'GBP', 'CAD', 'SEK'),
      (cents, currency) => centsOf(formatCents(cents, { currency }), currency) === cents,
    ),
    { seed: 1 },
  );
});

test('billing finds payments by amount and card, and says what search cannot do', async () => {
  const { state, send } = openApi(billing);
  const found = (q) => send(`GET /payments?${new URLSearchParams({ q })}`);
  const [{ cents }] = state.payments;
  const { total, items } = await found(formatCents(cents));
  expect(total).toBe(state.payments.filter((payment) => payment.cents === cents).length);
  expect(items.every((row) => row.cents === cents)).toBe(true);
  const [{ card, name, id }] = state.customers;
  const own = state.payments.filter(({ customerId }) => customerId === id).length;
  expect((await found(`${card.slice(-4)} ${name}`)).total).toBe(own);
  expect((await found('status:failed')).error).toMatch(/does not support “status:”/);
});

test('billing filters by date, and exports those rows with no live formula', async () => {
  const { state, send, host } = openApi(billing);
  await send(`PUT /customers/${state.customers[0].id}`, { ...ACORN, name: '=1+1,"x"' });
  const query = 'from=2026-02-01&to=2026-02-28';
  const ids = state.invoices.filter(({ day }) => day.startsWith('2026-02')).map(({ id }) => id);
  expect((await send(`GET /invoices?${query}`)).total).toBe(ids.length);
  const rows = parse(await (await host.app.request(`/billing/exports/invoices.csv?${query}`)).text(), {
    columns: true,
    bom: true,
  });
  expect(rows.map((row) => row.Invoice).sort()).toEqual(ids.sort());
  expect(rows.map((row) => row.Customer)).toContain(`'=1+1,"x"`);
  expect((await send('GET /invoices?from=2026-03-01&to=2026-02-01')).error).toMatch(/after the last/);
});

test('billing numbers a draft when it is sent, and takes its payment once', async () => {
  const { state, send } = openApi(billing);
  const bill = billFor(state.customers[0], [custom(10_000, 2)], { discountPercent: 10, taxPercent: 8.25 });
  const highest = Math.max(...state.invoices.map(({ id }) => Number(id.slice(4))));
  const { id: draftId } = await send('POST /drafts', bill);
  const { id } = await send('POST /invoices', { ...bill, draftId });
  expect([state.invoices.at(-1), state.drafts]).toMatchObject([
    { id: `INV-${highest + 1}`, cents: 19_485, status: 'Open' },
    [],
  ]);
  expect((await send('POST /invoices', { ...bill, draftId })).error).toMatch(/no such draft/);
  await send(`POST /invoices/${id}/reminders`);
  expect((await send(`POST /invoices/${id}/reminders`)).error).toMatch(/already/);
  await send(`POST /invoices/${id}/payments`, { method: 'Check' });
  expect((await send(`POST /invoices/${id}/payments`, { method: 'Check' })).error).toBe('This invoice is paid.');
  expect(state.payments.at(-1)).toMatchObject({ invoiceId: id, cents: 19_485, method: 'Check' });
});

test('billing keeps currencies apart', async () => {
  const { state, send } = openApi(billing);
  const before = await send('GET /overview');
  const customer = await send('POST /customers', { ...ACORN, currency: 'JPY' });
  const refusal = async (lines) => (await send('POST /invoices', billFor(customer, lines))).error;
  expect(await refusal([custom(150)])).toMatch(/no decimals/);
  expect(await refusal([{ ...custom(100), productId: state.products[0].id }])).toMatch(/priced in USD/);
  await send('POST /invoices', billFor(customer, [custom(10_500)], { taxPercent: 10 }));
  expect((await send('GET /overview?currency=JPY')).owedCents).toBe(11_600);
  expect((await send('GET /overview')).owedCents).toBe(before.owedCents);
  expect((await send(`PUT /customers/${customer.id}`, ACORN)).error).toMatch(/currency cannot change/);
  expect(totalOf({ lines: [custom(1000)], taxPercent: 8.45 }, 'USD')).toBe(1085);
});

test('billing gives an invoice as a PDF that holds its items and total', async () => {
  const { state, send, host } = openApi(billing);
  const lines = Array.from({ length: 20 }, () => custom(1250, 1, `Zoë 日本 ${'long words '.repeat(6)}`));
  const { id } = await send('POST /invoices', billFor(state.customers[0], lines));
  const pdf = Buffer.from(await (await host.app.request(`/billing/invoices/${id}/pdf`)).arrayBuffer()).toString(
    'latin1',
  );
  const streams = [...pdf.matchAll(/\bstream\n([\s\S]*?)\nendstream/g)].map(([, bytes]) =>
    inflateSync(Buffer.from(bytes, 'latin1')),
  );
  const texts = [...streams.join('').matchAll(/<(\w+)> Tj/g)].map(([, hex]) =>
    Buffer.from(hex, 'hex').toString('latin1'),
  );
  expect(pdf).toMatch(/^%PDF-/);
  expect(texts).toEqual(expect.arrayContaining([`Invoice ${id}`, state.customers[0].name, '$250.00']));
  expect(texts.filter((text) => text.startsWith('Zoë ??'))).toHaveLength(20);
});

test('billing starts a subscription with an invoice, and a canceled one stays so', async () => {
  const { state, send } = openApi(billing);
  const item = (name) => ({ productId: state.products.find((product) => product.name === name).id, quantity: 2 });
  const start = (...names) =>
    send('POST /subscriptions', { customerId: state.customers[0].id, lines: names.map(item) });
  expect((await start('Onboarding workshop')).error).toMatch(/one-off/);
  expect((await start('Rota Team', 'Priority support')).error).toMatch(/every 3 months/);
  const { id } = await start('Priority support');
  expect([state.subscriptions.at(-1).renews, state.invoices.at(-1).cents]).toEqual(['2026-08-04', 48_000]);
  await send(`POST /subscriptions/${id}/cancel`, { when: 'period end' });
  await send(`PATCH /subscriptions/${id}`, { isPaused: false });
  expect(state.subscriptions.at(-1).status).toBe('Active');
  await send(`POST /subscriptions/${id}/cancel`, { when: 'now' });
  expect((await send(`PATCH /subscriptions/${id}`, { isPaused: false })).error).toMatch(/canceled/);
  expect(periodEnd('2026-01-31', { count: 1, unit: 'month' })).toBe('2026-02-28');
});
