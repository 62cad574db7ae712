import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const citations = defineSite<State, Events>({
  id: 'citations',
  name: 'Citegrove',
  description: 'A citation index with search, cited-by lists, yearly charts, author profiles and a library',
  difficulty: 'medium',
  moduleUrl: import.meta.url,
  userContent: ['.abstract'],
  restorable: ['library', 'following'],
  invariants,
  seed,
  routes,
});
