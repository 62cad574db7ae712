import { menuOf } from '../../../sites/dashdish/menu.ts';
import type * as Food from '../../../sites/dashdish/model.ts';
import type { Mail } from '../../../sites/gomail/model.ts';
import { addDays, type Person, required, weekdayOf } from '../../../sites/kit/index.ts';
import { describeVariant } from '../../../sites/omnizon/catalog.ts';
import type * as Shop from '../../../sites/omnizon/model.ts';
import { DELIVERY_DAYS } from '../../../sites/omnizon/pricing.ts';
import { lineOf, type Meal, plantCompanyCard, plantFoodOrder, plantShopOrder } from '../errands/orders.ts';
import type { Office } from '../office/office.ts';

/** One item on a slip. */
export interface Row {
  name: string;
  detail: string;
  quantity: number;
  /** What reception has written about it. */
  pen?: string;
}

export interface Slip {
  seller: string;
  orderId: string;
  /** When it reached reception. */
  day: string;
  rows: Row[];
  pen?: string;
}

/** A line of the statement. A credit is negative. */
export interface Posting {
  day: string;
  text: string;
  cents: number;
}

/** An order, with the slip and the charge that it would have if nothing went wrong. */
export interface Delivery<Order> {
  order: Order;
  slip: Slip;
  /** The slip's row for the order's first line, where a fault is put. */
  row: Row;
  charge: Posting;
}
export type Parcel = Delivery<Shop.Order> & { product: Shop.Product };
export type Bag = Delivery<Food.Order> & { meal: Meal };

/** Some of an order's first line must be paid back, for one of these reasons. The first is the best. */
export interface Refund<Order> {
  order: Order;
  name: string;
  quantity: number;
  reasons: [string, ...string[]];
}

/** Four weeks of an office's orders, what came of them, and what is left to do. */
export class Month {
  readonly office: Office;
  readonly shop: Shop.State;
  readonly food: Food.State;
  readonly last4: string;
  slips: Slip[] = [];
  postings: Posting[] = [];
  readonly mails: { mail: Mail; shows: string }[] = [];
  readonly returns: Refund<Shop.Order>[] = [];
  readonly claims: Refund<Food.Order>[] = [];
  readonly needless: Shop.Order[] = [];
  /** By order number, the cents that the card has lost. */
  readonly losses = new Map<string, number>();
  readonly #card: string;
  readonly #colleagues: Person[];
  readonly #products: Shop.Product[];
  readonly #visits: { restaurant: Food.Restaurant; day: string }[];

  constructor(office: Office, shop: Shop.State, food: Food.State) {
    const { random } = office;
    this.office = office;
    this.shop = shop;
    this.food = food;
    this.last4 = required(food.cards[1], 'a company card').last4;
    this.#card = plantCompanyCard(shop, this.last4).label;
    this.#colleagues = Array.from({ length: 12 }, () => office.person());
    this.#products = random.shuffle(shop.products);
    const open = food.restaurants.filter(({ opens }) => opens < '12:00');
    this.#visits = random.shuffle(
      this.#workdays(3, 26).flatMap((day) => open.map((restaurant) => ({ restaurant, day }))),
    );
    const isOld = ({ placedOn }: { placedOn: string }): boolean => placedOn < office.daysAgo(45);
    shop.orders = shop.orders.filter(isOld);
    food.orders = food.orders.filter(isOld);
    shop.giftCards = [];
  }

  /** `quantity` is of the first line. An `early` one came long enough ago for a refund to have been paid. */
  parcel({ quantity = this.office.random.int(1, 3), isPro = false, early = false } = {}): Parcel {
    const { random } = this.office;
    const index = this.#products.findIndex(({ name }) => !isPro || name.includes(' Pro '));
    const products = [...this.#products.splice(index, 1), ...this.#products.splice(0, random.int(1, 2))];
    const lines = products.map((one, at) => lineOf(one, at === 0 ? quantity : random.int(1, 2)));
    const day = random.pick(this.#workdays(early ? 15 : 3, 22));
    const order = this.shopOrder(lines, addDays(day, -DELIVERY_DAYS.standard), 'Delivered');
    const rows = lines.map((line, at) => ({
      name: products[at]?.name ?? '',
      detail: describeVariant(line),
      quantity: line.quantity,
    }));
    const charge = { day: addDays(order.placedOn, 1), text: 'PARCELWOOD', cents: order.totalCents };
    const slip = { seller: 'Parcelwood', orderId: order.id, day, rows };
    return { ...this.#deliver(order, slip, charge), product: required(products[0], 'a product') };
  }

  shopOrder(lines: Shop.OrderLine[], placedOn: string, status: Shop.Status): Shop.Order {
    const address = required(this.shop.addresses[1], 'the office');
    return plantShopOrder(this.shop, this.office.random, { lines, address, card: this.#card, placedOn, status });
  }

  /** Its first line is a main in the middle size, which has a near namesake on the menu. No kitchen is used twice a day. */
  bag({ quantity = this.office.random.int(1, 3), early = false } = {}): Bag {
    const { random } = this.office;
    const index = this.#visits.findIndex(({ day }) => !early || day <= this.office.daysAgo(12));
    const { restaurant, day } = required(this.#visits.splice(index, 1)[0], 'a day to order on');
    const menu = menuOf(restaurant);
    const inSection = (name: string) => menu.slice(2).filter(({ section }) => section === name);
    const dishes = [random.pick(menu.slice(0, 2)), random.pick(inSection('Mains')), random.pick(inSection('Sides'))];
    const items = dishes.map(({ id, groups }, at) => ({
      dishId: id,
      choices: groups.slice(0, 2).flatMap(({ choices }, group) => choices[group ? random.int(0, 2) : 1]?.name ?? []),
      quantity: at === 0 ? quantity : random.int(1, 3),
    }));
    return this.bagOf({ restaurant, items }, day);
  }

  bagOf(meal: Meal, day: string): Bag {
    const plan = { placedOn: day, status: 'delivered', slot: null, addressId: 'work' } as const;
    const order = plantFoodOrder(this.food, this.office.random, meal, plan);
    const seller = meal.restaurant.name;
    const rows = order.lines.map(({ name, choices, quantity }) => ({ name, detail: choices.join(', '), quantity }));
    const charge = { day: addDays(day, 1), text: `FORKLANE ${seller.toUpperCase()}`, cents: order.bill.totalCents };
    return { ...this.#deliver(order, { seller, orderId: order.id, day, rows }, charge), meal };
  }

  /** One more line of the statement, from the same merchant. */
  post({ text, day }: Posting, daysLater: number, cents: number): void {
    this.postings.push({ text, day: addDays(day, daysLater), cents });
  }

  told(daysAgo: number, subject: string, shows: string, body: string): void {
    const from = required(this.#colleagues.shift(), 'a colleague');
    this.mails.push({ mail: this.office.received(daysAgo, { from, subject, body }), shows });
  }

  #deliver<Order>(order: Order, slip: Slip, charge: Posting): Delivery<Order> {
    this.slips.push(slip);
    this.postings.push(charge);
    return { order, slip, row: required(slip.rows[0], 'a row'), charge };
  }

  #workdays(leastAgo: number, mostAgo: number): string[] {
    const days = Array.from({ length: mostAgo - leastAgo + 1 }, (_, at) => this.office.daysAgo(leastAgo + at));
    return days.filter((day) => weekdayOf(day) % 6 > 0);
  }
}
