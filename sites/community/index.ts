import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const community = defineSite<State, Events>({
  id: 'community',
  name: 'Hobbyhollow',
  description: 'Hobby communities with near namesakes, rounded counts, folded rules, posts and votes',
  difficulty: 'easy',
  moduleUrl: import.meta.url,
  userContent: ['.post .text', '.comment .text'],
  acts: {
    post_created: { adds: 'posts', to: ['communityId'], mayRepeat: true },
    comment_created: { adds: 'comments', to: ['postId'], mayRepeat: true },
  },
  invariants,
  seed,
  routes,
});
