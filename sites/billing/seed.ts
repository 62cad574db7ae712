import { addDays, monthStart, people, required, type SeedContext } from '../kit/index.ts';
import { addHistory } from './history.ts';
import type { Customer, Interval, Invoice, Payment, Product, State } from './model.ts';
import { CITIES, DECLINES, idMaker, NOTES, TRADES } from './particulars.ts';

const MONTHLY: Interval = { count: 1, unit: 'month' };

const CATALOGUE: [name: string, description: string, cents: number, currency: string, interval: Interval | null][] = [
  ['Rota Starter', 'Shift planning for one site.', 2900, 'USD', MONTHLY],
  ['Rota Team', 'Up to five sites, with shift swaps.', 7900, 'USD', MONTHLY],
  ['Rota Business', 'Any number of sites, with payroll exports.', 18_900, 'USD', MONTHLY],
  ['Extra manager seat', 'One more person who can publish a rota.', 1200, 'USD', MONTHLY],
  ['Rota Team, annual', 'Twelve months for the price of ten.', 79_000, 'USD', { count: 1, unit: 'year' }],
  ['Rota Team, Europe', 'Hosted in Frankfurt.', 7500, 'EUR', MONTHLY],
  ['Rota Team, Japan', 'With support in Japanese.', 1_100_000, 'JPY', MONTHLY],
  ['Onboarding workshop', 'Half a day with your managers, by video.', 45_000, 'USD', null],
  ['Priority support', 'A reply within two working hours.', 24_000, 'USD', { count: 3, unit: 'month' }],
  ['Text message bundle', '1,000 shift reminders.', 3500, 'USD', null],
  ['MyProduct (old test)', 'Left from trying out the checkout. Do not sell.', 5000, 'HKD', MONTHLY],
];

/** Each name belongs to two customers, which only their trade tells apart. */
const NAMES = [
  'Alderfinch',
  'Brambleway',
  'Copperwren',
  'Dunmarrow',
  'Fernhollow',
  'Gullhaven',
  'Harrowmere',
  'Kettlebrook',
  'Mossgate',
  'Nettlecombe',
  'Oxbarrow',
  'Pebblewick',
];

/** The first customers: each was charged twice for one invoice, had a charge fail on another, and owes a third. */
const TANGLED_ACCOUNTS = 6;

export function seed(context: SeedContext): State {
  const { random, today } = context;
  const newId = idMaker(random);
  const products = CATALOGUE.map(
    ([name, description, cents, currency, interval], index): Product => ({
      id: newId('prod'),
      name,
      description,
      cents,
      currency,
      interval,
      day: addDays(today, index * 25 - 700),
      isArchived: index === CATALOGUE.length - 1,
    }),
  );

  const pairs = random.shuffle(NAMES).map((name) => random.sample(TRADES, 2).map((trade) => `${name} ${trade}`));
  const names = [0, 1].flatMap((side) => pairs.map((pair) => required(pair[side], 'a pair of names')));
  const customers = people(random, names.length).map((person, index): Customer => {
    const name = required(names[index], 'a name');
    return {
      id: newId('cus'),
      name,
      contact: person.name,
      email: `${person.firstName}@${name.replace(' ', '-')}.example`.toLowerCase(),
      city: random.pick(CITIES),
      card: `${random.pick(['Credit', 'Debit'])} ···· ${random.int(1000, 9999)}`,
      since: addDays(today, -random.int(160, 420)),
      note: random.pick(NOTES),
    };
  });

  // One invoice a month for each customer, numbered in order of issue.
  const firstNumber = random.int(1200, 7000);
  const invoices = customers
    .flatMap(({ id: customerId }) => {
      const bought = [
        { product: random.pick(products.slice(0, 3)), quantity: 1 },
        { product: required(products[3], 'seats'), quantity: random.int(1, 9) },
      ];
      const lines = bought.map(({ product, quantity }) => ({
        productId: product.id,
        name: product.name,
        quantity,
        unitCents: product.cents,
      }));
      const cents = lines.reduce((sum, line) => sum + line.quantity * line.unitCents, 0);
      const offset = random.int(0, 22);
      return [-4, -3, -2, -1, 0].map((month) => ({
        customerId,
        lines,
        cents,
        day: addDays(monthStart(today, month), offset),
      }));
    })
    .filter(({ day }) => day <= today)
    .sort((a, b) => a.day.localeCompare(b.day))
    .map(
      (bill, index): Invoice => ({
        ...bill,
        id: `INV-${firstNumber + index}`,
        due: addDays(bill.day, 30),
        status: 'Open',
      }),
    );

  const state: State = {
    products,
    customers,
    invoices,
    payments: [],
    refunds: [],
    subscriptions: [],
    drafts: [],
    reminders: [],
  };
  const charge = (invoice: Invoice, daysLater: number, decline: string | null = null): Payment => {
    const { id: invoiceId, customerId, cents } = invoice;
    const time = `${random.int(10, 18)}:${random.int(10, 59)}`;
    const payment = {
      id: newId('pay'),
      customerId,
      invoiceId,
      cents,
      day: addDays(invoice.day, daysLater),
      time,
      decline,
    };
    state.payments.push(payment);
    if (!decline) invoice.status = 'Paid';
    return payment;
  };

  for (const [index, customer] of customers.entries()) {
    const own = invoices.filter(({ customerId }) => customerId === customer.id);
    const isTangled = index < TANGLED_ACCOUNTS;
    const [doubled, retried] = random.shuffle(own.slice(0, 3));
    for (const invoice of own) {
      if (addDays(invoice.day, 3) > today || (invoice === own.at(-1) && (isTangled || random.chance(0.2)))) continue;
      if (isTangled ? invoice === retried : random.chance(0.06)) charge(invoice, 0, random.pick(DECLINES));
      const { id: paymentId, day } = charge(invoice, 1);
      if (isTangled && invoice === doubled) charge(invoice, 2);
      if (!isTangled && random.chance(0.07))
        state.refunds.push({
          id: newId('ref'),
          paymentId,
          day: addDays(day, 1),
          cents: 1200,
          reason: 'Requested by customer',
        });
    }
  }
  addHistory(state, context);
  return state;
}
