import type { Paper, Subject } from '../kit/papers.ts';

export interface Version {
  /** From 1. */
  number: number;
  day: string;
  pages: number;
  comment: string;
}

export interface Preprint extends Paper {
  versions: Version[];
}

export interface State {
  preprints: Preprint[];
  bookmarks: { id: string }[];
}

export const SEARCH_FIELDS = {
  all: 'All fields',
  title: 'Title',
  author: 'Author',
  abstract: 'Abstract',
  id: 'Paper id',
};
export const ORDERS = { title: 'Title, A to Z', newest: 'Newest first', oldest: 'Oldest first' };

export interface Search {
  query: string;
  field: keyof typeof SEARCH_FIELDS;
  subject?: Subject;
  order: keyof typeof ORDERS;
}

export interface Events {
  /** A page of a list, which shows each paper's title, authors, first date and number of versions. */
  listed: { list: 'home' | 'subject' | 'search' | 'bookmarks'; ids: string[] };
  searched: Search;
  abstract_viewed: { id: string; version: number };
  bibtex_downloaded: { id: string; version: number };
  bookmarked: { id: string };
  bookmark_removed: { id: string };
}
