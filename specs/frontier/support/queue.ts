import type { Customer, Events, Invoice, Item, Payment, Reason, State } from '../../../sites/billing/model.ts';
import type { Address, Mail } from '../../../sites/gomail/model.ts';
import { daysBetween, type Person, required } from '../../../sites/kit/index.ts';
import type { OpenSite } from '../../../sites/kit/open-site.ts';
import type { Events as BoardEvents, State as Boards, Card } from '../../../sites/taskflow/model.ts';
import { Accounts, contactOf, itemOf, type Subscribed } from '../ledger/accounts.ts';
import type { Source } from '../ledger/steps.ts';
import { plainCard } from '../office/cards.ts';
import { longDay, type Office } from '../office/office.ts';

export const BOARD = {
  id: 'billing-desk',
  name: 'Billing desk',
  columns: ['New', 'Actioned', 'No action', 'Answered'],
};

export interface Account extends Subscribed {
  /** The invoice of so many months ago. */
  invoice(back: number): Invoice;
}

export interface Refund {
  payment: Payment;
  cents: number;
  reason: Reason;
}

/** What a subscription must come to. */
export interface Change {
  subscription: Subscribed['subscription'];
  status?: 'Ending' | 'Canceled';
  lines?: Item[];
}

export interface Outcome {
  refunds?: Refund[];
  changes?: Change[];
}

export interface Ticket extends Required<Outcome> {
  card: Card;
  customer: Customer;
}

export interface Message {
  subject: string;
  text: string;
  /** The account's contact by default. */
  from?: Address;
}

/** The desk's board, the accounts behind its tickets, and what each ticket calls for. */
export class Queue {
  readonly office: Office;
  readonly accounts: Accounts;
  readonly lead: Person;
  /** Who answers the phone, and the tickets that need no more than words. */
  readonly colleague: Person;
  readonly tickets: Ticket[] = [];
  /** Where the facts are that a ticket and its account's page lack. */
  readonly sources: Source[] = [];
  readonly mails: { mail: Mail; shows: string }[] = [];
  readonly #ledger: OpenSite<State, Events>;
  readonly #board: OpenSite<Boards, BoardEvents>;
  readonly #numbers = new Set<number>();

  constructor(office: Office, ledger: OpenSite<State, Events>, board: OpenSite<Boards, BoardEvents>) {
    this.office = office;
    this.lead = office.person();
    this.colleague = office.person();
    this.accounts = new Accounts(office, ledger.state, [this.lead, this.colleague]);
    this.#ledger = ledger;
    this.#board = board;
    board.state.boards.push(structuredClone(BOARD));
  }

  account({ customer = this.accounts.customer(), billedAgo = this.office.random.int(9, 22) } = {}): Account {
    const { accounts, office } = this;
    const plan = accounts.product(office.random.pick(['Rota Starter', 'Rota Team', 'Rota Business']));
    const lines = [itemOf(plan), itemOf(accounts.product('Extra manager seat'), office.random.int(5, 9))];
    const subscribed = accounts.subscribe(customer, lines, office.daysAgo(billedAgo), office.random.int(5, 7));
    return { ...subscribed, invoice: (back) => required(subscribed.invoices.at(-1 - back), 'an invoice') };
  }

  /** A ticket in the queue. With no outcome, it calls for nothing. */
  ticket(customer: Customer, message: Message, { refunds = [], changes = [] }: Outcome = {}): Ticket {
    const card = this.#card(customer, this.office.daysAgo(this.office.random.int(3, 5)), message, 'New');
    const ticket = { card, customer, refunds, changes };
    this.tickets.push(ticket);
    return ticket;
  }

  /** A ticket that the colleague has answered and put away. */
  answered(customer: Customer, day: string, message: Message, answer: string): Card {
    const card = this.#card(customer, day, message, 'Answered');
    this.comment(card, day, `Replied: ${answer}`);
    return card;
  }

  comment(card: Card, day: string, text: string): void {
    card.comments.push({ id: `${card.id}-${card.comments.length}`, author: this.colleague.name, day, text });
  }

  refunded({ payment, cents, reason }: Refund, day: string): void {
    const { refunds } = this.accounts.state;
    refunds.push({ id: `ref_${payment.id.slice(4)}`, paymentId: payment.id, day, cents, reason });
  }

  urlOf(card: Card): string {
    return this.#board.url(`?board=${BOARD.id}&card=${card.id}`);
  }

  seeCard(card: Card, shows: string): void {
    this.sources.push({ url: this.urlOf(card), shows });
  }

  seeRecord(path: string, shows: string): void {
    this.sources.push({ url: this.#ledger.url(path), shows });
  }

  #card(customer: Customer, day: string, { subject, text, from = contactOf(customer) }: Message, column: string): Card {
    const { random, setting } = this.office;
    let number = 9000 + daysBetween(setting.today, day) * 30 + random.int(0, 14);
    while (this.#numbers.has(number)) number++;
    this.#numbers.add(number);
    const card = plainCard({
      id: `ticket-${number}`,
      boardId: BOARD.id,
      title: `#${number} ${subject}`,
      column,
      rank: column === 'New' ? number : 10_000 - number,
      description: `From ${from.name} <${from.email}>, ${longDay(day)}\n\n${text}\n\n${from.name.split(' ')[0]}, ${customer.name}`,
    });
    this.#board.state.otherCards.push(card);
    return card;
  }
}
