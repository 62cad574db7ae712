import { addDays, monthStart, Random } from '../../../sites/kit/index.ts';
import type { Setting } from '../../../sites/kit/setting.ts';
import { conversation } from '../../../sites/staybnb/history.ts';
import type { State } from '../../../sites/staybnb/model.ts';
import { referenceFrom, totalOf } from '../../../sites/staybnb/pricing.ts';

/** Nine more reservations, in three cities, each with its host's messages. */
export const withMoreTrips =
  ({ seed, today }: Setting) =>
  (state: State): void => {
    const random = new Random(seed, 'staybnb upcoming trips');
    const cities = random.sample(state.cities, 3).map(({ id }) => id);
    const known = [...state.bookings, ...state.pastStays].map(({ listingId }) => listingId);
    const roomy = state.listings.filter(
      ({ id, cityId, maxGuests }) => cities.includes(cityId) && maxGuests >= 4 && !known.includes(id),
    );
    for (const [index, listing] of random.sample(roomy, 9).entries()) {
      // No stay is taken before the 10th.
      const checkin = addDays(monthStart(today, 4 + index), random.int(0, 3));
      const trip = {
        checkin,
        checkout: addDays(checkin, random.int(2, 4)),
        adults: random.int(1, 3),
        children: 0,
        infants: 0,
      };
      const [id, total, cardId] = [referenceFrom(random), totalOf(state, listing, trip), random.pick(state.cards).id];
      state.bookings.push({ id, listingId: listing.id, ...trip, total, cardId, note: '', status: 'confirmed' });
      for (const message of conversation(listing.id, addDays(today, -random.int(5, 30)), random))
        state.messages.push({ id: `message-${state.messages.length + 1}`, ...message });
    }
    state.messages.sort((a, b) => a.day.localeCompare(b.day));
  };
