import { addDays, type SeedContext } from '../kit/index.ts';
import { PEOPLE } from './content/people.ts';
import { THINGS } from './content/things.ts';
import type { Article, Category, State } from './model.ts';
import { idOf, NAMESAKES } from './titles.ts';

const EDITORS = ['Quillwort', 'MarginNote', 'Tern42', 'OldAlmanac', 'Fernseed', 'Ibid_again', 'SlateAndChalk'];
const SUMMARIES = [
  'Tightened the opening sentence',
  'Checked the infobox against the text',
  'Restored a paragraph that was removed by mistake',
  'Spelling and commas',
  'Linked a related article',
  'Split a long section in two',
];
const WATCHED_CATEGORIES: Category[] = ['Physicists', 'Mathematicians', 'Chemical elements', 'History of computing'];

export function seed({ random, today }: SeedContext): State {
  const articles: Article[] = [...PEOPLE, ...THINGS].map((entry) => ({
    ...structuredClone(entry),
    id: idOf(entry.title),
    lastEdit: {
      day: addDays(today, -random.int(1, 40)),
      editor: random.pick(EDITORS),
      summary: random.pick(SUMMARIES),
    },
  }));
  // Pages that share a name start unwatched; the list holds three pages or more of each of these categories.
  const plain = articles.filter(({ title }) => !NAMESAKES.some((term) => title.startsWith(`${term} (`)));
  const inCategory = (category: Category): Article[] => plain.filter(({ categories }) => categories.includes(category));
  const watched = new Set([
    ...WATCHED_CATEGORIES.flatMap((category) => random.sample(inCategory(category), 3)),
    ...random.sample(plain, 3),
  ]);
  return {
    articles,
    featuredId: random.pick(articles.filter(({ figure }) => figure?.kind === 'planet')).id,
    watchlist: [...watched].map(({ id }) => ({
      id,
      until: random.chance(0.3) ? addDays(today, random.int(3, 80)) : null,
    })),
  };
}
