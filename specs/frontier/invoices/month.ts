import type { Customer, Draft, Events, Invoice, Item, State } from '../../../sites/billing/model.ts';
import { plantEvent } from '../../../sites/gocalendar/index.ts';
import type { State as Calendar } from '../../../sites/gocalendar/model.ts';
import type { Mail } from '../../../sites/gomail/model.ts';
import { addDays, formatDay, monthStart, type Person, required, sum, weekdayOf } from '../../../sites/kit/index.ts';
import type { OpenSite } from '../../../sites/kit/open-site.ts';
import { Accounts } from '../ledger/accounts.ts';
import type { Source } from '../ledger/steps.ts';
import type { Office } from '../office/office.ts';
import { CHARGED, FREE, VISITS, type VisitKind } from './work.ts';

export const VISITS_CALENDAR = { id: 'visits', name: 'Site visits', colour: '#0e8a9c', subscribed: true };

interface Slot {
  day: string;
  person: Person;
}

export interface Entry extends Slot {
  /** As the timesheet names it. */
  client: string;
  hours: number;
  note: string;
}

export interface Client {
  customer: Customer;
  signed: string;
  rate: number;
  dayRate: number;
  daysToPay: number;
  /** The purchase order in their agreement, and one that has since replaced it. */
  order?: string;
  newOrder?: string;
  /** What their agreement has beyond the usual. */
  clause?: string;
  /** The month's entries that are charged by the hour, and the days that are charged as visits. */
  entries: Entry[];
  visits: string[];
  /** The items of the invoice that the job must leave them with; none, if they have it already or owe nothing. */
  lines: Item[];
  /** The invoice of the month before, to copy. */
  latest: Invoice;
  draft?: Draft;
  /** Sent for this month, unpaid, and wrong in more than its due date. */
  toVoid?: Invoice;
  toRedate?: Invoice;
}

export const monthName = (day: string): string => formatDay(day, { month: 'long' });
export const hoursIn = (entries: Entry[]): number => sum(entries.map(({ hours }) => hours));
export const line = (name: string, quantity: number, unitCents: number): Item[] =>
  quantity > 0 ? [{ productId: '', name, quantity, unitCents }] : [];
export const linesFor = (
  { rate, dayRate }: Pick<Client, 'rate' | 'dayRate'>,
  hours: number,
  visits: number,
): Item[] => [...line('Consulting hours', hours, rate), ...line('Days on site', visits, dayRate)];

/** Last month's work, as the timesheet and the calendar have it, and what each client must be billed for it. */
export class Month {
  readonly office: Office;
  readonly accounts: Accounts;
  /** Its first day. */
  readonly first: string;
  /** Who began the invoices. */
  readonly clerk: Person;
  readonly clients: Client[] = [];
  readonly timesheet: Entry[] = [];
  /** Where the facts are that the timesheet and the agreements lack. */
  readonly sources: Source[] = [];
  readonly mails: { mail: Mail; shows: string }[] = [];
  readonly oddVisits: { customer: Customer; day: string; shows: string }[] = [];
  readonly #ledger: OpenSite<State, Events>;
  readonly #calendar: Calendar;
  /** A consultant spends a day either on one visit or at a desk. */
  readonly #deskSlots: Slot[];
  readonly #visitSlots: Slot[];

  constructor(office: Office, ledger: OpenSite<State, Events>, calendar: Calendar, headcount: number) {
    this.office = office;
    this.first = monthStart(office.setting.today, -1);
    this.clerk = office.person();
    const consultants = Array.from({ length: headcount }, () => office.person());
    this.accounts = new Accounts(office, ledger.state, [this.clerk, ...consultants]);
    this.#ledger = ledger;
    this.#calendar = calendar;
    calendar.calendars.push({ ...VISITS_CALENDAR });
    const days = Array.from({ length: 28 }, (_, at) => addDays(this.first, at)).filter((day) => weekdayOf(day) % 6);
    this.#deskSlots = office.random.shuffle(days.flatMap((day) => consultants.map((person) => ({ day, person }))));
    this.#visitSlots = this.#deskSlots.splice(0, headcount * 6);
  }

