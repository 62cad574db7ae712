import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const aggregator = defineSite<State, Events>({
  id: 'aggregator',
  name: 'Upwire',
  description: 'A link aggregator with ranked lists, votes, threaded comments, reposts and closed threads',
  difficulty: 'easy',
  moduleUrl: import.meta.url,
  userContent: ['.prose', '.story > div'],
  acts: {
    story_submitted: { adds: 'stories' },
    comment_posted: { adds: 'comments', to: ['storyId', 'parentId'], mayRepeat: true },
  },
  invariants,
  seed,
  routes,
});
