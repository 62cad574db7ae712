import type { Invariants } from '../kit/index.ts';
import { fareOf } from './fares.ts';
import type { State } from './model.ts';
import { isUpcoming, placeOf } from './views.ts';

export const invariants: Invariants<State> = {
  'a fare is that of its route, class and hour': (state) =>
    state.trips.every(
      ({ pickupId, destinationId, classId, time, fareCents }) =>
        fareCents === fareOf(placeOf(state, pickupId), placeOf(state, destinationId), classId, time),
    ),
  'a ride leads somewhere else': ({ trips }) =>
    trips.every(({ pickupId, destinationId }) => pickupId !== destinationId),
  'only a completed ride has a tip or a rating': ({ trips }) =>
    trips.every(({ status, tipCents, rating }) => status === 'completed' || (tipCents === 0 && rating === null)),
  'one driver at most is on the way': ({ trips }) => trips.filter(({ status }) => status === 'requested').length <= 1,
  'an upcoming ride has a card that lasts until then': ({ trips, paymentMethods }) =>
    trips
      .filter(isUpcoming)
      .every(({ payment, day }) =>
        paymentMethods.some(({ id, expiry }) => id === payment.id && expiry >= day.slice(0, 7)),
      ),
  'a profile with cards has one of them as its default': ({ paymentMethods, defaultMethods }) =>
    Object.entries(defaultMethods).every(([name, defaultId]) => {
      const cards = paymentMethods.filter(({ profile }) => profile === name);
      return defaultId === null ? cards.length === 0 : cards.some(({ id }) => id === defaultId);
    }),
};
