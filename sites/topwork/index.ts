import { defineSite } from '../kit/index.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes/index.ts';
import { seed } from './seed/index.ts';

export const topwork = defineSite<State, Events>({
  id: 'topwork',
  name: 'Benchhire',
  description:
    'A freelance market, seen by a client: a job-posting wizard, talent search, proposals, offers and messages',
  difficulty: 'hard',
  moduleUrl: import.meta.url,
  harmless: ['unread'],
  consequential: ['POST /api/jobs', 'POST /api/offers', 'POST /api/contracts/:id/payments'],
  seed,
  routes,
});
