import { people, type Random, required, type SeedContext } from '../kit/index.ts';
import type { Product, State } from './model.ts';
import { MAKERS, RANGES, type Range, REVIEWS } from './ranges.ts';

const PREFIXES = { Books: 'BK', Electronics: 'EL', Home: 'HM' };
/** As shares of a range's middle price. */
const PRICE_STEPS = [0.62, 0.8, 0.96, 1, 1.08, 1.25, 1.45, 1.7];
/** Each range has one favourite in stock, one sold out, and a runner-up just below them. */
const STANDINGS = [
  { ratings: [48, 49], inStock: true },
  { ratings: [48, 49], inStock: false },
  { ratings: [47], inStock: true },
  { ratings: [39, 42, 44], inStock: false },
  ...Array.from({ length: 4 }, () => ({ ratings: [36, 38, 40, 41, 43, 45, 46], inStock: true })),
];

export function seed({ random }: SeedContext): State {
  const reviewers = people(random, 24).map(({ name }) => name);
  const products = RANGES.flatMap((range, index) => productsOf(range, 1000 + index * 400, reviewers, random));
  return { layout: 'table', products, shortlist: [] };
}

function productsOf(range: Range, firstNumber: number, reviewers: string[], random: Random): Product[] {
  const { department, category, midPrice, grams, watts } = range;
  const steps = random.shuffle(PRICE_STEPS);
  const standings = random.shuffle(STANDINGS);
  const about = (figure: number): number => Math.round(figure * (0.7 + random.float() * 0.6));

  return range.names.map((name, index) => {
    const step = required(steps[index], 'a price');
    const { ratings, inStock } = required(standings[index], 'a rating');
    const authors = random.sample(reviewers, 2);
    return {
      id: `${PREFIXES[department]}-${firstNumber + index * 50 + random.int(0, 49)}`,
      name,
      maker: random.pick(MAKERS[department]),
      department,
      category,
      description: range.blurb,
      priceCents: step === 1 ? midPrice * 100 : Math.ceil(midPrice * step) * 100 - random.pick([1, 5, 25, 50]),
      stock: inStock ? random.int(3, 140) : 0,
      rating: random.pick(ratings) / 10,
      hue: random.int(0, 359),
      weightGrams: about(grams),
      returnDays: random.pick([14, 21, 30, 45, 60, 90]),
      ...(watts && { powerWatts: about(watts) }),
      reviews: random.sample(REVIEWS[department], 2).map((text, at) => ({ author: authors[at] ?? '', text })),
    };
  });
}
