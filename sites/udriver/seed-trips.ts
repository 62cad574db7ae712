import { addDays, required, type SeedContext } from '../kit/index.ts';
import { newConfirmation, newDriver, paymentOf } from './dispatch.ts';
import { fareOf } from './fares.ts';
import type { ClassId, PaymentMethod, Place, Trip } from './model.ts';

export const CUISINES = ['Thai restaurant', 'Italian restaurant', 'Seafood restaurant'];

const COMMENTS = [
  'Knew a way round the bridge traffic and got me there early.',
  'Spotless car, and waited while I ran back for my badge.',
  'Good driving, but the radio was a bit loud for a phone call.',
  'Helped with two heavy bags without being asked.',
];
const NOTES = [
  'Please call when you are outside, the buzzer is broken.',
  'I will have one large suitcase.',
  'Meet me by the side door, next to the bike racks.',
];
const EXPENSE_CODES = ['OPS-1140', 'SALES-2075', 'ENG-3310'];
const USUAL_CLASSES: ClassId[] = ['go', 'go', 'go', 'mini', 'volt', 'volt', 'wagon'];

interface Rider {
  places: Place[];
  home: Place;
  work: Place;
  cards: Record<'everyday' | 'joint' | 'expiring' | 'company' | 'travel', PaymentMethod>;
}

type Ride = (inDays: number, hour: number, from: Place, to: Place, card: PaymentMethod, more?: Partial<Trip>) => Trip;
type Planner = SeedContext & Rider & { ride: Ride };

export function seedTrips(context: SeedContext, rider: Rider): Trip[] {
  const { random, today } = context;
  let number = random.int(2000, 4000);
  const ride: Ride = (inDays, hour, from, to, card, more = {}) => {
    const time = `${String(hour).padStart(2, '0')}:${random.pick(['00', '15', '30', '45'])}`;
    const classId = more.classId ?? random.pick(USUAL_CLASSES);
    const status = more.status ?? (inDays < 0 ? 'completed' : 'reserved');
    number += random.int(3, 40);
    return {
      id: `trip-${number}`,
      confirmation: newConfirmation(random),
      status,
      pickupId: from.id,
      destinationId: to.id,
      classId,
      day: addDays(today, inDays),
      time,
      payment: paymentOf(card),
      fareCents: fareOf(from, to, classId, time),
      waitSeconds: 0,
      tipCents: 0,
      rating: null,
      comment: '',
      note: '',
      expenseCode: card.profile === 'business' ? random.pick(EXPENSE_CODES) : '',
      driver: status === 'completed' || status === 'no-show' ? newDriver(random, classId) : null,
      ...more,
    };
  };
  const planner = { ...context, ...rider, ride };
  return [routine, clientVisits, dinners, reservations].flatMap((plan) => plan(planner));
}

/** A ride every other day, for business and errands in turn. Each month has a missed pickup on the company card. */
function routine({ random, places, home, work, cards, ride }: Planner): Trip[] {
  const forBusiness = [work, work, ...places.filter(({ name }) => /Departures|Union|Larkmoor/.test(name))];
  const errands = places.filter(({ kind, category }) => kind === 'venue' || category === 'Coffee shop');
  return Array.from({ length: 50 }, (_, index) => {
    const inDays = -1 - index * 2;
    if (index % 12 === 4) return ride(inDays, 7, home, work, cards.company, { status: 'no-show' });
    const feedback = random.chance(0.6) && {
      rating: random.pick([5, 5, 5, 4, 4, 3]),
      tipCents: random.pick([0, 200, 300, 350, 500]),
      comment: random.chance(0.3) ? random.pick(COMMENTS) : '',
    };
    if (index % 2 === 0) {
      const card = index % 6 === 2 ? cards.travel : cards.company;
      return ride(inDays, random.int(6, 8), home, random.pick(forBusiness), card, { ...feedback });
    }
    const card = random.pick([cards.everyday, cards.everyday, cards.joint, cards.expiring]);
    return ride(inDays, 16, random.pick(errands), home, card, { ...feedback });
  });
}

/** Two visits to each client, there and back. The driver was kept waiting each time, never equally long. */
function clientVisits({ random, places, work, cards, ride }: Planner): Trip[] {
  const clients = random.shuffle(places.filter(({ kind, name }) => kind === 'office' && !name.startsWith('Corvane')));
  return [...clients, ...clients].flatMap((client, index) => {
    const inDays = -4 - index * 12 - random.int(0, 5);
    const waitSeconds = random.int(130, 320);
    return [
      ride(inDays, 10, work, client, cards.company, { waitSeconds, tipCents: 300, rating: 5 }),
      ride(inDays, 14, client, work, cards.company, { waitSeconds: waitSeconds + random.int(40, 200) }),
    ];
  });
}

/** For each cuisine: a cancelled evening, the last dinner, one at the rival restaurant, and one too old to tip. */
function dinners({ random, places, home, cards, ride }: Planner): Trip[] {
  return random.shuffle(CUISINES).flatMap((cuisine, index) => {
    const [first, second] = random.shuffle(places.filter(({ category }) => category === cuisine));
    const [favorite, rival] = [required(first, `a ${cuisine}`), required(second, `another ${cuisine}`)];
    const inDays = -5 - index * 4 - random.int(0, 1);
    return [
      ride(inDays + 2, 19, home, rival, cards.everyday, { status: 'cancelled' }),
      ride(inDays, 18, home, favorite, cards.everyday),
      ride(inDays, 21, favorite, home, cards.everyday),
      ride(inDays - 13, 19, home, rival, cards.joint),
      ride(inDays - random.int(40, 42), 19, home, favorite, cards.everyday, { rating: 5 }),
    ];
  });
}

/** This evening's ride home leaves from one of two namesakes, and tomorrow's from the other. */
function reservations({ random, places, home, work, cards, ride }: Planner): Trip[] {
  const chain = random.vary(['Cragline Climbing', 'Selwick Public Library', 'Thornquist Market']);
  const branches = random.shuffle(places.filter(({ name }) => name === chain));
  const classId = random.vary<ClassId>(['volt', 'wagon', 'mini', 'noir']);
  const outings = random.sample(
    places.filter(({ kind, name }) => kind === 'venue' && name !== chain),
    3,
  );
  return [
    ...branches.map((branch, inDays) =>
      ride(inDays, 18, branch, home, inDays ? cards.everyday : cards.joint, { classId: inDays ? 'go' : classId }),
    ),
    ...[1, 3, 7, 10, 14, 17].map((inDays) => ride(inDays, 8, home, work, cards.company)),
    ...outings.map((place, index) =>
      ride(5 + index * 7, 13, home, place, cards.everyday, { note: NOTES[index] ?? '' }),
    ),
  ];
}
