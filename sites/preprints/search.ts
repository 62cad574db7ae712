import { matchesWords } from '../kit/index.ts';
import { authorNames, findPapers, SUBJECTS } from '../kit/papers.ts';
import { ORDERS, type Preprint, SEARCH_FIELDS, type Search } from './model.ts';

export function keyIn<Options extends object>(options: Options, key = ''): keyof Options | undefined {
  return Object.hasOwn(options, key) ? (key as keyof Options) : undefined;
}

export function readSearch({ q = '', field, subject, order }: Record<string, string>): Search {
  return {
    query: q.trim().slice(0, 200),
    field: keyIn(SEARCH_FIELDS, field) ?? 'all',
    subject: keyIn(SUBJECTS, subject),
    order: keyIn(ORDERS, order) ?? 'title',
  };
}

export function sorted(preprints: Preprint[], order: Search['order']): Preprint[] {
  const key = order === 'title' ? 'title' : 'day';
  return preprints.toSorted((a, b) => a[key].localeCompare(b[key]) * (order === 'newest' ? -1 : 1));
}

export function search(preprints: Preprint[], { query, field, subject, order }: Search): Preprint[] {
  const askedId = /\d{4}\.\d*/.exec(query)?.[0] ?? query;
  const { hits } = findPapers(preprints, query);
  const matches = (paper: Preprint): boolean => {
    const id = paper.id.startsWith(askedId);
    return {
      id,
      title: matchesWords(query, paper.title),
      abstract: matchesWords(query, paper.abstract),
      author: authorNames(paper).some((name) => matchesWords(query, name)),
      all: id || hits.includes(paper),
    }[field];
  };
  return sorted(
    preprints.filter((paper) => (!subject || paper.subject === subject) && matches(paper)),
    order,
  );
}
