import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const finviz = defineSite<State, Events>({
  id: 'finviz',
  name: 'Sievemark',
  description: 'A stock screener with 27 dropdown filters, sortable views, quotes, a watchlist and price alerts',
  difficulty: 'medium',
  moduleUrl: import.meta.url,
  trackerName: 'finviz',
  harmless: ['screen'],
  restorable: ['savedScreens.id', 'alerts.id'],
  invariants,
  seed,
  routes,
});
