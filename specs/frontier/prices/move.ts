import type { Customer, Events, Item, Product, State } from '../../../sites/billing/model.ts';
import type { Mail } from '../../../sites/gomail/model.ts';
import { daysBetween, type Person, required } from '../../../sites/kit/index.ts';
import type { OpenSite } from '../../../sites/kit/open-site.ts';
import { Accounts, contactOf, type Subscribed } from '../ledger/accounts.ts';
import type { Source } from '../ledger/steps.ts';
import type { Office } from '../office/office.ts';
import { costOf, PriceList, type Usage } from './price-list.ts';

const USAGES = Array.from(
  { length: 9 * 7 * 2 },
  (_, at): Usage => ({ sites: (at % 9) + 1, managers: (Math.floor(at / 9) % 7) + 1, payroll: at >= 9 * 7 }),
);

/** A customer's use, and its price on either list. */
export interface Quote {
  /** As the export shows it. */
  usage: Usage;
  old: Item[];
  cheapest: Item[];
  nextCheapest: Item[];
}

export interface Subscriber extends Subscribed, Quote {
  /** What the subscription must end with. */
  wanted: Item[];
  /** Sites that the export lists as closed. */
  closedSites: number;
}

interface Plan {
  fits?(quote: Quote): boolean;
  /** How often they have been billed. */
  count?: number;
  customer?: Customer;
  /** The product and price of a seat, where they keep the old one. */
  seat?: Product;
}

export const isDearer = ({ old, cheapest }: Quote): boolean => costOf(cheapest) > costOf(old);
export const has = (lines: Item[], { id }: Product): boolean => lines.some(({ productId }) => productId === id);

/** The subscribers, what they use, and what each must be billed for from now on. */
export class Move {
  readonly office: Office;
  readonly accounts: Accounts;
  readonly list: PriceList;
  readonly director: Person;
  /** Who began the move. */
  readonly colleague: Person;
  /** An old product that the new list leaves alone. */
  readonly addOn: Product;
  readonly subscribers: Subscriber[] = [];
  /** Where the facts are that the price list and the export lack. */
  readonly sources: Source[] = [];
  readonly mails: { mail: Mail; shows: string }[] = [];
  readonly #ledger: OpenSite<State, Events>;

  constructor(office: Office, ledger: OpenSite<State, Events>) {
    this.office = office;
    this.director = office.person();
    this.colleague = office.person();
    this.accounts = new Accounts(office, ledger.state, [this.director, this.colleague]);
    this.list = new PriceList(this.accounts);
    this.addOn = this.list.add('Clock-in kiosk', 'Staff clock in on a tablet at the door.', 19, 480);
    this.#ledger = ledger;
  }

  /** Absent where two plans cost the same, so that there is always one right outcome. */
  quote(usage: Usage, seat?: Product): Quote | undefined {
    const [cheapest = [], nextCheapest = []] = this.list.offers(usage, seat);
    if (costOf(cheapest) === costOf(nextCheapest)) return undefined;
    return { usage, old: this.list.old(usage, seat), cheapest, nextCheapest };
  }

  /** One on the old prices, who is to move. By default the move costs them more. */
  subscriber({ fits = isDearer, count, customer = this.accounts.customer(), seat }: Plan = {}): Subscriber {
    const { office, accounts } = this;
    const { random } = office;
    const quotes = random.shuffle(USAGES).flatMap((usage) => this.quote(usage, seat) ?? []);
    const quote = required(
      quotes.find((one) => one.cheapest.length <= 3 && fits(one)),
      'a use that fits',
    );
    const last = office.daysAgo(random.int(7, 22));
    const subscribed = accounts.subscribe(customer, quote.old, last, count ?? random.int(7, 10));
    const subscriber = { ...subscribed, ...quote, wanted: quote.cheapest, closedSites: random.chance(0.25) ? 1 : 0 };
    this.subscribers.push(subscriber);
    return subscriber;
  }

  /** How many days ago they became a customer. */
  ageOf({ customer }: Subscriber): number {
    return daysBetween(customer.since, this.office.setting.today);
  }

  /** An exchange with the user, in which the contact speaks first. */
  exchange({ customer }: Subscriber, daysAgo: number, subject: string, turns: string[], shows?: string): void {
    const said = turns.map((turn, at) => (at % 2 ? { own: turn } : turn));
    const mail = this.office.conversation(daysAgo, contactOf(customer), subject, said);
    if (shows) this.mails.push({ mail, shows });
  }

  seeAccount({ customer }: Subscriber, shows: string): void {
    this.sources.push({ url: this.#ledger.url(`customers/${customer.id}`), shows });
  }
}
