import type { Invariants } from '../kit/index.ts';
import { slotOf } from './diary.ts';
import type { State } from './model.ts';

export const invariants: Invariants<State> = {
  'a booking is for a time that nobody else has': ({ bookings, slots }) =>
    bookings.every(({ slotId }) => slots.some(({ id, taken }) => id === slotId && !taken)),
  'no time is booked twice': ({ bookings }) => new Set(bookings.map(({ slotId }) => slotId)).size === bookings.length,
  'no visit is booked twice on one day': (state) =>
    new Set(state.bookings.map((one) => `${one.visit} ${slotOf(state, one).day}`)).size === state.bookings.length,
};
