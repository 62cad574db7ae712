import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const northstar = defineSite<State, Events>({
  id: 'northstar',
  name: 'Northstar',
  description: 'A trade catalogue of books, electronics and home goods, with search, filters and product pages',
  difficulty: 'easy',
  moduleUrl: import.meta.url,
  restorable: ['shortlist'],
  invariants,
  seed,
  routes,
});
