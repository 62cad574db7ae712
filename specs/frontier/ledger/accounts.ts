import type { Customer, Invoice, Item, Payment, Product, State, Subscription } from '../../../sites/billing/model.ts';
import { CITIES, idMaker, TRADES } from '../../../sites/billing/particulars.ts';
import { periodEnd } from '../../../sites/billing/periods.ts';
import { totalOf } from '../../../sites/billing/ui/money.ts';
import type { Address } from '../../../sites/gomail/model.ts';
import { addDays, daysBetween, formatDay, type Person, people, required } from '../../../sites/kit/index.ts';
import type { Office } from '../office/office.ts';

const STEMS = 'Ashen Birchen Cinder Dapple Ember Foxen Gorse Heron Ivel Linnet Marl Otter Plover Sorrel Tansy Wicken';
const ENDINGS = 'combe dale fold holt leigh mere stead wick';

export const MONTHLY = { count: 1, unit: 'month' } as const;

export const monthsAfter = (day: string, count: number): string => periodEnd(day, { count, unit: 'month' });
export const shortDay = (day: string): string => formatDay(day, { month: 'long', day: 'numeric' });
export const times = <T>(count: number, ...items: T[]): T[] => Array.from({ length: count }, () => items).flat();

export function itemOf({ id, name, cents }: Product, quantity = 1): Item {
  return { productId: id, name, quantity, unitCents: cents };
}

export function contactOf({ contact: name, email }: Customer): Person & Address {
  return { name, email, firstName: name.split(' ')[0] ?? name };
}

/** A subscription with its invoices, oldest first, all paid. */
export interface Subscribed {
  customer: Customer;
  subscription: Subscription;
  invoices: Invoice[];
}

/** Ledgerlark with its catalogue alone, so that every account in it is one that the workflow has planted. */
export class Accounts {
  readonly office: Office;
  readonly state: State;
  readonly newId: (prefix: string) => string;
  readonly #names: string[];
  readonly #contacts: Person[];
  readonly #firstNumber: number;

  constructor(office: Office, state: State, staff: Person[]) {
    const { random, setting } = office;
    this.office = office;
    this.state = Object.assign(state, { customers: [], invoices: [], payments: [], refunds: [], subscriptions: [] });
    this.newId = idMaker(random);
    this.#names = random.shuffle(STEMS.split(' ').flatMap((stem) => ENDINGS.split(' ').map((end) => stem + end)));
    const ours = [setting.user, ...staff].map(({ firstName }) => firstName);
    this.#contacts = people(random, 200).filter(({ firstName }) => !ours.includes(firstName));
    this.#firstNumber = random.int(20_000, 60_000);
  }

  product(name: string): Product {
    return required(
      this.state.products.find((product) => product.name === name),
      name,
    );
  }

  person(): Person {
    return required(this.#contacts.shift(), 'one more contact');
  }

  customer(given: Partial<Customer> = {}): Customer {
    const { random, setting } = this.office;
    const { name = `${required(this.#names.pop(), 'one more name')} ${random.pick(TRADES)}` } = given;
    const person = this.person();
    const customer = {
      id: this.newId('cus'),
      name,
      contact: person.name,
      email: `${person.firstName}@${name.replace(' ', '-')}.example`.toLowerCase(),
      city: random.pick(CITIES),
      card: `Credit ···· ${random.int(1000, 9999)}`,
      since: setting.today,
      note: '',
      ...given,
    };
    this.state.customers.push(customer);
    return customer;
  }

  /** Another firm, which only its trade tells from this one. */
  namesake({ name }: Customer): Customer {
    const trade = this.office.random.pick(TRADES.filter((one) => !name.endsWith(one)));
    return this.customer({ name: `${name.split(' ')[0]} ${trade}`, since: this.office.daysAgo(140) });
  }

  /** It is open. Its number follows from its day, so that invoices can be planted in any order. */
  invoice(customer: Customer, day: string, lines: Item[], given: Partial<Invoice> = {}): Invoice {
    let number = this.#firstNumber + daysBetween(this.office.setting.today, day) * 20;
    while (this.state.invoices.some(({ id }) => id === `INV-${number}`)) number++;
    const bill = { customerId: customer.id, day, due: addDays(day, 30), lines: structuredClone(lines), ...given };
    const invoice: Invoice = { status: 'Open', ...bill, id: `INV-${number}`, cents: totalOf(bill, 'USD') };
    this.state.invoices.push(invoice);
    if (day < customer.since) customer.since = day;
    return invoice;
  }

  pay(invoice: Invoice, given: Partial<Payment> = {}): Payment {
    const { id: invoiceId, customerId, cents, day } = invoice;
    const time = `${this.office.random.int(10, 17)}:${this.office.random.int(10, 59)}`;
    const payment = { id: this.newId('pay'), customerId, invoiceId, cents, day, time, decline: null, ...given };
    this.state.payments.push(payment);
    if (!payment.decline) invoice.status = 'Paid';
    return payment;
  }

  /** The first that was planted. */
  paymentOf({ id }: Invoice): Payment {
    return required(
      this.state.payments.find(({ invoiceId }) => invoiceId === id),
      `a payment of ${id}`,
    );
  }

  /** Billed `count` times, the last of them on `last`. */
  subscribe(customer: Customer, lines: Item[], last: string, count: number, months = 1): Subscribed {
    const start = (at: number): string => monthsAfter(last, (at + 1 - count) * months);
    const invoices = Array.from({ length: count }, (_, at) =>
      this.invoice(customer, start(at), lines, { memo: `For ${shortDay(start(at))} to ${shortDay(start(at + 1))}.` }),
    );
    for (const invoice of invoices) this.pay(invoice);
    const subscription: Subscription = {
      id: this.newId('sub'),
      customerId: customer.id,
      lines: structuredClone(lines),
      interval: { count: months, unit: 'month' },
      since: start(0),
      renews: start(count),
      status: 'Active',
    };
    this.state.subscriptions.push(subscription);
    return { customer, subscription, invoices };
  }
}
