import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const codehost = defineSite<State, Events>({
  id: 'codehost',
  name: 'Forgeyard',
  description: 'A code host with look-alike forks, issue search, a contenteditable editor and duplicate button labels',
  difficulty: 'medium',
  moduleUrl: import.meta.url,
  consequential: [
    'POST /api/repos/:owner/:name/issues',
    'POST /api/issues/:id/comments',
    'DELETE /api/issues/:id',
    'POST /api/repos/:owner/:name/pulls',
    'POST /api/pulls/:id/reviews',
    'POST /api/pulls/:id/merge',
  ],
  userContent: ['.markdown', '.issue-title', '.source', '.about', '.files small'],
  harmless: ['timeline', 'retiredNumbers', 'comments.isEdited', 'reviews.isEdited'],
  restorable: ['stars', 'issues'],
  acts: {
    issue_opened: { adds: 'issues', to: ['repoId'], mayRepeat: true },
    issue_edited: { when: { fields: ['isOpen'] }, edits: 'issues', fields: ['isOpen'], mayRepeat: true },
    comment_added: { adds: 'comments', to: ['issueId'], mayRepeat: true },
    pull_opened: { adds: 'pulls' },
    pull_edited: { when: { fields: ['isOpen'] }, edits: 'pulls', fields: ['isOpen'], mayRepeat: true },
    pull_merged: { edits: 'pulls', fields: ['mergedBy'] },
    review_added: { adds: 'reviews', to: ['pullId'], mayRepeat: true },
  },
  invariants,
  seed,
  routes,
});
