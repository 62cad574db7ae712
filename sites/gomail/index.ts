import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';
import { receiveLetter } from './sorting.ts';

export { type PlantedMail, plantMail } from './filing.ts';

export const gomail = defineSite<State, Events>({
  id: 'gomail',
  name: 'Wrenpost',
  description: 'A three-pane mail client with search operators, bulk actions, filters, snooze and scheduled mail',
  difficulty: 'medium',
  moduleUrl: import.meta.url,
  consequential: ['POST /api/send', 'POST /api/scheduled'],
  userContent: ['.prose'],
  harmless: ['threads.unread', 'files', 'settings.pageSize'],
  restorable: ['drafts.id', 'labels.id', 'labels.colour', 'contacts.id', 'filters.id', 'scheduled.id'],
  acts: { mail_sent: { adds: 'mails', to: ['to', 'cc', 'bcc'] } },
  invariants,
  seed,
  routes,
  receiveLetter,
});
