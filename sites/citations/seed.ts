import { type Random, required, type SeedContext } from '../kit/index.ts';
import { catalogueFor, type Paper, yearOf } from '../kit/papers.ts';
import { SHELVES, type State, type Work } from './model.ts';

export function seed(context: SeedContext): State {
  const { random, today } = context;
  const { papers, authors } = catalogueFor(context);
  const thisYear = yearOf({ day: today });
  const taken = new Set<number>();

  const works = papers.map((paper): Work => {
    const age = thisYear - yearOf(paper);
    const later = papers.filter(({ day, namesakeId }) => day > paper.day && !namesakeId);
    const newestFirst = later.toSorted((a, b) => b.day.localeCompare(a.day));
    // A landmark is always cited by the newest papers, and by many others.
    const citing = paper.namesakeId
      ? [...newestFirst.slice(0, 2), ...random.sample(newestFirst.slice(2), random.int(16, 24))]
      : later.filter(({ subject }) => subject === paper.subject && random.chance(0.5));
    let citations = paper.namesakeId ? random.int(40_000, 190_000) : citing.length + age * random.int(4, 70);
    while (taken.has(citations)) citations++;
    taken.add(citations);
    return {
      ...paper,
      citations,
      yearly: spread(random, paper, citations, thisYear),
      citedBy: citing.map(({ id }) => id),
    };
  });

  return {
    works,
    authors,
    library: random
      .sample(
        works.filter(({ namesakeId }) => namesakeId),
        3,
      )
      .map(({ id }) => ({ id, shelf: random.pick(SHELVES) })),
    following: [{ id: required(authors[random.int(4, 15)], 'an author without a namesake').id }],
  };
}

/** Citations grow over the years, and the present year is not over. */
function spread(random: Random, paper: Paper, total: number, thisYear: number): Work['yearly'] {
  const first = yearOf(paper);
  const weights = Array.from(
    { length: thisYear - first + 1 },
    (_, age) => (age + 1) * (0.8 + random.float() * 0.4) * (first + age === thisYear ? 0.4 : 1),
  );
  const sum = weights.reduce((a, b) => a + b);
  let left = total;
  return weights.map((weight, age) => {
    const count = age === weights.length - 1 ? left : Math.floor((total * weight) / sum);
    left -= count;
    return { year: first + age, count };
  });
}
