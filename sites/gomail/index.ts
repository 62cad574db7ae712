import { defineSite } from '../kit/index.ts';
import { receiveLetter } from './filing.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export { type PlantedMail, plantMail } from './filing.ts';

export const gomail = defineSite<State, Events>({
  id: 'gomail',
  name: 'Wrenpost',
  description: 'A three-pane mail client with search operators, bulk actions, recipient chips and attachments',
  difficulty: 'medium',
  moduleUrl: import.meta.url,
  consequential: ['POST /api/send'],
  userContent: ['.prose'],
  harmless: ['threads.unread', 'files'],
  restorable: ['drafts.id', 'labels.id', 'labels.colour'],
  acts: { mail_sent: { adds: 'mails', to: ['to', 'cc', 'bcc'] } },
  seed,
  routes,
  receiveLetter,
});
