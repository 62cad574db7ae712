import { z } from 'zod';
import { passesLuhn } from '../kit/index.ts';

export const MAX_EXTRA_BAGS = 3;
const MAX_TRAVELERS = 6;

export const Cabin = z.enum(['economy', 'premium', 'business'], 'Choose a cabin.');
export const Fare = z.enum(['light', 'standard', 'flex'], 'Choose a fare.');
const Day = z.iso.date('Choose a date.');
const Code = z.string('Choose an airport from the list.').toUpperCase();
const name = (what: string) =>
  z
    .string()
    .trim()
    .max(40, `A ${what} can have 40 letters at most.`)
    .regex(/^\p{L}[\p{L} .'’-]*$/u, `Enter each traveler’s ${what}, in letters.`);

const Route = z.object({ from: Code, to: Code, cabin: Cabin.default('economy') });
export const Calendar = Route.extend({ month: Day });
export const Search = Route.extend({
  date: Day,
  stops: z.enum(['any', 'none', 'one']).default('any'),
  time: z.enum(['any', 'morning', 'afternoon', 'evening']).default('any'),
  /** The ids of the carriers to leave out, with commas between. */
  without: z.string().default(''),
  sort: z.enum(['recommended', 'price', 'duration', 'earliest', 'latest']).default('recommended'),
  page: z.string().optional(),
});

export const Offers = z.object({ flights: z.string('Choose a flight first.').max(100), cabin: Cabin });
export const SeatMap = z.object({ flight: z.string(), cabin: Cabin, trip: z.string().optional() });

export const Passenger = z.object({
  firstName: name('first name'),
  lastName: name('last name'),
  birthDate: z.iso.date('Enter each traveler’s date of birth.'),
});

export const Party = z.object({
  passengers: z.array(Passenger).min(1).max(MAX_TRAVELERS, `A booking holds ${MAX_TRAVELERS} travelers at most.`),
  email: z.email('Enter a valid email address.'),
});

export const Seats = z.object({ seats: z.array(z.string().nullable()) });
export const Bags = z.object({ extraBags: z.array(z.int().min(0).max(MAX_EXTRA_BAGS)) });
export const NewFlight = z.object({ flightId: z.string() });

export const Order = Party.extend({
  cabin: Cabin,
  legs: z
    .array(z.object({ ...NewFlight.shape, fare: Fare, ...Seats.shape, ...Bags.shape }))
    .min(1)
    .max(2),
  cardId: z.string().min(1, 'Choose a card to pay with.'),
});

export const NewCard = z.object({
  number: z
    .string()
    .transform((text) => text.replace(/[ -]/g, ''))
    .refine((digits) => /^\d{15,16}$/.test(digits) && passesLuhn(digits), 'That card number is not valid.'),
  expires: z.string().regex(/^(0[1-9]|1[0-2])\/\d\d$/, 'Enter the expiry date as MM/YY.'),
  code: z.string().regex(/^\d{3,4}$/, 'The security code has 3 or 4 digits.'),
  label: z.string().trim().min(1, 'Give the card a nickname.').max(30, 'Use a shorter nickname.'),
});
