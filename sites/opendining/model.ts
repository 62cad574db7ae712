import { z } from 'zod';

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
export const FEATURES = [
  'Outdoor seating',
  'Step-free entrance',
  'Vegan dishes',
  'Good for children',
  'Private room',
  'Live music',
] as const;
export const MAX_PARTY = 10;
export const DAYS_AHEAD = 90;

export type Cuisine = (typeof CUISINES)[number];
export type Occasion = (typeof OCCASIONS)[number];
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
  features?: string[];
  /** The sizes of the tables that other diners have left, by day and time. Other days are left to chance. */
  tablesLeft?: Record<string, Record<string, number[]>>;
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

export interface Wait extends Sitting {
  id: string;
  restaurantId: string;
}

export interface Invitation {
  id: string;
  reservationId: string;
  email: string;
}

export interface State {
  city: string;
  phone: string;
  restaurants: Restaurant[];
  reviews: Review[];
  reservations: Reservation[];
  /** By restaurant id. */
  favourites: Record<string, true>;
  waitlist: Wait[];
  invitations: Invitation[];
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
  /** The page of past and cancelled reservations that was shown. */
  history_listed: { ids: string[] };
  review_edited: { id: string; stars: number };
  waitlist_viewed: Record<string, never>;
  waitlist_joined: Wait;
  waitlist_left: { id: string };
  guest_invited: Invitation;
  invitation_withdrawn: { id: string };
  calendar_downloaded: { id: string };
  account_changed: { phone: string };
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
  feature: commaList,
  /** Only restaurants with a table within an hour of the time. */
  free: z.string().optional(),
  sort: z.enum(['featured', 'rating', 'price', 'name']).catch('featured'),
  page: z.string().optional(),
});
export type Search = z.infer<typeof Search>;

export const TimesQuery = Sitting.omit({ time: true }).extend({ changing: z.string().optional() });
export const TableQuery = Sitting.extend({ changing: z.string().optional() });
export const ReviewsQuery = z.object({
  q: z.string().default(''),
  stars: z.string().optional(),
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
export const NewWait = Sitting.extend({ restaurantId: z.string() });
export const NewInvitation = z.object({
  email: z
    .string()
    .trim()
    .toLowerCase()
    .max(100, 'That address is too long.')
    .pipe(z.email('Enter one email address.')),
});
export const AccountEdit = Details.pick({ phone: true });
export const FavouriteEdit = z.object({ isFavourite: z.boolean() });
