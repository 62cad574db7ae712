import { defineClue, defineKind, expect, say, type User } from '../../../fixtures/index.ts';
import { billing } from '../../../sites/billing/index.ts';
import type { Customer, Events, Invoice, Payment, State, Subscription } from '../../../sites/billing/model.ts';
import { customerOf, customerRow, partyOf } from '../../../sites/billing/views.ts';
import { formatCents, formatDay, Random } from '../../../sites/kit/index.ts';
import { search } from '../../billing/steps.ts';
import { follow } from '../../finders.ts';
import { mailed } from '../mailed.ts';

type Owned = { id: string; customerId: string };
type Site = { recorded<Type extends keyof Events & string>(type: Type): Events[Type][] };

export const longDay = (day: string): string => formatDay(day, { dateStyle: 'long' });
export const monthOf = (day: string): string => formatDay(day, { month: 'long', year: 'numeric' });
export const SEAT = 'Extra manager seat';
export const seatsIn = ({ lines }: Pick<Invoice, 'lines'>): number =>
  lines.find(({ name }) => name === SEAT)?.quantity ?? 0;

/** An account in which many invoices of the last months are unpaid, and some subscriptions have stopped. */
export function inArrears(trial: { setting: { seed: number } }): (state: State) => void {
  const random = new Random(trial.setting.seed, 'arrears');
  return (state) => {
    const late = new Set(random.sample(state.customers.slice(6, 24), 12).map(({ id }) => id));
    for (const invoice of state.invoices.filter(
      ({ customerId, day }) => late.has(customerId) && day >= (state.invoices[0]?.day ?? ''),
    )) {
      const taken = state.payments.filter(({ invoiceId, decline }) => invoiceId === invoice.id && !decline);
      if (random.chance(0.5) || state.refunds.some(({ paymentId }) => taken.some(({ id }) => id === paymentId)))
        continue;
      state.payments = state.payments.filter((payment) => !taken.includes(payment));
      invoice.status = 'Open';
    }
    for (const subscription of random.sample(state.subscriptions, 12))
      subscription.status = random.pick(['Paused', 'Canceled']);
  };
}

/** Whether one of these records' own pages was opened. */
export function wasOpened(site: Site, ...ids: string[]): void {
  expect(site.recorded('viewed').filter(({ id }) => ids.includes(id))).not.toEqual([]);
}

/** Or whether a list or an export had its row. */
export function wasShown(site: Site, ...ids: string[]): void {
  const rows = [...site.recorded('listed'), ...site.recorded('exported')].flatMap((list) => list.ids);
  if (!ids.some((id) => rows.includes(id))) wasOpened(site, ...ids);
}

const opener = (section: Parameters<typeof search>[1]) => async (user: User, text: string) => {
  await search(user, section, text);
  await follow(user, text);
};
const nameOf = (record: Owned, { state }: { state: State }): string => customerOf(state, record).name;
const moneyOf = (record: Owned & { cents: number }, { state }: { state: State }): string =>
  formatCents(record.cents, partyOf(state, record));
const lastFour = ({ card }: Customer): string => card.slice(-4);

export const customers = defineKind(billing, {
  noun: 'customer',
  pronoun: 'that customer',
  all: ({ state }) => state.customers,
  name: ({ name }) => [say`${name}`],
  open: (user, { target }) => opener('Customers')(user, target.name),
  seen: ({ site, target }) => wasOpened(site, target.id),
  properties: {
    city: { of: ({ city }) => city, says: (one, city) => [say`${one} in ${city}`] },
    joined: { of: ({ since }) => monthOf(since), says: (one, month) => [say`${one} who joined in ${month}`] },
    contact: { of: ({ contact }) => contact, says: (one, name) => [say`${one} whose contact is ${name}`] },
  },
  orderings: {
    since: {
      of: ({ since }) => since,
      least: (one) => [say`our longest-standing ${one}`],
      most: (one) => [say`our newest ${one}`],
    },
  },
  conditions: {
    card: ({ it, target }) => ({
      says: [say`the card on file for ${it} is a debit card`],
      holds: target.card.startsWith('Debit'),
    }),
    debt({ it, target, state, site, random }) {
      const { owedCents, currency } = customerRow(state, target);
      const dollars = Math.round(owedCents / 5000) * 50 + random.pick([-50, 50]);
      if (currency !== 'USD' || dollars <= 0) return undefined;
      const theirs = state.invoices.filter(({ customerId }) => customerId === target.id).map(({ id }) => id);
      return {
        says: [say`${it} owes us more than $${dollars}`],
        holds: owedCents > dollars * 100,
        seen: () => wasShown(site, target.id, ...theirs),
      };
    },
  },
});

