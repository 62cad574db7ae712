import { addDays, people, Random, type SeedContext } from '../kit/index.ts';
import type { Product, Review } from './model.ts';
import { BY_KIND, GENERAL } from './review-texts.ts';

const COUNT = 13;

export const isCritical = ({ stars }: Review): boolean => stars <= 3;

/** Other shoppers' reviews, made on demand to keep the state small. No two have the same count of votes. */
export function reviewsOf({ seed, today, user }: Omit<SeedContext, 'random'>, product: Product): Review[] {
  const random = new Random(seed, `omnizon reviews ${product.id}`);
  const { praise, gripes } = BY_KIND[product.kind];
  const criticalCount = product.rating >= 4 ? 4 : 6;
  const critical = random.sample([...gripes, ...GENERAL.gripes], criticalCount).map((opinion, index) => ({
    opinion,
    stars: random.int(1, 3),
    // The loudest critic did not buy it here.
    verified: index > 0,
  }));
  const positive = random.sample([...praise, ...GENERAL.praise], COUNT - criticalCount).map((opinion) => ({
    opinion,
    stars: random.pick([4, 5, 5]),
    verified: random.chance(0.85),
  }));
  const byVotes = [...positive.slice(0, 2), ...critical.slice(0, 1), ...positive.slice(2, 5), ...critical.slice(1)];
  const authors = people(random, COUNT + 1).filter(({ name }) => name !== user.name);
  const serials = random.shuffle(Array.from({ length: COUNT }, (_, index) => index + 1));

  return [...byVotes, ...positive.slice(5)].map(({ opinion, stars, verified }, rank) => {
    const [title = '', text = ''] = opinion.split('|');
    return {
      id: `${product.id}-r${serials[rank]}`,
      productId: product.id,
      author: authors[rank]?.name ?? '',
      day: addDays(today, -random.int(3, 500)),
      stars,
      title,
      text,
      verified,
      helpful: (COUNT - rank) * 6 - random.int(0, 3),
    };
  });
}
