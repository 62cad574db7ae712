import { defineSite } from '../kit/index.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const flyUnified = defineSite<State, Events>({
  id: 'fly-unified',
  name: 'Aerowick',
  description: 'A fare search across airlines, with a fare calendar, seat maps, checkout and trips to change or cancel',
  difficulty: 'hard',
  moduleUrl: import.meta.url,
  consequential: ['POST /api/trips', 'PUT /api/trips/:id/legs/:leg/:change'],
  harmless: ['searches'],
  restorable: ['cards.id', 'travelers.id'],
  acts: {
    trip_booked: { adds: 'trips' },
    trip_canceled: { edits: 'trips', fields: ['status'] },
    flight_changed: { edits: 'trips', fields: ['legs.0.flight', 'legs.1.flight'] },
  },
  seed,
  routes,
});
