import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const brightpath = defineSite<State, Events>({
  id: 'brightpath',
  name: 'Brightpath',
  description: 'A consultancy with a contact form, whose enquiries can be saved as drafts or sent',
  difficulty: 'easy',
  moduleUrl: import.meta.url,
  consequential: ['POST /enquiries'],
  restorable: ['drafts.id', 'drafts.day'],
  acts: { enquiry_sent: { adds: 'enquiries' } },
  invariants,
  seed,
  routes,
});
