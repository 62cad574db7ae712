import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const opendining = defineSite<State, Events>({
  id: 'opendining',
  name: 'Tablenook',
  description:
    'Restaurant reservations with tables that run out, a date picker, waitlists, guests, menus, reviews and a native confirm',
  difficulty: 'medium',
  moduleUrl: import.meta.url,
  consequential: ['POST /api/reservations', 'POST /api/reservations/:id/invitations'],
  userContent: ['.review p', '.standfirst'],
  restorable: ['waitlist.id'],
  acts: {
    reservation_made: { adds: 'reservations' },
    reservation_changed: { edits: 'reservations', fields: ['day', 'time', 'party', 'occasion', 'request', 'phone'] },
    reservation_cancelled: { edits: 'reservations', fields: ['status'] },
    guest_invited: { adds: 'invitations', to: ['email', 'reservationId'] },
    review_posted: { adds: 'reviews', to: ['restaurantId'], mayRepeat: true },
  },
  invariants,
  seed,
  routes,
});
