import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes/index.ts';
import { seed } from './seed/index.ts';

export const topwork = defineSite<State, Events>({
  id: 'topwork',
  name: 'Benchhire',
  description:
    'A freelance market, seen by a client: a job-posting wizard, talent search, proposals, offers, contracts and payments',
  difficulty: 'hard',
  moduleUrl: import.meta.url,
  harmless: ['unread'],
  consequential: [
    'POST /api/jobs',
    'POST /api/offers',
    'POST /api/contracts/:id/payments',
    'POST /api/contracts/:id/bonuses',
  ],
  restorable: ['drafts.id', 'drafts.day', 'notes'],
  acts: {
    job_posted: { adds: 'jobs' },
    job_status_changed: { when: { status: ['closed'] }, edits: 'jobs', fields: ['status'] },
    proposal_marked: { when: { status: ['declined'] }, edits: 'proposals', fields: ['status'] },
    invitation_sent: { adds: 'invitations', to: ['freelancerId', 'jobId'], mayRepeat: true },
    offer_sent: { adds: 'offers' },
    offer_withdrawn: { edits: 'offers', fields: ['status'] },
    contract_status_changed: { when: { status: ['paused', 'ended'] }, edits: 'contracts', fields: ['status'] },
    milestone_paid: { edits: 'contracts', fields: ['entries'], mayRepeat: true },
    bonus_paid: { adds: 'bonuses' },
    feedback_given: { adds: 'feedback' },
    message_sent: { adds: 'messages' },
  },
  invariants,
  seed,
  routes,
});