  /** One who has been billed for the two months before, and not yet for this one. */
  client(plan: { visits?: VisitKind[]; entries?: number; hasOrder?: boolean } = {}): Client {
    const { accounts, office } = this;
    const { random } = office;
    const { visits: kinds = ['held'], entries: count = random.int(5, 8), hasOrder = random.chance(0.5) } = plan;
    const customer = accounts.customer();
    const terms = {
      rate: random.int(22, 34) * 500,
      dayRate: random.int(22, 29) * 5000 + 2500,
      daysToPay: random.pick([14, 21, 30, 30, 45]),
      order: hasOrder ? this.order() : undefined,
    };
    const billed = (months: number): Invoice => {
      const day = addDays(monthStart(this.first, months + 1), 1);
      const lines = linesFor(terms, random.int(9, 24), 1);
      const memo = this.memo(terms, monthStart(this.first, months));
      const invoice = accounts.invoice(customer, day, lines, { memo, due: addDays(day, terms.daysToPay) });
      accounts.pay(invoice, { day: addDays(day, random.int(5, 12)), method: 'Bank transfer' });
      return invoice;
    };
    billed(-2);
    const signed = addDays(monthStart(this.first, -2), random.int(0, 5));
    customer.since = signed;
    const client: Client = { customer, signed, ...terms, entries: [], visits: [], lines: [], latest: billed(-1) };
    const taken: string[] = [];
    for (const kind of kinds) taken.push(this.#visit(client, kind, taken));
    for (const note of random.sample(CHARGED, count)) client.entries.push(this.log(customer.name, note, taken));
    for (const note of random.sample(FREE, Math.min(count, random.int(1, 2)))) this.log(customer.name, note, taken);
    client.lines = linesFor(client, hoursIn(client.entries), client.visits.length);
    this.clients.push(client);
    return client;
  }

  order(): string {
    return `PO-${this.office.random.int(10_000, 99_999)}`;
  }

  memo(client: Pick<Client, 'order' | 'newOrder'>, month = this.first): string {
    const order = client.newOrder ?? client.order;
    return `Work in ${monthName(month)}.${order ? ` Your order ${order}.` : ''}`;
  }

  /** Desk work, on any day but these. */
  log(client: string, note: string, notOn: string[] = []): Entry {
    const at = this.#deskSlots.findIndex(({ day }) => !notOn.includes(day));
    const slot = required(this.#deskSlots.splice(at, 1)[0], 'a day at a desk');
    // To the back of the line, so that nobody's day gets too long.
    this.#deskSlots.push(slot);
    const entry = { ...slot, client, hours: this.office.random.int(1, 3), note };
    this.timesheet.push(entry);
    return entry;
  }

  /** The clerk's invoice for this month. */
  sent(client: Client, lines = client.lines, customer = client.customer): Invoice {
    const day = this.office.daysAgo(2);
    return this.accounts.invoice(customer, day, lines, {
      memo: this.memo(client),
      due: addDays(day, client.daysToPay),
    });
  }

  /** Its due date counts from the day on which the clerk saved it. */
  drafted(client: Client, lines = client.lines, discountPercent = 0): void {
    const day = this.office.daysAgo(2);
    const bill = { customerId: client.customer.id, lines, discountPercent, taxPercent: 0, memo: this.memo(client) };
    client.draft = { id: this.accounts.newId('draft'), day, due: addDays(day, client.daysToPay), ...bill };
    this.accounts.state.drafts.push(client.draft);
  }

  seeRecord(path: string, shows: string): void {
    this.sources.push({ url: this.#ledger.url(path), shows });
  }

  #visit(client: Client, kind: VisitKind, notOn: string[]): string {
    const { customer } = client;
    const { random } = this.office;
    const at = this.#visitSlots.findIndex(({ day }) => !notOn.includes(day));
    const { day, person } = required(this.#visitSlots.splice(at, 1)[0], 'a day for a visit');
    const { says, isWorked, isCharged } = VISITS[kind];
    const description = random.pick(says);
    const title = `${person.firstName} at ${customer.name}`;
    plantEvent(this.#calendar, { title, description, date: day, calendarId: VISITS_CALENDAR.id });
    if (kind !== 'held') this.oddVisits.push({ customer, day, shows: description });
    if (isCharged) client.visits.push(day);
    if (!isWorked) return day;
    const entry = { day, person, client: customer.name, hours: random.int(5, 7), note: 'Training for their managers' };
    this.timesheet.push(entry);
    if (!isCharged) client.entries.push(entry);
    return day;
  }
}
