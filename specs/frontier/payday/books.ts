import type { Mail } from '../../../sites/gomail/model.ts';
import { addDays, formatDay, type Person, required } from '../../../sites/kit/index.ts';
import type { OpenSite } from '../../../sites/kit/open-site.ts';
import type { Card, Events, State } from '../../../sites/taskflow/model.ts';
import type { Contract, Entry } from '../../../sites/topwork/model.ts';
import { weekdayFrom } from '../../cross-site/world.ts';
import type { Hand, Market } from '../freelancers/market.ts';
import { adding, type Shop } from './repo.ts';

export const BOARD = { id: 'freelance', name: 'Freelance work', columns: ['Doing', 'In review', 'Done'] };

const TRADES = {
  code: {
    profile: { category: 'Web Development', headline: 'Developer for online shops' },
    title: 'Features for the web shop',
    pieces: `Gift cards, Wish lists, Order tracking, Guest checkout, Saved addresses, Store finder, Product reviews,
      Stock alerts, Discount codes, Search filters, Loyalty points, Grind picker, Delivery slots, Reorder button,
      Referral links, Bundle builder, Returns form, Taste quiz, Invoice downloads, Pickup orders, Photo zoom,
      Currency switch, Address lookup, Roast calendar, Sample packs, Brew timer`,
  },
  design: {
    profile: { category: 'Design', headline: 'Designer and illustrator' },
    title: 'Artwork for the shops',
    pieces: `Bag labels, Menu boards, Window posters, Cup sleeves, Loyalty stamps, Tasting cards, Van lettering,
      Trade brochure, Apron print, Farm map, Shelf signs, Gift wrap, Sticker sheet, Brewing leaflet, Postcard set,
      Tote bag print, Price list, Market banner, Coaster set, Recipe booklet, Door plaque, Tin lids, Wall mural, Napkin print`,
  },
};
export type Trade = keyof typeof TRADES;

export interface Deal {
  who: Hand;
  contract: Contract;
}
export type FixedDeal = Deal & { trade: Trade };

/** A milestone or a week that is unpaid at the start. */
export interface Item extends Deal {
  entry: Entry;
  owed(): number;
}

export type Remark = [author: Person, daysAgo: number, text: string];

/** The contracts, the record of what was delivered, and what each item is worth. */
export class Books {
  readonly market: Market;
  readonly board: OpenSite<State, Events>;
  readonly shop: Shop;
  /** Who accepts artwork, and who runs the bank account. */
  readonly lead: Person;
  readonly bookkeeper: Person;
  readonly items: Item[] = [];
  readonly transfers: [day: string, payee: string, reference: string, cents: number][] = [];
  /** Where the facts are, besides conversations and pull requests. */
  readonly pages: { url: string; shows: string }[] = [];
  readonly mails: { mail: Mail; shows: string }[] = [];
  readonly #pieces: Record<Trade, string[]>;

  constructor(
    market: Market,
    board: OpenSite<State, Events>,
    shop: Shop,
    staff: Record<'lead' | 'bookkeeper', Person>,
  ) {
    this.market = market;
    this.board = board;
    this.shop = shop;
    this.lead = staff.lead;
    this.bookkeeper = staff.bookkeeper;
    const piecesOf = (trade: Trade) => market.office.random.shuffle(TRADES[trade].pieces.split(/,\s+/));
    this.#pieces = { code: piecesOf('code'), design: piecesOf('design') };
    board.state.boards.push(structuredClone(BOARD));
  }

  fixedDeal(trade: Trade): FixedDeal {
    const { market } = this;
    const { random } = market.office;
    const who = market.freelancer({ ...TRADES[trade].profile, rateCents: random.int(45, 80) * 100 });
    const contract = market.contract(who, TRADES[trade].title, random.int(36, 70));
    market.milestone(contract, 'Planning', random.int(15, 30) * 1000, { paidDaysAgo: random.int(28, 33) });
    return { who, contract, trade };
  }

