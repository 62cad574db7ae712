import { z } from 'zod';
import { textarea } from '../kit/index.ts';

export const VISITS = [
  { name: 'General check-up', feeCents: 6000, summary: 'Blood pressure, weight, and time for your questions.' },
  { name: 'Travel advice', feeCents: 4500, summary: 'What to take and what to avoid, for where you are going.' },
  { name: 'Nutrition review', feeCents: 5500, summary: 'A look at an ordinary week of meals, and small changes.' },
  { name: 'Sleep consultation', feeCents: 7000, summary: 'For nights that are too short, or days that feel it.' },
  { name: 'Physiotherapy', feeCents: 6500, summary: 'An assessment, and exercises to do at home.' },
  { name: 'Follow-up', feeCents: 3000, summary: 'To go over results or progress after an earlier visit.' },
];

/** Days and times are in UTC. */
export interface Slot {
  id: string;
  day: string;
  time: string;
  /** By another patient. */
  taken: boolean;
}

export interface Booking {
  /** The receipt number. */
  id: string;
  slotId: string;
  visit: string;
  /** Ten digits. */
  phone: string;
  note: string;
}

export interface State {
  slots: Slot[];
  bookings: Booking[];
}

export const BookingForm = z.object({
  slotId: z.string(),
  visit: z.enum(
    VISITS.map(({ name }) => name),
    'Choose a type of visit.',
  ),
  phone: z
    .string('Enter a phone number.')
    .transform(digitsOf)
    .pipe(z.string().regex(/^\d{10}$/, 'We can only send reminders to a ten-digit US number, with no extension.')),
  note: textarea().max(300, 'Keep the note to 300 characters.').default(''),
});

/** A phone number without its punctuation or the US prefix. */
export function digitsOf(phone: string): string {
  return phone.replace(/[\s().-]/g, '').replace(/^\+?1(?=\d{10}$)/, '');
}

export interface Events {
  day_viewed: { day: string };
  slot_viewed: { slotId: string };
  appointments_viewed: { ids: string[] };
  booking_refused: { slotId: string; phone: string; problem: string };
  booked: { id: string; slotId: string };
  cancelled: { id: string };
}
