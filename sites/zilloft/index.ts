import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const zilloft = defineSite<State, Events>({
  id: 'zilloft',
  name: 'Hearthmap',
  description: 'Homes for sale on a map of price pins, with filters, a payment calculator and tour requests',
  difficulty: 'hard',
  moduleUrl: import.meta.url,
  harmless: ['recentlyViewed'],
  consequential: ['POST /api/tours'],
  restorable: ['saved'],
  acts: {
    tour_requested: { adds: 'tours' },
    tour_changed: { edits: 'tours', fields: ['day', 'time', 'kind'] },
    tour_cancelled: { edits: 'tours', fields: ['isCancelled'] },
    agent_contacted: { adds: 'messages' },
  },
  invariants,
  seed,
  routes,
});
