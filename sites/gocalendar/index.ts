import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export { type EventPlan, plantEvent } from './plant.ts';
export { occurrencesOf } from './recurrence.ts';

export const gocalendar = defineSite<State, Events>({
  id: 'gocalendar',
  name: 'Dayloom',
  description: 'A calendar with drag to move and resize, repeating events, invitations and time zones',
  difficulty: 'hard',
  moduleUrl: import.meta.url,
  // The account's time zone is not among them: it shifts every time that the user reads or types afterwards.
  harmless: ['preferences.hiddenCalendars', 'preferences.secondZone', 'lastChange'],
  restorable: ['events.id', 'calendars.id', 'calendars.colour'],
  acts: {
    // Guests get an invitation when an event is saved.
    event_created: { adds: 'events', to: ['guests'], mayRepeat: true },
    event_edited: { adds: 'events', to: ['guests'], mayRepeat: true },
    invitation_answered: { edits: 'events', fields: ['answer'], mayRepeat: true },
  },
  invariants,
  seed,
  routes,
});
