import { addDays, monthStart, people, Random, required, type SeedContext } from '../kit/index.ts';
import { firstVariant, seedProducts, siblingOf } from './catalog.ts';
import { seedCoupons } from './coupons.ts';
import type { Address, Card, Order, Product, State, Status } from './model.ts';
import { DELIVERY_DAYS, orderNumbers, totalsOf } from './pricing.ts';
import { olderOrders, seedGiftCards, seedLists } from './seed-account.ts';

const CITIES = [
  { city: 'Sacramento', region: 'CA', zip: '95818' },
  { city: 'Rochester', region: 'NY', zip: '14607' },
  { city: 'Evanston', region: 'IL', zip: '60201' },
  { city: 'Boulder', region: 'CO', zip: '80302' },
];
const STREETS = ['Alder Hollow Road', 'Quillan Street', 'Marrow Lane', 'Tinsmith Avenue', 'Larkfield Court'];

export function seed(context: SeedContext): State {
  const { random, today } = context;
  const products = seedProducts(random);
  const addresses = seedAddresses(context);
  const cards = ['Harborline Credit', 'Millbrook Debit', 'Harborline Rewards'].map((name, index) => ({
    id: `card-${index + 1}`,
    label: `${name} ending in ${random.int(1000, 3999) + index * 3000}`,
    expires: monthStart(today, index === 2 ? -2 : random.int(8, 40)).slice(0, 7),
  }));

  const unused = random.shuffle(products.filter(({ name }) => !name.includes(' Pro ')));
  const take = (count: number): Product[] => unused.splice(0, count);
  const waiting = take(1);
  const boughtTwice = take(3);
  const history: [daysAgo: number, status: Status, bought: Product[]][] = [
    [0, 'Preparing', take(2)],
    [1, 'Preparing', waiting.map((product) => siblingOf(products, product))],
    [1, 'Preparing', waiting],
    [3, 'Shipped', take(1)],
    [9, 'Delivered', take(2)],
    [15, 'Delivered', take(3)],
    [23, 'Delivered', take(2)],
    [41, 'Cancelled', take(1)],
    [58, 'Delivered', waiting],
    ...[...boughtTwice, ...boughtTwice].map((product, index): [number, Status, Product[]] => [
      70 + index * 55 + random.int(0, 40),
      'Delivered',
      [product, ...take(random.int(0, 1))],
    ]),
  ];

  const orders = history.map(([daysAgo, status, bought]) =>
    pastOrder(context, bought, { placedOn: addDays(today, -daysAgo), status }, addresses, cards),
  );
  const cart = take(3).map((product, index) => ({
    id: `line-${index + 1}`,
    productId: product.id,
    ...firstVariant(product),
    quantity: 1,
    saved: index === 2,
  }));
  const stream = (name: string): Random => new Random(context.seed, `omnizon ${name}`);
  return {
    products,
    cart,
    addresses,
    cards,
    account: { defaultAddressId: 'address-1', defaultCardId: 'card-1' },
    orders: [...orders, ...olderOrders(stream('history'), { products, orders, cart, addresses, cards })],
    returns: [],
    reviews: [],
    helpfulVotes: [],
    coupons: seedCoupons(stream('coupons'), today),
    giftCards: seedGiftCards(stream('gift cards'), today),
    ...seedLists(stream('lists'), products, today),
  };
}

function seedAddresses({ random, user }: SeedContext): Address[] {
  const home = random.vary(CITIES);
  const relative = `${people(random, 2).find(({ firstName }) => firstName !== user.firstName)?.firstName}`;
  const places = [
    { name: user.name, unit: '', ...home },
    { name: user.name, unit: `Suite ${random.int(2, 9)}00`, ...home },
    { name: user.name.replace(user.firstName, relative), unit: '', city: 'Duluth', region: 'MN', zip: '55803' },
  ];
  const streets = random.shuffle(STREETS);
  return places.map((place, index) => ({
    id: `address-${index + 1}`,
    street: `${random.int(12, 980)} ${streets[index]}`,
    ...place,
  }));
}

function pastOrder(
  { random }: SeedContext,
  bought: Product[],
  { placedOn, status }: Pick<Order, 'placedOn' | 'status'>,
  addresses: Address[],
  cards: Card[],
): Order {
  const address = { ...required(addresses[random.pick([0, 0, 0, 1])], 'an address') };
  const lines = bought.map((product) => ({
    productId: product.id,
    ...firstVariant(product),
    quantity: 1,
    unitCents: product.priceCents,
  }));
  return {
    ...orderNumbers(random),
    placedOn,
    arrivesOn: addDays(placedOn, DELIVERY_DAYS.standard),
    status,
    lines,
    address,
    card: random.pick(cards.slice(0, 2)).label,
    speed: 'standard',
    giftMessage: '',
    ...totalsOf(lines, 'standard', address.region),
  };
}
