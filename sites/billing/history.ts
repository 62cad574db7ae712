import { addDays, monthStart, people, Random, required, type SeedContext } from '../kit/index.ts';
import type { Customer, Interval, Invoice, Item, Product, State } from './model.ts';
import { CITIES, DECLINES, idMaker, NOTES, TRADES } from './particulars.ts';
import { periodEnd } from './periods.ts';
import { totalOf } from './ui/money.ts';
import { currencyOf } from './views.ts';

const MONTHLY: Interval = { count: 1, unit: 'month' };
const YEARLY: Interval = { count: 1, unit: 'year' };

const YEARLY_PLANS: [name: string, cents: number, currency: string, cities: string[]][] = [
  ['Yearly plan (US)', 94_800, 'USD', CITIES],
  ['Yearly plan (EU)', 75_000, 'EUR', ['Ghent', 'Leipzig', 'Lyon', 'Porto']],
  ['Yearly plan (UK)', 66_000, 'GBP', ['Bristol', 'Dundee', 'Leeds']],
];

/** Those who pay by the year. Some of the names differ by a syllable, and each belongs to three customers. */
const NAMES = `Quillfeather Ravensmoor Rookwood Rookworth Saltmarrow Sedgewick Thistledown Thistlemere Umberfield
  Wrenfield Wrenford Yewbarrow`.split(/\s+/);

type Billed = Pick<Invoice, 'customerId' | 'day' | 'lines'>;

const itemOf = ({ id, name, cents }: Product, quantity: number): Item => ({
  productId: id,
  name,
  quantity,
  unitCents: cents,
});

/** The account before its last five months, all of it settled; and the subscriptions behind the invoices. */
export function addHistory(state: State, { seed, today }: SeedContext): void {
  const random = new Random(seed, 'billing history');
  const newId = idMaker(random);
  const bills: Billed[] = [];
  const subscribe = ({ id: customerId, since }: Customer, lines: Item[], interval: Interval, last: string): void => {
    const renews = periodEnd(last, interval);
    const status = random.chance(0.88) ? 'Active' : random.pick(['Paused', 'Ending'] as const);
    state.subscriptions.push({
      id: newId('sub'),
      customerId,
      lines: lines.map((line) => ({ ...line })),
      interval,
      since,
      renews,
      status,
    });
  };

  for (const customer of state.customers) {
    const own = state.invoices.filter(({ customerId }) => customerId === customer.id);
    const last = required(own.at(-1), 'an invoice');
    subscribe(customer, last.lines, MONTHLY, last.day);
    let { lines } = last;
    for (let month = -5; ; month--) {
      const day = addDays(monthStart(today, month), Number(last.day.slice(8)) - 1);
      if (day < customer.since) break;
      // Going back in time, they had fewer seats.
      if (random.chance(0.3)) lines = lines.map((line) => ({ ...line, quantity: Math.max(1, line.quantity - 1) }));
      bills.push({ customerId: customer.id, day, lines });
    }
  }

  const plans = YEARLY_PLANS.map(([name, cents, currency, cities], index) => {
    const description = 'Per site, paid a year ahead.';
    const day = addDays(today, index - 1200);
    const product: Product = {
      id: newId('prod'),
      name,
      description,
      cents,
      currency,
      interval: YEARLY,
      day,
      isArchived: false,
    };
    state.products.push(product);
    return { product, cities };
  });

  const contacts = new Set(state.customers.map(({ contact }) => contact));
  const persons = people(random, 64).filter(({ name }) => !contacts.has(name));
  const names = NAMES.flatMap((name) => random.sample(TRADES, 3).map((trade) => `${name} ${trade}`));
  for (const [index, name] of names.entries()) {
    const person = required(persons[index], 'a contact');
    const { product, cities } = random.pick(plans);
    const [month, offset] = [-random.int(6, 11), random.int(0, 27)];
    const days = [-24, -12, 0].slice(random.int(0, 2)).map((back) => addDays(monthStart(today, month + back), offset));
    const customer: Customer = {
      id: newId('cus'),
      name,
      contact: person.name,
      email: `${person.firstName}@${name.replace(' ', '-')}.example`.toLowerCase(),
      city: random.pick(cities),
      card: `Credit ···· ${random.int(1000, 9999)}`,
      since: required(days[0], 'a first invoice'),
      note: random.pick(NOTES),
      currency: product.currency,
    };
    state.customers.push(customer);
    const lines = [itemOf(product, random.int(1, 4))];
    subscribe(customer, lines, YEARLY, required(days.at(-1), 'a last invoice'));
    bills.push(...days.map((day) => ({ customerId: customer.id, day, lines })));
  }

  const firstNumber = Number(state.invoices[0]?.id.slice(4)) - bills.length;
  const currencies = new Map(state.customers.map((customer) => [customer.id, currencyOf(customer)]));
  for (const [index, bill] of bills.sort((a, b) => a.day.localeCompare(b.day)).entries()) {
    const { customerId, day } = bill;
    const currency = currencies.get(customerId) ?? 'USD';
    const [invoiceId, cents] = [`INV-${firstNumber + index}`, totalOf(bill, currency)];
    const isVoid = random.chance(0.03);
    state.invoices.push({ ...bill, id: invoiceId, cents, due: addDays(day, 30), status: isVoid ? 'Void' : 'Paid' });
    if (isVoid) continue;
    const charge = (daysLater: number, decline: string | null): string => {
      const [id, time] = [newId('pay'), `${random.int(10, 18)}:${random.int(10, 59)}`];
      state.payments.push({ id, customerId, invoiceId, cents, day: addDays(day, daysLater), time, decline });
      return id;
    };
    if (random.chance(0.06)) charge(0, random.pick(DECLINES));
    const paymentId = charge(1, null);
    if (currency === 'USD' && random.chance(0.05))
      state.refunds.push({ id: newId('ref'), paymentId, day: addDays(day, 3), cents: 1200, reason: 'Other' });
  }
}
