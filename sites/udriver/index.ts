import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes/index.ts';
import { seed } from './seed.ts';

export { addPlace, signOut } from './arrange.ts';

export const udriver = defineSite<State, Events>({
  id: 'udriver',
  name: 'Kerbly',
  description:
    'A ride service with place autocomplete, reservations, a wallet, receipt files and sign-in by emailed code',
  difficulty: 'medium',
  moduleUrl: import.meta.url,
  consequential: ['POST /api/trips'],
  harmless: ['session', 'recentPlaceIds'],
  restorable: ['paymentMethods.id'],
  acts: {
    ride_booked: { adds: 'trips' },
    ride_cancelled: { edits: 'trips', fields: ['status'] },
    trip_rated: { edits: 'trips', fields: ['rating', 'comment'], mayRepeat: true },
    trip_tipped: { edits: 'trips', fields: ['tipCents'], mayRepeat: true },
  },
  invariants,
  seed,
  routes,
});
