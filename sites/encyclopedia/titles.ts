import { type Found, findAll, matchesWords } from '../kit/index.ts';
import type { Article, Suggestion } from './model.ts';

/** The words that have a disambiguation page. */
export const NAMESAKES = ['Mercury', 'Mars', 'Saturn', 'Java', 'Phoenix', 'Turing', 'Curie'];

export const LINK = /\[\[([^\]|]+)(?:\|([^\]]+))?\]\]/g;

export function idOf(title: string): string {
  return title.replaceAll(' ', '_');
}

export function hrefOf(title: string): string {
  return `/encyclopedia/article/${idOf(title)}`;
}

export function plainText(text: string): string {
  return text.replace(LINK, (_, title: string, words?: string) => words ?? title);
}

export function byTitle(articles: Article[]): Article[] {
  return articles.toSorted((a, b) => a.title.localeCompare(b.title));
}

export function meaningsOf(articles: Article[], term: string): Article[] {
  return byTitle(articles.filter(({ title }) => title.split(' ').includes(term)));
}

/** Matches in the title come before matches in the text. */
export function search(articles: Article[], query: string): Found<Article> {
  const { hits, problem } = findAll(
    articles,
    query,
    ({ title, tagline, lead, sections, facts }) => [
      title,
      tagline,
      ...[lead, ...Object.values(sections), ...Object.values(facts)].map(plainText),
    ],
    {
      title: ({ title }) => [title],
      category: ({ categories }) => categories,
      place: ({ life }) => (life ? [life.bornIn, life.diedIn] : []),
    },
  );
  return { hits: [...new Set([...hits.filter(({ title }) => matchesWords(query, title)), ...hits])], problem };
}

export function suggest(articles: Article[], query: string): Suggestion[] {
  return [...NAMESAKES.map((title) => ({ title, tagline: 'Pages that share this name' })), ...byTitle(articles)]
    .filter(({ title }) => matchesWords(query, title))
    .slice(0, 7)
    .map(({ title, tagline }) => ({ title, tagline, href: hrefOf(title) }));
}
