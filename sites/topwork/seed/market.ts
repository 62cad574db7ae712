import { addDays, people, type Random, required, type SeedContext } from '../../kit/index.ts';
import { DURATIONS, type Freelancer, LEVELS, type Listing, type Review } from '../model.ts';
import { BRIEF_ENDS, CLIENTS, COMPLAINTS, HABITS, PLACES, PRAISE } from './phrases.ts';
import { TRADES, type Trade } from './trades.ts';

export const TRADE_SIZE = 14;

/**
 * The first of each trade. Among those with its main skill, in its home country and with 90% success, the first is
 * the cheapest; the next three are cheaper, and each misses one of those conditions.
 */
const PLANTED = [
  { dollars: 0, success: 94, hasMain: true, atHome: true },
  { dollars: -9, success: 86, hasMain: true, atHome: true },
  { dollars: -6, success: 97, hasMain: true, atHome: false },
  { dollars: -12, success: 95, hasMain: false, atHome: true },
  { dollars: 3, success: 98, hasMain: true, atHome: true },
  { dollars: 9, success: 92, hasMain: true, atHome: true },
];

function skillsOf(random: Random, { skills: [main, lookalike, ...others] }: Trade, hasMain: boolean): string[] {
  return random.shuffle([hasMain ? main : lookalike, ...random.sample(others, 3)]);
}

export function seedFreelancers(context: SeedContext): Freelancer[] {
  const { random, user } = context;
  const names = people(random, TRADES.length * TRADE_SIZE).map(({ name, firstName }) =>
    name === user.name ? `${firstName} Ashgrove` : name,
  );
  return TRADES.flatMap((trade, tradeIndex) => {
    const [home, ...abroad] = random.shuffle(PLACES);
    const baseDollars = random.int(36, 52);
    return Array.from({ length: TRADE_SIZE }, (_, slot): Freelancer => {
      const name = required(names[tradeIndex * TRADE_SIZE + slot], 'a name');
      // Rates are at least $3 apart, so that bids, which are within $1 of them, never tie.
      const { dollars, success, hasMain, atHome } = PLANTED[slot] ?? {
        dollars: slot * 4 - 10,
        success: random.int(78, 99),
        hasMain: random.chance(0.7),
        atHome: random.chance(0.2),
      };
      const place = atHome ? required(home, 'a country') : random.pick(abroad);
      return {
        id: name.toLowerCase().replace(' ', '-'),
        name,
        headline: random.pick(trade.headlines),
        category: trade.name,
        skills: skillsOf(random, trade, hasMain),
        city: random.pick(place.cities),
        country: place.country,
        rateCents: (baseDollars + dollars) * 100,
        success: success + random.int(-1, 1),
        hours: random.int(180, 4200),
        bio: `${random.pick(trade.pitches)} I have freelanced for ${random.int(3, 14)} years. ${random.pick(HABITS)}`,
        reviews: seedReviews(context, trade),
      };
    });
  });
}

/** Newest first. One of the older ones is rated lower than all the rest. */
function seedReviews({ random, today }: SeedContext, trade: Trade): Review[] {
  const count = random.int(5, 6);
  const worst = random.int(3, count - 1);
  const praise = random.sample(PRAISE, count);
  return random.sample(trade.projects, count).map((project, index) => ({
    project,
    client: random.pick(CLIENTS),
    rating: (index === worst ? random.int(28, 38) : Math.min(50, random.int(43, 54))) / 10,
    paidCents: (random.int(6, 60) * 100 + index * 15) * 100,
    day: addDays(today, -(index * 70 + random.int(10, 60))),
    text: index === worst ? random.pick(COMPLAINTS) : required(praise[index], 'a review'),
  }));
}

/** The first is the best-paid expert, fixed-price job with the trade's main skill. Two that pay more each miss one of those. */
const PLANTED_LISTINGS = [
  { extra: 0, pay: 'fixed', level: 'Expert', hasMain: true },
  { extra: 900, pay: 'fixed', level: 'Intermediate', hasMain: true },
  { extra: 1400, pay: 'fixed', level: 'Expert', hasMain: false },
  { extra: -250, pay: 'fixed', level: 'Expert', hasMain: true },
  { extra: -1100, pay: 'fixed', level: 'Expert', hasMain: true },
  { extra: 0, pay: 'hourly', level: 'Expert', hasMain: true },
] as const;

export function seedListings({ random, today }: SeedContext): Listing[] {
  const listings = TRADES.flatMap((trade) => {
    const clients = random.shuffle(CLIENTS);
    const topDollars = random.int(40, 75) * 100;
    return random.shuffle(trade.projects).map((title, slot): Omit<Listing, 'id'> => {
      const { extra, pay, level, hasMain } = PLANTED_LISTINGS[slot] ?? {
        extra: -random.int(15, 35) * 100,
        pay: random.pick(['hourly', 'hourly', 'fixed'] as const),
        level: random.pick(LEVELS),
        hasMain: random.chance(0.5),
      };
      const skills = skillsOf(random, trade, hasMain);
      const minCents = random.int(5, 12) * 500;
      return {
        title,
        category: trade.name,
        skills,
        duration: random.pick(DURATIONS),
        level,
        pay,
        minCents: pay === 'hourly' ? minCents : 0,
        maxCents: pay === 'hourly' ? minCents + random.int(2, 6) * 500 : 0,
        budgetCents: pay === 'fixed' ? (topDollars + extra) * 100 : 0,
        description: `We are a team of ${random.int(4, 60)} and need someone strong in ${skills[0]} and ${skills[1]}. ${random.sample(BRIEF_ENDS, 2).join(' ')}`,
        attachments: [],
        day: addDays(today, -random.int(0, 20)),
        client: {
          name: required(clients[slot], 'a client'),
          city: random.pick(random.pick(PLACES).cities),
          hires: random.int(2, 40),
        },
        proposals: random.int(2, 34),
      };
    });
  });
  return random.shuffle(listings).map((listing, index) => ({ id: `listing-${4100 + index}`, ...listing }));
}
