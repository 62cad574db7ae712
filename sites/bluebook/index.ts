import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const bluebook = defineSite<State, Events>({
  id: 'bluebook',
  name: 'Jotfinch',
  description:
    'A social feed in English and Chinese, with a masonry of look-alike notes, carousels and comment threads',
  difficulty: 'hard',
  moduleUrl: import.meta.url,
  userContent: ['.note-text p'],
  trackerName: 'bluebook.life',
  harmless: ['recentSearches'],
  acts: { comment_added: { adds: 'comments', to: ['noteId', 'replyToId'], mayRepeat: true } },
  invariants,
  seed,
  routes,
});
