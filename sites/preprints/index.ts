import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const preprints = defineSite<State, Events>({
  id: 'preprints',
  name: 'Draftshelf',
  description: 'A preprint server with subject listings, abstracts, versions, search, bookmarks and BibTeX downloads',
  difficulty: 'easy',
  moduleUrl: import.meta.url,
  userContent: ['.abstract', '.comment'],
  restorable: ['bookmarks'],
  invariants,
  seed,
  routes,
});
