import { type Found, findAll } from '../kit/index.ts';
import type { Article } from './model.ts';

/** Looks in headlines, summaries and bylines; newest first. */
export function find(articles: Article[], query: string): Found<Article> {
  if (!/[\p{L}\d]/u.test(query)) return { hits: [] };
  const { hits, problem } = findAll(
    articles,
    query,
    // Readers look for the central bank under either of its names.
    ({ title, summary, author }) => [`${title} ${summary}`.replace(/\bFed\b/, 'Federal Reserve'), author],
    { title: ({ title }) => [title], author: ({ author }) => [author], section: ({ section }) => [section] },
  );
  return { hits: hits.sort((a, b) => b.day.localeCompare(a.day)), problem };
}

export function search(articles: Article[], query: string): Article[] {
  return find(articles, query).hits;
}
