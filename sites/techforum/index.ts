import { defineSite } from '../kit/index.ts';
import { commentRoutes } from './comment-routes.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { pages } from './pages.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const techforum = defineSite<State, Events>({
  id: 'techforum',
  name: 'Ponderlane',
  description: 'A Q&A forum with a long feed of identical controls, look-alike members and folded comment threads',
  difficulty: 'medium',
  moduleUrl: import.meta.url,
  userContent: ['.post-body p', '.comment p'],
  trackerName: 'techforum.com',
  harmless: ['signedIn'],
  restorable: ['collections.id'],
  acts: {
    question_asked: { adds: 'questions' },
    answer_posted: { adds: 'answers' },
    answer_shared: { adds: 'shares' },
    comment_posted: { adds: 'comments', to: ['answerId', 'replyToId'], mayRepeat: true },
  },
  invariants,
  seed,
  routes(app, world) {
    pages(app, world);
    routes(app, world);
    commentRoutes(app, world);
  },
});
