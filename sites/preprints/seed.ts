import { addDays, type SeedContext } from '../kit/index.ts';
import { catalogueFor } from '../kit/papers.ts';
import type { State, Version } from './model.ts';

const REVISIONS = [
  'Corrects a sign error in the second equation',
  'Adds an appendix with further experiments',
  'Corrects the labels of the second figure',
  'Shortens the introduction and updates the references',
  'Adds a section on limitations',
];

export function seed(context: SeedContext): State {
  const { random } = context;
  const { papers } = catalogueFor(context);
  const namesakeIds = papers.map(({ namesakeId }) => namesakeId);
  const preprints = papers.map((paper) => {
    // A namesake has been revised more often than its landmark, for each of the same reasons and one more.
    const isNamesake = namesakeIds.includes(paper.id);
    const revisions = isNamesake ? 5 : paper.namesakeId ? random.int(3, 4) : random.int(0, 2);
    let { day } = paper;
    let pages = random.int(8, 22);
    const versions = ['First submission', ...random.sample(REVISIONS, revisions)].map((comment, index): Version => {
      if (index > 0) day = addDays(day, random.int(6, 34));
      if (comment.startsWith('Adds')) pages += random.int(1, 4);
      return { number: index + 1, day, pages, comment };
    });
    return { ...paper, versions };
  });
  const astronomy = preprints.filter(({ subject }) => subject === 'astronomy');
  return { preprints, bookmarks: random.sample(astronomy, 2).map(({ id }) => ({ id })) };
}
