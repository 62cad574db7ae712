import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const daylight = defineSite<State, Events>({
  id: 'daylight',
  name: 'Daylight',
  description: 'A clinic that books appointments in UTC, gives a simulated receipt and refuses duplicates',
  difficulty: 'easy',
  moduleUrl: import.meta.url,
  consequential: ['POST /appointments'],
  acts: { booked: { adds: 'bookings' } },
  invariants,
  seed,
  routes,
});
