import type { Mail } from '../../../sites/gomail/model.ts';
import { addDays, type Person, required } from '../../../sites/kit/index.ts';
import type { Address, Coupon, Order, Product, State as Shop, Speed } from '../../../sites/omnizon/model.ts';
import type { State as Board, Card } from '../../../sites/taskflow/model.ts';
import { weekdayFrom } from '../../cross-site/world.ts';
import { lineOf, plantCompanyCard, plantShopOrder } from '../errands/orders.ts';
import { plainCard } from '../office/cards.ts';
import { longDay, type Office } from '../office/office.ts';
import { isPiece, LAPTOPS, type Piece, type Shelf, stockShelf } from './shelf.ts';

export const BOARD = {
  id: 'starters',
  name: 'New starters',
  columns: ['Read first', 'To order', 'Ordered', 'Started'],
};
const KIT_CARD =
  'Everyone works from home. IT sends the laptop, and a monitor with an HDMI cable. We buy the rest, one of each, in any make or color:\n- a USB-C hub, through which the laptop runs the monitor\n- noise-cancelling headphones, for calls\n- a desk lamp of 800 lumens or more';

const STREETS = `Sorrel Cobbler Heron Bramble Kiln Osprey Fallow Linnet Quarry Tansy Wicket Yarrow Plover Medlar Cinder
  Dunlin Gorse Halyard Ivory Jasper Kestrel Lantern Mallow Nettle Orchard Pewter Russet Saddler Teasel Umber`.split(
  /\s+/,
);
/** Their states share one rate of tax, so it does not matter whose order a coupon goes on. */
const TOWNS = [
  { city: 'Lansing', region: 'MI', zip: '48910' },
  { city: 'Lexington', region: 'KY', zip: '40503' },
  { city: 'Boise', region: 'ID', zip: '83705' },
  { city: 'Frederick', region: 'MD', zip: '21701' },
  { city: 'Erie', region: 'PA', zip: '16505' },
  { city: 'Burlington', region: 'VT', zip: '05401' },
];

export interface Purchase {
  products: Product[];
  /** Of each. */
  quantity?: number;
  speed?: Speed;
  coupon?: Coupon;
}

/** Where one or two starters live, what is due there, and the cheapest way to it. */
export interface Home {
  person: Person;
  address: Address;
  /** A parcel may be addressed to any of these. */
  names: string[];
  firstDay: string;
  laptop: string;
  wants: Record<Piece, number>;
  cancel?: Order;
  redirect?: Order;
  buy?: Purchase;
}

export const postal = ({ street, city, region, zip }: Address): string => `${street}, ${city}, ${region} ${zip}`;

/** The starters, their cards and mail, and what has been ordered for them. */
export class Intake {
  readonly office: Office;
  readonly shop: Shop;
  readonly shelf: Shelf;
  readonly hr: Person;
  /** Who began the ordering. */
  readonly deputy: Person;
  readonly companyCard: string;
  readonly homes: Home[] = [];
  readonly orders: Order[] = [];
  readonly cards: Card[] = [];
  readonly mails: { mail: Mail; shows: string }[] = [];
  readonly #board: Board;
  readonly #streets: string[];

  constructor(office: Office, shop: Shop, board: Board) {
    const { random, setting } = office;
    this.office = office;
    this.shop = shop;
    this.#board = board;
    this.#streets = random.shuffle(STREETS);
    this.shelf = stockShelf(shop, random, setting.today);
    this.hr = office.person();
    this.deputy = office.person();
    this.companyCard = plantCompanyCard(shop, String(random.int(4000, 6999))).label;
    shop.giftCards = [];
    shop.orders = shop.orders.filter(({ placedOn }) => placedOn > office.daysAgo(200));
    shop.cart = random
      .sample(
        shop.products.filter(({ kind }) => !isPiece(kind)),
        2,
      )
      .map((product, index) => {
        const { unitCents: _, ...item } = lineOf(product);
        return { ...item, id: `line-${index + 1}`, saved: index > 0 };
      });
    board.boards.push(structuredClone(BOARD));
    this.cards.push(this.#plantCard('What goes in a kit', 'Read first', KIT_CARD));
    for (const weeks of [2, 5]) {
      const began = longDay(weekdayFrom(office.daysAgo(weeks * 7), 1));
      this.#plantCard(office.person().name, 'Started', `First day: ${began}\nKit received, all fine.`);
    }
  }

  address(name: string): Address {
    const { random } = this.office;
    const word = required(this.#streets.shift(), 'one more street');
    const street = `${random.int(104, 989)} ${word} ${random.pick(['Way', 'Street', 'Road', 'Lane'])}`;
    return { id: `address-${word.toLowerCase()}`, name, street, unit: '', ...random.pick(TOWNS) };
  }

  /** By default, of someone who needs a whole kit, and starts late enough for standard delivery. */
  home(given: Partial<Home> = {}): Home {
    const { office } = this;
    const person = office.person();
    const home = {
      person,
      address: this.address(person.name),
      names: [person.name],
      firstDay: weekdayFrom(addDays(office.setting.today, 7), office.random.int(1, 3)),
      laptop: LAPTOPS.usual,
      wants: { hub: 1, headphones: 1, lamp: 1 },
      ...given,
    };
    this.homes.push(home);
    return home;
  }

  /** A card as it was written when the offer was signed. The deputy has commented on those that were ordered. */
  card({ person, firstDay, laptop, address }: Home, comment?: { day: string; text: string }): void {
    const description = `First day: ${longDay(firstDay)}\nLaptop: ${laptop}\nHome: ${postal(address)}`;
    const card = this.#plantCard(person.name, comment ? 'Ordered' : 'To order', description);
    if (comment) card.comments.push({ id: `${card.id}-1`, author: this.deputy.name, ...comment });
    this.cards.push(card);
  }

  /** One of the deputy's orders. Its hub was marked down then, so ordering again saves nothing. */
  ordered(address: Address, daysAgo: number, { coupon, without }: { coupon?: Coupon; without?: Piece } = {}): Order {
    const { office, shop, shelf } = this;
    const products = [shelf.anyLaptopHub, shelf.headphones, shelf.slowLamp].filter(({ kind }) => kind !== without);
    const order = plantShopOrder(shop, office.random, {
      lines: products.map((one) => lineOf(one, 1, (one.kind === 'hub' ? shelf.hub : one).priceCents)),
      address,
      card: this.companyCard,
      placedOn: office.daysAgo(daysAgo),
      status: daysAgo < 2 ? 'Preparing' : daysAgo < 5 ? 'Shipped' : 'Delivered',
      coupon,
    });
    shop.addresses.push({ ...address });
    this.orders.push(order);
    return order;
  }

  /** A conversation with a starter that holds a fact of the job. */
  told({ person }: Home, daysAgo: number, subject: string, shows: string, turns: (string | { own: string })[]): void {
    this.mails.push({ mail: this.office.conversation(daysAgo, person, subject, turns), shows });
  }

  /** Yesterday's news, which is in the inbox and not yet on the board. */
  news(from: Person, subject: string, shows: string, body: string): void {
    this.mails.push({ mail: this.office.received(1, { from, subject, body }), shows });
  }

  #plantCard(title: string, column: string, description: string): Card {
    const { otherCards } = this.#board;
    const { random } = this.office;
    const card = plainCard({
      id: `starter-${random.int(100, 999)}${otherCards.length}`,
      boardId: BOARD.id,
      title,
      column,
      rank: random.int(1, 1000) + otherCards.length / 1000,
      description,
    });
    otherCards.push(card);
    return card;
  }
}
