import { z } from 'zod';
import { AMENITY_KEYS, type Amenity, GUEST_LIMITS, PRICE } from './ui/constants.ts';

export type Room = 'Living room' | 'Bedroom' | 'Second bedroom' | 'Kitchen' | 'Dining area' | 'Bathroom' | Outdoors;
type Outdoors = 'Terrace' | 'Exterior' | 'Pool';

export interface City {
  id: string;
  name: string;
  country: string;
  blurb: string;
  neighbourhoods: string[];
  taxPercent: number;
  /** Nights on which every stay in the city is taken. */
  soldOutNights: string[];
}

export interface Listing {
  id: string;
  cityId: string;
  title: string;
  neighbourhood: string;
  kind: string;
  description: string;
  nightly: number;
  cleaningFee: number;
  /** Adults and children. Infants do not count. */
  maxGuests: number;
  bedrooms: number;
  amenities: Amenity[];
  instantBook: boolean;
  /** The share of the total that a cancellation gives back. */
  refundPercent: number;
  rating: number;
  reviewCount: number;
  reviews: { author: string; day: string; text: string }[];
  host: string;
  photos: Room[];
  /** Per cent of the map's width and height. */
  pin: { x: number; y: number };
  /** Nights that other travellers have. */
  takenNights: string[];
}

export interface Booking extends Trip {
  id: string;
  listingId: string;
  total: number;
  cardId: string;
  note: string;
  status: 'confirmed' | 'requested' | 'cancelled';
}

export interface State {
  cities: City[];
  listings: Listing[];
  bookings: Booking[];
  /** Saved stays, by the listing's id. */
  wishlist: { id: string }[];
  cards: { id: string; label: string }[];
}

export interface Events {
  stays_searched: Search & { cityId: string | null };
  stay_viewed: { listingId: string };
  gallery_opened: { listingId: string };
  dates_refused: Dates & { listingId: string };
  checkout_opened: Trip & { listingId: string };
  booking_made: { id: string; listingId: string };
  refund_quoted: { id: string };
  booking_cancelled: { id: string };
  wishlist_changed: { listingId: string; saved: boolean };
}

export interface Destination {
  id: string;
  label: string;
  blurb: string;
}

/** A listing as a card shows it. */
export interface StayFace
  extends Pick<
    Listing,
    'id' | 'title' | 'kind' | 'nightly' | 'maxGuests' | 'instantBook' | 'rating' | 'photos' | 'pin'
  > {
  place: string;
  saved: boolean;
}

export interface HomeView {
  destinations: Destination[];
  favourites: StayFace[];
}

export interface ResultsView {
  city: Pick<City, 'name' | 'neighbourhoods'> | null;
  stays: StayFace[];
}

export interface StayView extends StayFace, Omit<Listing, 'takenNights' | 'cleaningFee'> {
  unavailableNights: string[];
  /** Offered to a visitor who comes without dates. */
  firstOpening: Dates;
}

export interface Quote {
  nights: number;
  nightly: number;
  cleaningFee: number;
  serviceFee: number;
  beforeTaxes: number;
}

export interface CheckoutView extends Pick<State, 'cards'> {
  stay: StayFace;
  quote: Quote;
  taxes: number;
  refundPercent: number;
}

export interface TripView extends Booking {
  stay: StayFace;
}

const Day = z.iso.date('Choose valid dates.');
const OptionalDay = Day.or(z.literal('')).default('');
const count = (min: number, max: number) => {
  const message = 'Check the number of guests.';
  return z.coerce.number(message).int(message).min(min, message).max(max, message).default(min);
};

export const Trip = z.object({
  checkin: Day,
  checkout: Day,
  adults: count(1, GUEST_LIMITS.adults),
  children: count(0, GUEST_LIMITS.children),
  infants: count(0, GUEST_LIMITS.infants),
});
export type Trip = z.infer<typeof Trip>;
export type Dates = Pick<Trip, 'checkin' | 'checkout'>;
export type Guests = Omit<Trip, keyof Dates>;

export const Search = Trip.extend({
  where: z.string().trim().max(100, 'That destination is too long.').default(''),
  checkin: OptionalDay,
  checkout: OptionalDay,
  priceMin: z.coerce.number().default(PRICE.min),
  priceMax: z.coerce.number().default(PRICE.max),
  amenities: z
    .string()
    .default('')
    .transform((list) => AMENITY_KEYS.filter((key) => list.split(',').includes(key))),
  instantBook: z.stringbool().default(false),
  sort: z.enum(['recommended', 'price', 'rating']).default('recommended'),
});
export type Search = z.infer<typeof Search>;
export type Filters = Pick<Search, 'priceMin' | 'priceMax' | 'amenities' | 'instantBook'>;

export const NewBooking = Trip.extend({
  listingId: z.string(),
  cardId: z.string(),
  note: z.string().trim().max(1000, 'That note is too long.').default(''),
});
export const Saving = z.object({ saved: z.boolean() });
