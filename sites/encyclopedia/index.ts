import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const encyclopedia = defineSite<State, Events>({
  id: 'encyclopedia',
  name: 'Lorebank',
  description: 'An encyclopedia with infoboxes, search suggestions, disambiguation pages, categories and a watchlist',
  difficulty: 'easy',
  moduleUrl: import.meta.url,
  userContent: ['.lead', '.summary'],
  restorable: ['watchlist'],
  invariants,
  seed,
  routes,
});
