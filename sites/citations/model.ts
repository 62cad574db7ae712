import { z } from 'zod';
import type { Author, Paper } from '../kit/papers.ts';

export const SHELVES = ['To read', 'Thesis', 'Thesis background', 'Teaching', 'Reading group'] as const;
export type Shelf = (typeof SHELVES)[number];

export interface Work extends Paper {
  /** From all sources, of which the index holds only some. No two works have the same count. */
  citations: number;
  /** Adds up to `citations`. */
  yearly: { year: number; count: number }[];
  /** The indexed works that cite this one. */
  citedBy: string[];
}

export interface State {
  works: Work[];
  authors: Author[];
  library: { id: string; shelf: Shelf }[];
  following: { id: string }[];
}

export const SORTS = { relevance: 'Relevance', cited: 'Most cited', newest: 'Newest' };

export interface Filters {
  query: string;
  since?: number;
  sort: keyof typeof SORTS;
}

export interface Events {
  /** On any page that shows these works' citation counts. */
  counts_shown: { ids: string[] };
  searched: Filters;
  work_viewed: { id: string };
  cited_by_viewed: { id: string };
  author_viewed: { id: string };
  saved: { id: string; shelf: Shelf };
  unsaved: { id: string };
  followed: { id: string };
  unfollowed: { id: string };
}

export const SaveForm = z.object({ shelf: z.enum(SHELVES, 'Choose a shelf.') });
