import { z } from 'zod';
import type { Paged } from '../kit/index.ts';

export const CUISINES = [
  'Italian',
  'Japanese',
  'Mexican',
  'French',
  'Indian',
  'Seafood',
  'Steakhouse',
  'Thai',
] as const;
export const OCCASIONS = ['Birthday', 'Anniversary', 'Date night', 'Business meal', 'Graduation', 'Reunion'] as const;
export const MAX_PARTY = 10;
export const DAYS_AHEAD = 90;

export type Cuisine = (typeof CUISINES)[number];
type Occasion = (typeof OCCASIONS)[number];
export type Meal = 'Lunch' | 'Dinner';

export interface Restaurant {
  id: string;
  name: string;
  cuisine: Cuisine;
  neighbourhood: string;
  /** From 1 to 4, shown as dollar signs. */
  price: number;
  address: string;
  phone: string;
  description: string;
  dressCode: string;
  parking: string;
  /** 0 is Sunday. */
  closedOn: number | null;
  servesLunch: boolean;
  closesAt: string;
  /** Decides its picture, its menu prices and how busy it is. */
  salt: number;
}

export interface Review {
  id: string;
  restaurantId: string;
  author: string;
  day: string;
  stars: number;
  text: string;
  isMine: boolean;
}

export interface Reservation extends Sitting {
  id: string;
  confirmation: string;
  restaurantId: string;
  /** The size of the table that it holds. */
  seats: number;
  occasion: Occasion | null;
  request: string;
  phone: string;
  status: 'confirmed' | 'cancelled' | 'dined';
}

export interface State {
  city: string;
  phone: string;
  restaurants: Restaurant[];
  reviews: Review[];
  reservations: Reservation[];
  /** By restaurant id. */
  favourites: Record<string, true>;
}

export interface Events {
  searched: Search & { restaurantIds: string[] };
  /** The user was shown which times between `from` and `to` are free, on whatever page. */
  tables_shown: { restaurantIds: string[]; day: string; party: number; from: string; to: string };
  restaurant_viewed: { id: string };
  menu_viewed: { id: string; meal: Meal };
  reviews_viewed: { id: string; sort: string; reviewIds: string[] };
  review_posted: { id: string; restaurantId: string; stars: number };
  review_deleted: { id: string };
  favourites_listed: Record<string, never>;
  favourite_changed: { id: string; isFavourite: boolean };
  reservations_listed: Record<string, never>;
  reservation_viewed: { id: string };
  reservation_made: Sitting & { id: string; restaurantId: string };
  reservation_changed: Sitting & { id: string };
  reservation_cancelled: { id: string };
}

const PARTY_RULE = `Online bookings are for 1 to ${MAX_PARTY} people. For a larger group, call the restaurant.`;
const commaList = z
  .string()
  .default('')
  .transform((text) => text.split(',').filter(Boolean));

export const Sitting = z.object({
  day: z.iso.date('Choose a date.'),
  time: z.string('Choose a time.').regex(/^([01]\d|2[0-3]):[03]0$/, 'Choose a time.'),
  party: z.coerce.number(PARTY_RULE).int(PARTY_RULE).min(1, PARTY_RULE).max(MAX_PARTY, PARTY_RULE),
});
export type Sitting = z.infer<typeof Sitting>;

export const Search = Sitting.extend({
  q: z.string().default(''),
  cuisine: commaList,
  area: commaList,
  price: commaList,
  sort: z.enum(['featured', 'rating', 'price', 'name']).catch('featured'),
  page: z.string().optional(),
});
export type Search = z.infer<typeof Search>;

export const TimesQuery = Sitting.omit({ time: true }).extend({ changing: z.string().optional() });
export const ReviewsQuery = z.object({
  sort: z.enum(['newest', 'oldest', 'highest', 'lowest']).catch('newest'),
  page: z.string().optional(),
});

export const Details = Sitting.extend({
  occasion: z.enum(OCCASIONS, 'Choose an occasion from the list.').nullable(),
  request: z.string().trim().max(200, 'Keep your special request to 200 characters.'),
  phone: z
    .string()
    .trim()
    .regex(/^\+?(?:[ ().-]*\d){10,15}$/, 'Enter a phone number with its area code.'),
});
export type Details = z.infer<typeof Details>;
export const NewReservation = Details.extend({ restaurantId: z.string() });

export const NewReview = z.object({
  stars: z.int().min(1, 'Choose a star rating.').max(5, 'Choose a star rating.'),
  text: z
    .string()
    .trim()
    .min(20, 'Tell other diners a little more: at least 20 characters.')
    .max(1000, 'Keep your review to 1,000 characters.'),
});
export const FavouriteEdit = z.object({ isFavourite: z.boolean() });

/** What every page is given. */
export interface Shell {
  city: string;
  diner: { name: string; email: string; phone: string };
  cuisines: readonly Cuisine[];
  neighbourhoods: string[];
  occasions: readonly Occasion[];
  maxParty: number;
  lastDay: string;
}

export interface Summary extends Pick<Restaurant, 'id' | 'name' | 'cuisine' | 'neighbourhood' | 'price' | 'address'> {
  picture: number;
  rating: number;
  reviewCount: number;
  isFavourite: boolean;
}

export interface Listing extends Summary {
  description: string;
  isClosed: boolean;
  times: string[];
}

export interface Profile extends Summary, Pick<Restaurant, 'description' | 'phone' | 'dressCode' | 'parking'> {
  hours: { weekday: string; spans: string[] }[];
}

export interface Menu {
  meal: Meal;
  meals: Meal[];
  courses: { title: string; dishes: { name: string; note: string; cents: number }[] }[];
}

export interface DayTimes {
  isClosed: boolean;
  times: { time: string; tables: number }[];
}

export type Shelf = { title: string; note: string; listings: Listing[] };
export type Reviews = Paged<Review> & { countsByStars: number[] };
export type ReservationView = Omit<Reservation, 'seats'> & { restaurant: Summary };
