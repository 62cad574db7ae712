import { defineSite } from '../kit/index.ts';
import { commentRoutes } from './comment-routes.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { pageRoutes } from './pages.ts';
import { seed } from './seed.ts';
import { watchRoutes } from './watch-routes.ts';

export const vidhub = defineSite<State, Events>({
  id: 'vidhub',
  name: 'Flickerwell',
  description: 'A video site with self-hiding, icon-only player controls, nested menus and comment threads',
  difficulty: 'hard',
  moduleUrl: import.meta.url,
  userContent: ['.remark p:not(.remark-heading)'],
  trackerName: 'vidhub.com',
  harmless: ['history', 'player'],
  restorable: ['playlists.id'],
  acts: { comment_posted: { adds: 'comments', to: ['videoId', 'answersId'], mayRepeat: true } },
  invariants,
  seed,
  routes(app, world) {
    for (const addRoutes of [pageRoutes, watchRoutes, commentRoutes]) addRoutes(app, world);
  },
});
