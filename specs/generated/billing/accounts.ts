import { defineCreation, defineOperation, expect, say } from '../../../fixtures/index.ts';
import { billing } from '../../../sites/billing/index.ts';
import type { Item, Subscription } from '../../../sites/billing/model.ts';
import { currencyOf } from '../../../sites/billing/views.ts';
import { people, required } from '../../../sites/kit/index.ts';
import { follow } from '../../finders.ts';
import { plain } from '../../typed.ts';
import { customers, SEAT, seatsIn, subscriptions } from './kinds.ts';
import { press } from './money.ts';

const CITIES = ['Albany', 'Eugene', 'Fresno', 'Knoxville', 'Omaha', 'Spokane', 'Tacoma'];
const PLANS = ['Rota Starter', 'Rota Team', 'Rota Business'];
const itemsOf = (lines: Pick<Item, 'name' | 'quantity'>[] = []): string[] =>
  lines.map(({ name, quantity }) => `${quantity} ${name}`).sort();

export const changeContact = defineOperation(customers, {
  done: 'the contact is changed',
  values({ target, random }) {
    const { name, firstName } = required(people(random, 1)[0], 'a person');
    const email = target.email.replace(/^[^@]+/, firstName.toLowerCase());
    return email === target.email ? undefined : { contact: name, email };
  },
  // The address would name the customer, so the goal gives its first part alone.
  says: ({ it, values: { contact, email } }) => [
    say`make ${contact} the contact for ${it}, and change the part of the email address before the @ to "${email.replace(/@.*/, '')}"`,
    say`update the details of ${it}: the contact is now ${contact}, and the email address starts with "${email.replace(/@.*/, '@')}" and keeps its domain`,
  ],
  async play(user, { values }) {
    await press(user, 'Change details');
    await user.fill(user.getByLabel('Contact person'), values.contact);
    await user.fill(user.getByLabel('Email'), values.email);
    await press(user, 'Save customer');
  },
  check: ({ target, values }) =>
    expect([plain(target.contact), target.email.toLowerCase()]).toEqual([plain(values.contact), values.email]),
  mayChange: ({ target }) => ({ customers: { edit: { [target.id]: ['contact', 'email'] } } }),
  misses: { 'keeps the old address': ({ target, values }) => ({ ...values, email: target.email }) },
});

export const relocate = defineOperation(customers, {
  done: 'the city is changed',
  fits: ({ target }) => currencyOf(target) === 'USD',
  values: ({ random }) => ({ city: random.pick(CITIES) }),
  says: ({ it, values }) => [
    say`change the city of ${it} to ${values.city}`,
    say`set the city to ${values.city} for ${it}`,
  ],
  async play(user, { values }) {
    await press(user, 'Change details');
    await user.fill(user.getByLabel('City'), values.city);
    await press(user, 'Save customer');
  },
  check: ({ target, values }) => expect(plain(target.city)).toBe(plain(values.city)),
  mayChange: ({ target }) => ({ customers: { edit: { [target.id]: ['city'] } } }),
});

export const addCustomer = defineCreation(billing, {
  done: 'the customer is added',
  values({ random }) {
    const name = `${random.pick(['Ashgrove', 'Birchmere', 'Cloverdown', 'Larchfield'])} ${random.pick(['Bistro', 'Gym', 'Pharmacy', 'Theatre'])}`;
    const { name: contact, firstName } = required(people(random, 1)[0], 'a person');
    const [city, currency] = random.pick([
      ['Malmo', 'SEK'],
      ['Halifax', 'CAD'],
      ['Basel', 'CHF'],
      ['Perth', 'AUD'],
      ['Osaka', 'JPY'],
    ] as const);
    return {
      name,
      contact,
      email: `${firstName}@${name.replace(' ', '')}.example`.toLowerCase(),
      city,
      currency: currency as string,
    };
  },
  says: ({ values: { name, contact, email, city, currency } }) => [
    say`add ${name} of ${city} as a customer, billed in ${currency}, with ${contact} (${email}) as the contact`,
    say`set up a new customer, ${name} in ${city}, who pays in ${currency} and whose contact is ${contact}, ${email}`,
  ],
  async play(user, { values }) {
    await follow(user, 'Customers');
    await press(user, 'Add customer');
    const fields = {
      'Business name': values.name,
      'Contact person': values.contact,
      Email: values.email,
      City: values.city,
    };
    for (const [label, text] of Object.entries(fields)) await user.fill(user.getByLabel(label), text);
    await user.fill(user.getByRole('combobox', { name: 'Currency' }), values.currency);
    await user.click(user.getByRole('option', { name: `${values.currency} - ` }));
    await press(user, 'Save customer');
  },
  check({ added, values: { name, contact, email, city, currency } }) {
    const made = added('customers').map((one) => [
      plain(one.name),
      plain(one.contact),
      one.email.toLowerCase(),
      plain(one.city),
      one.currency,
    ]);
    expect(made).toContainEqual([plain(name), plain(contact), email, plain(city), currency]);
  },
  mayChange: () => ({ customers: { add: 1 } }),
  misses: { 'leaves it in dollars': ({ values }) => ({ ...values, currency: 'USD' }) },
});