export const invoices = defineKind<State, Events, Invoice>(billing, {
  noun: 'invoice',
  pronoun: 'that invoice',
  all: ({ state }) => state.invoices,
  name: (invoice, world) => [
    say`invoice ${invoice.id}`,
    say`the ${monthOf(invoice.day)} invoice to ${nameOf(invoice, world)}`,
  ],
  open: (user, { target }) => opener('Invoices')(user, target.id),
  seen: ({ site, target }) => wasShown(site, target.id, target.customerId),
  properties: {
    customer: { of: nameOf, says: (one, name) => [say`${one} to ${name}`], always: true },
    month: { of: ({ day }) => monthOf(day), says: (one, month) => [say`${one} that was issued in ${month}`] },
    due: { of: ({ due }) => longDay(due), says: (one, day) => [say`${one} with the due date ${day}`] },
  },
  orderings: {
    day: {
      of: ({ day }) => day,
      least: (one) => [say`our first ${one}`],
      most: (one) => [say`our latest ${one}`, say`the most recent ${one}`],
    },
  },
  conditions: {
    seats({ it, target, site, random }) {
      const seats = seatsIn(target) + random.pick([-1, 0]);
      if (seats < 1) return undefined;
      return {
        says: [say`the number of extra manager seats on ${it} is above ${seats}`],
        holds: seatsIn(target) > seats,
        seen: () => wasOpened(site, target.id),
      };
    },
    amount({ it, target, state, random }) {
      const dollars = Math.round(target.cents / 1000) * 10 + random.pick([-20, -10, 10, 20]);
      if (partyOf(state, target).currency !== 'USD') return undefined;
      return {
        says: [say`${it} is for more than $${dollars}`, say`the total of ${it} is over $${dollars}`],
        holds: target.cents > dollars * 100,
      };
    },
  },
});

export const openInvoices = defineKind<State, Events, Invoice>(billing, {
  ...invoices,
  noun: 'unpaid invoice',
  all: ({ state }) => state.invoices.filter(({ status }) => status === 'Open'),
  properties: {
    amount: { of: moneyOf, says: (one, amount) => [say`${amount} ${one}`] },
    customer: { of: nameOf, says: (one, name) => [say`${one} to ${name}`] },
    month: { of: ({ day }) => monthOf(day), says: (one, month) => [say`${one} issued in ${month}`] },
  },
  orderings: {
    day: { of: ({ day }) => day, least: (one) => [say`the oldest ${one}`], most: (one) => [say`the newest ${one}`] },
    amount: {
      of: ({ cents }) => cents,
      least: (one) => [say`the smallest ${one}`],
      most: (one) => [say`the largest ${one}`],
    },
  },
});

export const payments = defineKind<State, Events, Payment>(billing, {
  noun: 'payment',
  all: ({ state }) => state.payments,
  name: (payment, world) => [
    say`payment ${payment.id}`,
    say`the payment from ${nameOf(payment, world)} dated ${longDay(payment.day)}`,
  ],
  open: (user, { target }) => opener('Payments')(user, target.id),
  seen: ({ site, target }) => wasShown(site, target.id, target.invoiceId, target.customerId),
  properties: {
    customer: { of: nameOf, says: (one, name) => [say`${one} from ${name}`], always: true },
    month: { of: ({ day }) => monthOf(day), says: (one, month) => [say`${one} in ${month}`] },
    invoice: { of: ({ invoiceId }) => invoiceId, says: (one, id) => [say`${one} for invoice ${id}`] },
  },
  orderings: {
    day: {
      of: ({ day, decline }) => (decline ? undefined : day),
      least: (one) => [say`the first ${one} that went through`],
      most: (one) => [say`the latest ${one} that went through`],
    },
  },
});

export const subscriptions = defineKind<State, Events, Subscription>(billing, {
  noun: 'subscription',
  all: ({ state }) => state.subscriptions,
  name: (subscription, world) => [
    say`the subscription of ${nameOf(subscription, world)}`,
    say`the ${nameOf(subscription, world)} subscription`,
  ],
  open: (user, { target }) => opener('Subscriptions')(user, target.id),
  seen: ({ site, target }) => wasShown(site, target.id, target.customerId),
  properties: {
    plan: { of: ({ lines }) => lines[0]?.name, says: (one, plan) => [say`${one} to ${plan}`], always: true },
    seats: {
      of: (one) => seatsIn(one) > 1 && `${seatsIn(one)}`,
      says: (one, seats) => [say`${one} with exactly ${seats} extra manager seats`],
    },
    renews: { of: ({ renews }) => longDay(renews), says: (one, day) => [say`${one} whose period ends on ${day}`] },
  },
  conditions: {
    seats({ it, target, random }) {
      const seats = seatsIn(target) + random.pick([0, 1]);
      if (seatsIn(target) < 2) return undefined;
      return { says: [say`${it} has at least ${seats} extra manager seats`], holds: seatsIn(target) >= seats };
    },
  },
});

export const byCard = defineClue(customers, billing, ({ target, state }) => {
  if (state.customers.filter((customer) => lastFour(customer) === lastFour(target)).length > 1) return undefined;
  return {
    says: [say`the customer whose card ends in ${lastFour(target)}`],
    shows: target.name,
    async read(user) {
      await search(user, 'Payments', lastFour(target));
      return user.getByRole('row').filter({ hasText: target.card }).first().text();
    },
  };
});

export const byInvoice = defineClue(customers, billing, ({ target, state, random }) => {
  const { id } = random.pick(state.invoices.filter(({ customerId }) => customerId === target.id));
  return {
    says: [say`the customer who was sent invoice ${id}`, say`the customer named on ${id}`],
    shows: target.name,
    async read(user) {
      await search(user, 'Invoices', id);
      return user.getByRole('row').filter({ hasText: id }).text();
    },
  };
});

export const mailedCustomer = mailed(customers, {
  subject: 'The account from our call',
  tells: (name) => `The account that we spoke about is ${name}. Could you see to it in Ledgerlark?`,
  says: (sender) => [say`the customer that ${sender} emailed me about`, say`the account that ${sender} named by email`],
});
