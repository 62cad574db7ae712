import { formatDay, required } from '../kit/index.ts';
import type { Booking, Slot, State } from './model.ts';

export function slotOf({ slots }: State, { slotId }: Booking): Slot {
  return required(
    slots.find(({ id }) => id === slotId),
    'the slot of a booking',
  );
}

export function bookingAt({ bookings }: State, slot: Slot): Booking | undefined {
  return bookings.find(({ slotId }) => slotId === slot.id);
}

/** Why the patient cannot have this slot, for this visit if it is known. */
export function obstacleTo(state: State, slot: Slot, visit?: string): string | undefined {
  if (bookingAt(state, slot)) return 'You already have an appointment at this time.';
  if (slot.taken) return 'Another patient has taken this time.';
  const isRepeat = state.bookings.some((one) => one.visit === visit && slotOf(state, one).day === slot.day);
  return isRepeat ? 'You already have this type of visit on that day.' : undefined;
}

export function longDay(day: string): string {
  return formatDay(day, { dateStyle: 'full' });
}

export function when({ day, time }: Slot): string {
  return `${longDay(day)} at ${time} UTC`;
}
