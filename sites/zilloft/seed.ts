import { addDays, people, type Random, required, type SeedContext } from '../kit/index.ts';
import type { Agent, City, Home, Message, State, Tour } from './model.ts';
import { BROKERAGES, CITIES } from './places.ts';
import { seedHomes } from './seed-homes.ts';
import { freeTimes, tourCode } from './showings.ts';

const AGENTS_A_CITY = 4;

function seedCity(random: Random, { name, taxRate, neighborhoods }: (typeof CITIES)[number]): City {
  // Ratings differ within a city, and the best elementary school never feeds the best high school.
  const ratings = random.shuffle([9, 8, random.int(6, 7), random.int(4, 5)]);
  return {
    id: name.toLowerCase().replace(/\W+/g, '-'),
    name,
    taxRate,
    neighborhoods: neighborhoods.map((place, index) => {
      const rating = required(ratings[index], 'a rating');
      return {
        name: place,
        schools: [
          { name: `${place} Elementary School`, level: 'Elementary', rating },
          { name: `${place} Middle School`, level: 'Middle', rating: random.int(5, 9) },
          { name: `${place} High School`, level: 'High', rating: rating === 8 ? 10 : random.int(5, 8) },
        ],
      };
    }),
  };
}

function seedTours({ random, today, user }: SeedContext, homes: Home[]): Tour[] {
  // The first four are two pairs of look-alike addresses.
  const toured = [0, 1, 2, 3, 24, 26].map((index) => required(homes[index], 'a home to tour'));
  const days = [...random.shuffle([2, 3, 4, 5]), 6, -5];
  const phone = `(503) 555-01${random.int(10, 39)}`;
  return toured.map((home, index) => {
    const day = addDays(today, required(days[index], 'a day'));
    return {
      id: `tour-${index + 1}`,
      code: tourCode(random),
      homeId: home.id,
      day,
      time: random.pick(freeTimes(home, day)),
      kind: index === 5 ? 'Video call' : 'In person',
      name: user.name,
      email: user.email,
      phone,
      note: index === 2 ? 'My sister is coming too. We would like a look at the attic if there is a ladder.' : '',
      isCancelled: index === 4,
    };
  });
}

function seedMessages(today: string, homes: Home[]): Message[] {
  const exchanges = [
    [
      'Has the basement ever taken on water? One corner looked freshly painted.',
      'Once, six years ago. The sellers put in a sump pump afterwards and it has been dry since. I can bring the invoice to a showing.',
    ],
    [
      'Would the sellers consider a 45-day close? Our lease runs a little long.',
      'They would, as long as the inspection is done in the first ten days.',
    ],
  ] as const;
  return exchanges.map(([text, reply], index) => ({
    id: `message-${index + 1}`,
    homeId: required(homes[index * 2], 'a home').id,
    text,
    reply,
    replyBy: 'Email',
    phone: '',
    sentOn: addDays(today, index - 2),
  }));
}

export function seed(context: SeedContext): State {
  const { random, today, user } = context;
  const names = people(random, 32).filter(({ name }) => name !== user.name);
  const agents: Agent[] = [];
  const markets = CITIES.map((place, index) => {
    const city = seedCity(random, place);
    const local = names.splice(0, AGENTS_A_CITY).map(({ name }, rank) => ({
      id: `agent-${agents.length + rank + 1}`,
      name,
      brokerage: random.pick(BROKERAGES),
      phone: `(${place.areaCode}) 555-01${80 + rank * 5 + random.int(0, 4)}`,
    }));
    agents.push(...local);
    const market = {
      city,
      typicalDollars: place.typicalDollars,
      firstNumber: index * 1000,
      agentIds: local.map(({ id }) => id),
    };
    return { city, homes: seedHomes(random, today, market) };
  });

  const near = random.vary(markets);
  const far = random.pick(markets.filter((market) => market !== near));
  const shortlist = near.city.neighborhoods.map(({ name }) =>
    random.pick(near.homes.filter(({ neighborhood, isPending }) => neighborhood === name && !isPending)),
  );
  return {
    cities: markets.map(({ city }) => city),
    agents,
    homes: markets.flatMap(({ homes }) => homes),
    saved: random.shuffle([...shortlist, ...random.sample(far.homes, 2)]).map(({ id }) => ({ id })),
    tours: seedTours(context, near.homes),
    messages: seedMessages(today, near.homes),
    recentlyViewed: [],
  };
}