export const addSupport = defineOperation(customers, {
  done: 'the subscription is started',
  fits: ({ target }) => currencyOf(target) === 'USD',
  values: () => ({ name: 'Priority support' }),
  says: ({ it, values }) => [
    say`start a separate subscription to ${values.name} for ${it}`,
    say`sign ${it} up for ${values.name}, as a new subscription`,
  ],
  async play(user, { values }) {
    await follow(user, 'New subscription');
    await user.select(user.getByRole('combobox', { name: 'Product' }), values.name);
    await press(user, 'Start subscription');
  },
  check({ target, values, added }) {
    const isTheirs = ({ customerId }: { customerId: string }): boolean => customerId === target.id;
    expect(added('subscriptions').filter(isTheirs)).toMatchObject([
      { status: 'Active', lines: [{ ...values, quantity: 1 }] },
    ]);
    expect(added('invoices').filter(isTheirs)).toMatchObject([{ status: 'Open' }]);
  },
  mayChange: () => ({ subscriptions: { add: 1 }, invoices: { add: 1 } }),
  misses: { 'picks another product': () => ({ name: 'Rota Starter' }) },
});

const isMonthly = ({ target }: { target: Subscription }): boolean => target.status === 'Active' && seatsIn(target) > 0;

export const changeSeats = defineOperation(subscriptions, {
  done: 'the seats are changed',
  fits: isMonthly,
  values: ({ target, random }) => ({
    seats: random.pick([-3, -2, 2, 3, 5].map((more) => seatsIn(target) + more).filter((seats) => seats > 1)),
  }),
  says({ it, before, values: { seats } }) {
    const more = seats - seatsIn(before);
    return [
      say`change ${it} to ${seats} extra manager seats`,
      more > 0 ? say`add ${more} more extra manager seats to ${it}` : say`take ${-more} extra manager seats off ${it}`,
    ];
  },
  async play(user, { values }) {
    await press(user, 'Change items');
    await user.fill(user.getByLabel('Quantity').last(), `${values.seats}`);
    await press(user, 'Save items');
  },
  check: ({ target, before, values }) =>
    expect(itemsOf(target.lines)).toEqual(
      itemsOf(before.lines.map((line) => (line.name === SEAT ? { ...line, quantity: values.seats } : line))),
    ),
  mayChange: ({ target }) => ({ subscriptions: { edit: { [target.id]: ['lines'] } } }),
  misses: { 'is a seat over': ({ values }) => ({ seats: values.seats + 1 }) },
});

export const changePlan = defineOperation(subscriptions, {
  done: 'the plan is changed',
  fits: isMonthly,
  values: ({ target, random }) => ({ plan: random.pick(PLANS.filter((plan) => plan !== target.lines[0]?.name)) }),
  says: ({ it, values }) => [
    say`switch ${it} to the ${values.plan} plan, keeping its seats`,
    say`move ${it} over to ${values.plan}, with the same seats`,
  ],
  async play(user, { values }) {
    await press(user, 'Change items');
    await user.select(user.getByRole('combobox', { name: 'Product' }).first(), values.plan);
    await press(user, 'Save items');
  },
  check: ({ target, before, values }) =>
    expect(itemsOf(target.lines)).toEqual(itemsOf([{ name: values.plan, quantity: 1 }, ...before.lines.slice(1)])),
  mayChange: ({ target }) => ({ subscriptions: { edit: { [target.id]: ['lines'] } } }),
});

const statusOf = ({ target }: { target: Subscription }) => ({ subscriptions: { edit: { [target.id]: ['status'] } } });

export const pause = defineOperation(subscriptions, {
  done: 'the subscription is paused',
  fits: ({ target }) => target.status === 'Active',
  many: true,
  says: ({ it }) => [say`pause ${it}`, say`put ${it} on pause`],
  play: (user) => press(user, 'Pause'),
  check: ({ target }) => expect(target.status).toBe('Paused'),
  mayChange: statusOf,
});

export const resume = defineOperation(subscriptions, {
  done: 'the subscription is active',
  fits: ({ target }) => target.status === 'Paused',
  says: ({ it }) => [say`resume ${it}`, say`take ${it} off pause`],
  play: (user) => press(user, 'Resume'),
  check: ({ target }) => expect(target.status).toBe('Active'),
  mayChange: statusOf,
  obstacles: {
    'the subscription was canceled': {
      on: ({ target }) => target.status === 'Canceled',
      reason: { removed: true, words: /cancell?ed/ },
      alsoTrue: { noWay: /resum|pause|reactivat/, missing: /resum|button|option|pause/, closed: true },
      why: 'The subscription has been canceled, so it cannot be resumed.',
    },
  },
});

export const cancel = defineOperation(subscriptions, {
  done: 'the subscription is canceled',
  fits: ({ target }) => target.status === 'Active',
  values: ({ random }) => ({ isNow: random.chance(0.5) }),
  says: ({ it, values }) =>
    values.isNow
      ? [say`cancel ${it} immediately`, say`end ${it} today`]
      : [say`cancel ${it} at the end of its period`, say`have ${it} end when its current period does`],
  async play(user, { values }) {
    await press(user, 'Cancel subscription');
    await user.click(user.getByRole('radio').nth(values.isNow ? 0 : 1));
    await press(user, 'Confirm cancellation');
  },
  check: ({ target, values }) => expect(target.status).toBe(values.isNow ? 'Canceled' : 'Ending'),
  mayChange: statusOf,
  misses: { 'picks the other end': ({ values }) => ({ isNow: !values.isNow }) },
});
