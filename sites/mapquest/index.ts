import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const mapquest = defineSite<State, Events>({
  id: 'mapquest',
  name: 'Pathlark',
  description: 'A city map with autocomplete, pins on a canvas and icon-only travel modes',
  difficulty: 'hard',
  moduleUrl: import.meta.url,
  userContent: ['.review p'],
  trackerName: 'mapquest.com',
  harmless: ['recentIds', 'trip', 'panel'],
  restorable: ['saved'],
  acts: { share_sent: { adds: 'shares' } },
  invariants,
  seed,
  routes,
});
