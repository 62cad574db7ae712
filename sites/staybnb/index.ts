import { defineSite } from '../kit/index.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const staybnb = defineSite<State, Events>({
  id: 'staybnb',
  name: 'Lodgelark',
  description:
    'Holiday stays with a segmented search bar, a range calendar, a two-handle slider and a two-step booking',
  difficulty: 'hard',
  moduleUrl: import.meta.url,
  consequential: ['POST /api/bookings'],
  userContent: ['.reviews p'],
  trackerName: 'staybnb.com',
  restorable: ['wishlist'],
  acts: {
    booking_made: { adds: 'bookings' },
    booking_cancelled: { edits: 'bookings', fields: ['status'] },
  },
  seed,
  routes,
});
