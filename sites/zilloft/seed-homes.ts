import { addDays, type Random, required } from '../kit/index.ts';
import { type City, FEATURES, type Feature, type Home, type PriceEvent } from './model.ts';
import { STREETS, SUFFIXES } from './places.ts';

const COLUMNS = 6;
const ROWS = 5;
export const COMFORTS: Feature[] = ['Garage', 'Fireplace', 'Fenced yard'];

/** `level` is the price as a share of the city's typical one. */
type Plan = Pick<Home, 'type' | 'beds' | 'baths' | 'hoaCents' | 'features' | 'isPending'> & { level: number };

/** A run of modest family houses, in which each of the cheaper ones falls short in one way. */
function familyHouses(): Plan[] {
  const plain: Plan = { type: 'House', beds: 3, baths: 2, hoaCents: 0, features: COMFORTS, isPending: false, level: 0 };
  const differences: Partial<Plan>[] = [
    { beds: 2 },
    { type: 'Townhouse' },
    { baths: 1.5 },
    { hoaCents: 4500 },
    { features: ['Central air'] },
    { isPending: true },
    { baths: 2.5 },
    { beds: 4 },
  ];
  return differences.map((difference, index) => ({ ...plain, level: 0.76 + index * 0.025, ...difference }));
}

function otherPlan(random: Random, type: Home['type']): Plan {
  const beds = { House: random.int(3, 5), Townhouse: random.int(2, 4), Condo: random.int(1, 3) }[type];
  const hoaDollars = {
    House: random.pick([0, 0, 0, 60, 95]),
    Townhouse: random.int(18, 48) * 5,
    Condo: random.int(48, 110) * 5,
  }[type];
  const possible = FEATURES.filter((feature) => type !== 'Condo' || !['Fenced yard', 'Solar panels'].includes(feature));
  return {
    type,
    beds,
    baths: Math.max(1, beds - random.pick([0, 0.5, 1, 1.5])),
    hoaCents: hoaDollars * 100,
    features: random.sample(possible, random.int(1, 3)),
    isPending: type !== 'Condo' && random.chance(0.12),
    level: { House: 0.55, Townhouse: 0.4, Condo: 0.3 }[type] + beds * 0.15 + random.float() * 0.25,
  };
}

function historyOf(
  random: Random,
  priceCents: number,
  listedOn: string,
  cuts: number,
  isPending: boolean,
): PriceEvent[] {
  const history: PriceEvent[] = isPending
    ? [{ day: addDays(listedOn, cuts * 14 + 1), event: 'Pending sale', priceCents }]
    : [];
  let asked = priceCents;
  for (let cut = cuts; cut > 0; cut--) {
    history.push({ day: addDays(listedOn, cut * 14 - random.int(0, 5)), event: 'Price change', priceCents: asked });
    asked += random.int(7, 38) * 50_000;
  }
  const soldOn = addDays(listedOn, -random.int(1500, 3200));
  const soldCents = Math.round((priceCents * random.int(58, 78)) / 10_000_000) * 100_000;
  return [
    ...history,
    { day: listedOn, event: 'Listed for sale', priceCents: asked },
    { day: soldOn, event: 'Sold', priceCents: soldCents },
    {
      day: addDays(soldOn, -random.int(35, 90)),
      event: 'Listed for sale',
      priceCents: soldCents + random.int(3, 15) * 100_000,
    },
  ];
}

/** One home to a cell, so that no pin hides another. The first condo lies well north of the other condos. */
function cellsFor(random: Random, condos: number): number[] {
  const all = Array.from({ length: COLUMNS * ROWS }, (_, cell) => cell);
  const ofCondos = [random.int(0, COLUMNS - 1), ...random.sample(all.slice(COLUMNS), condos - 1)];
  return [...random.shuffle(all.filter((cell) => !ofCondos.includes(cell))), ...ofCondos];
}

interface Market {
  city: City;
  typicalDollars: number;
  /** No other city has a house number in the thousand that starts here. */
  firstNumber: number;
  agentIds: string[];
}

export function seedHomes(
  random: Random,
  today: string,
  { city, typicalDollars, firstNumber, agentIds }: Market,
): Home[] {
  const some = (count: number, type: Home['type']): Plan[] =>
    Array.from({ length: count }, () => otherPlan(random, type));
  const plans = [...familyHouses(), ...some(11, 'House'), ...some(5, 'Townhouse'), ...some(6, 'Condo')];
  const cells = cellsFor(random, 6);
  const streets = random.shuffle(STREETS);
  const serials = random.shuffle(plans.map((_, index) => index));
  const prices = new Set<number>();
  let number = 0;

  return plans.map(({ level, ...plan }, index) => {
    let priceCents = Math.round((typicalDollars * level) / 1000 + random.int(-2, 2)) * 100_000;
    while (prices.has(priceCents)) priceCents += 100_000;
    prices.add(priceCents);

    // Homes come in pairs, whose addresses differ in the last word alone.
    if (index % 2 === 0) number = firstNumber + random.int(100, 999);
    const address = `${number} ${streets[index >> 1]} ${SUFFIXES[index % SUFFIXES.length]}`;
    const cell = required(cells[index], 'a cell');
    const x = 10 + (cell % COLUMNS) * 15.6 + random.int(-20, 20) / 10;
    const y = 15 + Math.floor(cell / COLUMNS) * 17.5 + random.int(-50, 50) / 10;
    const cuts = index % 3;
    const listedOn = addDays(today, -(cuts * 14 + random.int(2, 24)));
    return {
      ...plan,
      id: `h${firstNumber * 10 + 40_100 + required(serials[index], 'a serial') * 7}`,
      cityId: city.id,
      street: plan.type === 'Condo' ? `${address} #${random.int(2, 4)}0${random.int(1, 8)}` : address,
      neighborhood: required(city.neighborhoods[Number(x > 50) + 2 * Number(y > 50)], 'a neighborhood').name,
      x,
      y,
      priceCents,
      sqft: (plan.type === 'Condo' ? 300 : 460) + plan.beds * 360 + random.int(0, 380),
      yearBuilt: random.int(plan.type === 'House' ? 1924 : 1978, 2014),
      listedOn,
      history: historyOf(random, priceCents, listedOn, cuts, plan.isPending),
      agentId: random.pick(agentIds),
      look: random.int(1, 999_999),
    };
  });
}
