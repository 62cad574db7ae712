import { addDays, Random, required, type SeedContext } from '../kit/index.ts';
import { CUISINES, type Cuisine } from './cuisines.ts';
import { historyOf, olderOrders } from './history.ts';
import { slugOf } from './menu.ts';
import type { Address, Promo, Restaurant, State } from './model.ts';
import { reviewsOf } from './reviews.ts';

export const DEFAULT_TIP_CENTS = 300;

const CITIES: Record<string, State['city']> = {
  'America/Los_Angeles': { name: 'Portland, OR', zipPrefix: '972' },
  'America/New_York': { name: 'Pittsburgh, PA', zipPrefix: '152' },
  'America/Chicago': { name: 'Madison, WI', zipPrefix: '537' },
  'America/Denver': { name: 'Denver, CO', zipPrefix: '802' },
};
const STREETS = ['Quince Street', 'Larkmead Avenue', 'Tanner Row', 'Millrace Road', 'Juniper Way', 'Foundry Lane'];

/** Ratings differ within a cuisine. Two of the three daytime kitchens deliver for free, and never the best of them. */
function restaurantsOf(cuisine: Cuisine, random: Random): Restaurant[] {
  const ratings = random.sample([4.0, 4.1, 4.2, 4.3, 4.4, 4.5, 4.6, 4.7, 4.8, 4.9], 4);
  const markups = random.sample([0, 40, 80, 140, 200, 260], 4);
  const bestByDay = Math.max(...ratings.slice(0, 3));
  const covers = random.shuffle([...cuisine.mains.slice(1), ...cuisine.sides]);
  return cuisine.restaurants.map(([name, blurb], index) => {
    const rating = required(ratings[index], 'a rating');
    const markupCents = required(markups[index], 'a markup');
    const isEvening = index === 3;
    const [, , shape, colour] = required(covers[index], 'a cover');
    const [lacks = '', soldOut = ''] = random.shuffle(cuisine.mains.slice(2)).map(([main]) => main);
    return {
      id: slugOf(name),
      name,
      cuisine: cuisine.name,
      blurb,
      street: `${random.int(12, 980)} ${random.pick(STREETS)}`,
      rating,
      ratingCount: random.int(85, 2400),
      priceLevel: 1 + Math.floor(markupCents / 100),
      feeCents: isEvening || rating === bestByDay ? random.pick([149, 199, 299, 399]) : 0,
      minutes: random.int(4, 10) * 5,
      hasPickup: index < 2 || random.chance(0.4),
      opens: isEvening ? '16:00' : random.pick(['08:00', '08:30', '09:00']),
      closes: isEvening ? '23:30' : random.pick(['21:00', '22:00']),
      art: { shape, colour },
      kitchen: { markupCents, lacks, soldOut: random.chance(0.35) ? soldOut : null },
    };
  });
}

/** The offers that look largest have a catch, and each expired code resembles a live one. */
function promosOf(random: Random, today: string): Promo[] {
  const [first, second, third, fourth] = random.shuffle(['TOMATO', 'BUTTER', 'PICKLE', 'NOODLE', 'CRUMB', 'PEPPER']);
  const dollars = random.vary([11, 7, 12, 8]);
  const live = (): string => addDays(today, random.int(6, 30));
  const ended = (): string => addDays(today, -random.int(2, 20));
  const promos: Omit<Promo, 'id'>[] = [
    { code: `${third}20`, kind: 'amount', value: 2000, minimumCents: 15_000, lastDay: live() },
    { code: `${first}30`, kind: 'percent', value: 30, capCents: 900, minimumCents: 1000, lastDay: live() },
    { code: `${fourth}14`, kind: 'amount', value: 1400, minimumCents: 4500, only: 'pickup', lastDay: live() },
    { code: `${second}${dollars}`, kind: 'amount', value: dollars * 100, minimumCents: 4000, lastDay: live() },
    { code: 'DOORSTEP', kind: 'delivery', value: 0, minimumCents: 1500, only: 'delivery', lastDay: live() },
    { code: `${first}40`, kind: 'percent', value: 40, minimumCents: 0, lastDay: ended() },
    { code: `${second}5`, kind: 'amount', value: 500, minimumCents: 0, lastDay: ended() },
    { code: `${third}25`, kind: 'percent', value: 25, minimumCents: 0, lastDay: ended() },
  ];
  return promos.map((promo, index) => ({ id: `promo-${index + 1}`, ...promo }));
}

export function seed({ seed, random, today, timeZone }: SeedContext): State {
  const city = required(CITIES[timeZone], 'a city');
  const byCuisine = CUISINES.map((cuisine) => restaurantsOf(cuisine, random));
  // The home page lists one restaurant of each cuisine before the next of any.
  const queues = byCuisine.map((places) => random.shuffle(places));
  const restaurants = [0, 1, 2, 3].flatMap((round) => random.shuffle(queues.flatMap((queue) => queue[round] ?? [])));
  const addresses: Address[] = [
    ['Home', 'Alderbrook Street', 'Apt 3B', 'The buzzer sticks, so press it twice.'],
    ['Work', 'Copperline Avenue', 'Floor 6', 'Leave it with the front desk.'],
    ['Old work', 'Copperline Court', 'Suite 210', ''],
    ['Lake cabin', 'Loon Point Road', '', 'Green gate, past the mailboxes.'],
  ].map(([label = '', street, unit = '', instructions = ''], index) => ({
    id: slugOf(label),
    label,
    street: `${random.int(20, 1900)} ${street}`,
    unit,
    zip: `${index < 3 ? city.zipPrefix : Number(city.zipPrefix) + 3}${random.int(11, 19)}`,
    instructions,
  }));
  const cards = [
    { id: 'personal', label: 'Personal card', last4: String(random.int(1000, 4999)) },
    { id: 'company', label: 'Company card', last4: String(random.int(5000, 9999)) },
  ];
  const pairs = random
    .sample(byCuisine, 4)
    .map(([first, second]): [Restaurant, Restaurant] => [
      required(first, 'a restaurant'),
      required(second, 'a namesake'),
    ]);
  const reviews = restaurants.flatMap((restaurant) => reviewsOf(restaurant, random, today));
  const promos = promosOf(random, today);
  const orders = historyOf(pairs, { addresses, cards }, random, today);
  const older = olderOrders(new Random(seed, 'dashdish history'), { restaurants, orders, addresses, cards });
  return {
    city: { ...city },
    restaurants,
    reviews,
    addresses,
    cards,
    promos,
    orders: [...orders, ...older],
    claims: [],
    saved: new Random(seed, 'dashdish saved').sample(restaurants, 6).map(({ id }) => id),
    cart: {
      restaurantId: null,
      lines: [],
      mode: 'delivery',
      addressId: 'home',
      slot: null,
      tipCents: DEFAULT_TIP_CENTS,
      cardId: 'personal',
      promoCode: null,
    },
  };
}
