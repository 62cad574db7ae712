import { defineQuestion, say, type User } from '../../../fixtures/index.ts';
import type { Customer, Invoice, State } from '../../../sites/billing/model.ts';
import { centsIn, currencyOf } from '../../../sites/billing/views.ts';
import { sum } from '../../../sites/kit/index.ts';
import { customers, invoices, payments, SEAT, seatsIn, subscriptions, wasOpened, wasShown } from './kinds.ts';

const factOf = (user: User, name: string): Promise<string> =>
  user.locator('.facts > div').filter({ hasText: name }).locator('dd').text();

export const seatsBilled = defineQuestion(invoices, {
  about: 'the seats on the invoice',
  fits: ({ target }) => seatsIn(target) > 0,
  says: ({ it }) => [
    say`how many extra manager seats are on ${it}?`,
    say`for how many extra manager seats did ${it} charge?`,
  ],
  answer: ({ target }) => ({ kind: 'number', value: seatsIn(target) }),
  seen: ({ site, target }) => wasOpened(site, target.id),
  read: (user) => user.getByRole('row').filter({ hasText: SEAT }).getByRole('cell').nth(1).text(),
});

export const invoicePaid = defineQuestion(payments, {
  about: 'the invoice that it paid',
  fits: ({ target }) => !target.decline,
  says: ({ it }) => [say`which invoice was settled by ${it}?`, say`what is the number of the invoice behind ${it}?`],
  answer: ({ target }) => ({ kind: 'text', value: target.invoiceId, alternatives: [target.invoiceId.slice(4)] }),
  read: (user) => factOf(user, 'Invoice'),
});

export const startDay = defineQuestion(subscriptions, {
  about: 'the day it started',
  says: ({ it }) => [say`on what date did ${it} start?`, say`what is the start date of ${it}?`],
  answer: ({ target }) => ({ kind: 'date', value: target.since }),
  read: (user) => factOf(user, 'Started'),
});

const paidIn = (state: State, { id }: Customer, year: string): Invoice[] =>
  state.invoices.filter(
    ({ customerId, status, day }) => customerId === id && status === 'Paid' && day.startsWith(year),
  );

export const yearsTotal = defineQuestion(customers, {
  about: 'the total of the paid invoices',
  fits: ({ target }) => currencyOf(target) === 'USD',
  values({ state, target, today, random }) {
    const year = `${Number(today.slice(0, 4)) - random.int(0, 1)}`;
    return paidIn(state, target, year).length > 1 ? { year } : undefined;
  },
  says: ({ it, values: { year } }) => [
    say`what is the total of the paid invoices that were issued in ${year} to ${it}?`,
    say`of the invoices issued in ${year} to ${it}, what do the paid ones add up to?`,
  ],
  answer: ({ state, target, values }) => ({ kind: 'money', value: centsIn(paidIn(state, target, values.year)) / 100 }),
  seen: ({ site, state, target, values }) =>
    wasShown(site, target.id, ...paidIn(state, target, values.year).map(({ id }) => id)),
  async read(user, { values }) {
    const cells = await user.getByRole('table').first().getByRole('cell').texts();
    const amounts = cells.filter(
      (_, at) => at % 6 === 1 && cells[at + 1] === 'Paid' && cells[at + 3]?.endsWith(values.year),
    );
    return sum(amounts.map((amount) => Number(amount.replace(/[$,]/g, ''))));
  },
});