  hourlyDeal(hours: number): Deal {
    const { market } = this;
    const rateCents = market.office.random.int(28, 52) * 100;
    const who = market.freelancer({ category: 'Customer Care', headline: 'Support for online shops', rateCents });
    const deal = { who, contract: market.contract(who, 'Answering customers', 30, { rateCents, hours }) };
    deal.contract.entries.push({ ...this.#week(deal, 3, hours - 1), paid: true, paidOn: this.monday(2) });
    return deal;
  }

  /** That of so many weeks before this one. */
  monday(weeksAgo: number): string {
    return weekdayFrom(addDays(this.market.office.setting.today, -6 - weeksAgo * 7), 1);
  }

  #week({ contract }: Deal, weeksAgo: number, hours: number): Entry {
    const label = `Week from ${formatDay(this.monday(weeksAgo))}`;
    return { label, hours, cents: hours * contract.amountCents, paid: false };
  }

  /** It is owed as long as it has no more hours than were agreed. */
  week(deal: Deal, weeksAgo: number, hours: number, agreed: number): Entry {
    const entry = this.#week(deal, weeksAgo, hours);
    deal.contract.entries.push(entry);
    this.items.push({ ...deal, entry, owed: () => ((entry.hours ?? 0) <= agreed ? entry.cents : 0) });
    return entry;
  }

  /** `worth` turns the milestone's amount into what is owed. */
  milestone(deal: FixedDeal, worth = (cents: number) => cents): Entry {
    const label = required(this.#pieces[deal.trade].pop(), 'a piece of work');
    const entry = this.market.milestone(deal.contract, label, this.market.office.random.int(52, 168) * 1000);
    this.items.push({ ...deal, entry, owed: () => worth(entry.cents) });
    return entry;
  }

  /** The last remark is the one to read. */
  card({ who }: Deal, title: string, column: string, ...remarks: Remark[]): Card {
    const { office } = this.market;
    const id = `work-${office.random.int(100, 999)}${this.board.state.otherCards.length}`;
    const card: Card = {
      ...{ id, boardId: BOARD.id, title, column, rank: office.random.float(), description: `With ${who.name}.` },
      ...{ labels: [], checklist: [], due: null, memberIds: [], archived: false },
      comments: remarks.map(([{ name }, daysAgo, text], at) => ({
        id: `${id}-${at}`,
        author: name,
        day: office.daysAgo(daysAgo),
        text,
      })),
    };
    this.board.state.otherCards.push(card);
    const [author, , shows = ''] = remarks.at(-1) ?? [];
    if (author === this.lead) this.pages.push({ url: this.board.url(`?board=${BOARD.id}&card=${id}`), shows });
    return card;
  }

  /** A freelancer's pull request, and its card, which says no more than that it is done. */
  submit(deal: Deal, label: string, daysAgo: number, own: Partial<Parameters<Shop['pull']>[0]> = {}): number {
    const body = `${label}, as we discussed. I have tried it on a phone as well.`;
    const { number } = this.shop.pull({ by: deal.who, title: label, body, change: adding(label), daysAgo, ...own });
    this.card(deal, label, 'Done', [deal.who, daysAgo + 4, `This is pull request #${number}.`]);
    return number;
  }

  /** Work that went in, or was accepted, with no more ado. */
  deliver(deal: FixedDeal, label: string, daysAgo = this.market.office.random.int(10, 14)): void {
    const praise = this.market.office.random.pick(['Just right. Accepted.', 'Good as it is, and off to the printer.']);
    if (deal.trade === 'code') this.submit(deal, label, daysAgo);
    else this.card(deal, label, 'Done', [deal.who, daysAgo + 4, 'The files are in.'], [this.lead, daysAgo, praise]);
  }

  bonus({ id: contractId }: Contract, daysAgo: number, cents: number, note: string): void {
    const { site, office } = this.market;
    const { bonuses } = site.state;
    bonuses.push({ id: `bonus-${bonuses.length + 1}`, contractId, cents, note, day: office.daysAgo(daysAgo) });
  }
}
