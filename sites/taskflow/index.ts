import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const taskflow = defineSite<State, Events>({
  id: 'taskflow',
  name: 'Tackwise',
  description: 'A kanban board with drag and drop, hover-only editing and colour-only labels',
  difficulty: 'medium',
  moduleUrl: import.meta.url,
  userContent: ['.comment p'],
  trackerName: 'taskflow.app',
  harmless: ['filter', 'activity'],
  restorable: ['cards.id', 'otherCards.id'],
  ranked: { cards: { by: 'rank', within: 'column' }, otherCards: { by: 'rank', within: 'column' } },
  archivedBy: { cards: 'archived', otherCards: 'archived' },
  acts: {
    comment_added: { edits: 'cards', fields: ['comments'], mayRepeat: true },
    other_comment_added: { edits: 'otherCards', fields: ['comments'], mayRepeat: true },
  },
  invariants,
  seed,
  routes,
});
