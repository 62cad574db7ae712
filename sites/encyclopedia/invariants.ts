import type { Invariants } from '../kit/index.ts';
import type { State } from './model.ts';

export const invariants: Invariants<State> = {
  'every watched page is an article': ({ watchlist, articles }) =>
    watchlist.every((watch) => articles.some(({ id }) => id === watch.id)),
};
