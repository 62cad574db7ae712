import { z } from 'zod';

export const CATEGORIES = [
  'Mathematicians',
  'Physicists',
  'Chemists',
  'Life scientists',
  'History of computing',
  'Planets',
  'Chemical elements',
  'Mythology',
  'Places',
] as const;
export type Category = (typeof CATEGORIES)[number];

export type Figure =
  | { kind: 'element'; symbol: string; number: number }
  | { kind: 'planet'; colours: [string, string]; surface: 'craters' | 'bands' | 'rings' };

/** In its texts, `[[Title]]` and `[[Title|words]]` link to another article. */
export interface Entry {
  title: string;
  tagline: string;
  categories: Category[];
  life?: { born: string; bornIn: string; died: string; diedIn: string };
  figure?: Figure;
  facts: Record<string, string>;
  lead: string;
  sections: Record<string, string>;
}

export interface Article extends Entry {
  id: string;
  lastEdit: { day: string; editor: string; summary: string };
}

export interface Watch {
  /** The article's id. */
  id: string;
  /** Null for good. */
  until: string | null;
}

export interface State {
  articles: Article[];
  featuredId: string;
  watchlist: Watch[];
}

export interface Events {
  article_read: { id: string };
  disambiguation_viewed: { term: string };
  category_viewed: { category: Category };
  searched: { query: string; resultIds: string[] };
  suggested: { query: string };
  watchlist_viewed: { ids: string[] };
  watched: Watch;
  unwatched: { id: string };
}

export interface Suggestion {
  title: string;
  tagline: string;
  href: string;
}

export const WATCH_PERIODS = { Permanently: null, 'For 7 days': 7, 'For 30 days': 30, 'For 90 days': 90 } as const;
export type WatchPeriod = keyof typeof WATCH_PERIODS;

export const WatchForm = z.object({
  period: z.enum(Object.keys(WATCH_PERIODS) as WatchPeriod[], 'Choose how long to watch the page.'),
});
