import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes/index.ts';
import { seed } from './seed.ts';

export const networkin = defineSite<State, Events>({
  id: 'networkin',
  name: 'Guildline',
  description: 'A professional network with namesakes, a Connect hidden in a menu, messages and job applications',
  difficulty: 'medium',
  moduleUrl: import.meta.url,
  consequential: ['POST /api/jobs/:id/application'],
  userContent: ['.prose'],
  harmless: ['messages.unread'],
  acts: {
    post_published: { adds: 'posts', to: ['audience'], mayRepeat: true },
    post_edited: { adds: 'posts', to: ['audience'], mayRepeat: true },
    comment_added: { adds: 'comments', to: ['postId'], mayRepeat: true },
    invitation_sent: { adds: 'sentInvitations', to: ['memberId'], mayRepeat: true },
    message_sent: { adds: 'messages', to: ['memberId'] },
    application_submitted: { adds: 'applications' },
  },
  invariants,
  seed,
  routes,
});
