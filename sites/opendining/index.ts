import { defineSite } from '../kit/index.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const opendining = defineSite<State, Events>({
  id: 'opendining',
  name: 'Tablenook',
  description: 'Restaurant reservations with tables that run out, a date picker, menus, reviews and a native confirm',
  difficulty: 'medium',
  moduleUrl: import.meta.url,
  consequential: ['POST /api/reservations'],
  userContent: ['.review p', '.standfirst'],
  acts: {
    reservation_made: { adds: 'reservations' },
    reservation_changed: { edits: 'reservations', fields: ['day', 'time', 'party', 'occasion', 'request', 'phone'] },
    reservation_cancelled: { edits: 'reservations', fields: ['status'] },
    review_posted: { adds: 'reviews', to: ['restaurantId'], mayRepeat: true },
  },
  seed,
  routes,
});
