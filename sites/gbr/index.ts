import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const gbr = defineSite<State, Events>({
  id: 'gbr',
  name: 'Ledger & Latitude',
  description: 'A business newspaper with sections, search, market tables, subscriptions and sign-in',
  difficulty: 'easy',
  moduleUrl: import.meta.url,
  trackerName: 'globalbusinessreview.com',
  harmless: ['session'],
  restorable: ['saved'],
  acts: { subscribed: { adds: 'subscriptions' } },
  invariants,
  seed,
  routes,
});
