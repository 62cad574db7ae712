import { defineSite } from '../kit/index.ts';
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
  restorable: ['cards.id'],
  ranked: { cards: { by: 'rank', within: 'column' } },
  archivedBy: { cards: 'archived' },
  acts: { comment_added: { edits: 'cards', fields: ['comments'], mayRepeat: true } },
  seed,
  routes,
});
