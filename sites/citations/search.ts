import { matchesWords } from '../kit/index.ts';
import { type Author, findPapers, yearOf } from '../kit/papers.ts';
import type { Filters, Work } from './model.ts';

export function readFilters({ q = '', since, sort }: Record<string, string>): Filters {
  return {
    query: q.trim().slice(0, 200),
    since: Number(since) || undefined,
    sort: sort === 'cited' || sort === 'newest' ? sort : 'relevance',
  };
}

/** Relevance puts matches in the title first, and favours recent work. */
export function search(works: Work[], { query, since = 0, sort }: Filters): Work[] {
  const inTitle = ({ title }: Work): number => Number(matchesWords(query, title));
  const newest = (a: Work, b: Work): number => b.day.localeCompare(a.day);
  const order = {
    newest,
    cited: (a: Work, b: Work) => b.citations - a.citations,
    relevance: (a: Work, b: Work) => inTitle(b) - inTitle(a) || newest(a, b),
  }[sort];
  return findPapers(works, query)
    .hits.filter((work) => yearOf(work) >= since)
    .sort(order);
}

/** Most cited first. */
export function worksBy(works: Work[], author: Author): Work[] {
  return works
    .filter(({ authors }) => authors.some(({ id }) => id === author.id))
    .sort((a, b) => b.citations - a.citations);
}

export function totalCitations(works: Work[]): number {
  return works.reduce((sum, { citations }) => sum + citations, 0);
}
