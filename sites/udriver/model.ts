import { z } from 'zod';
import type { Paged } from '../kit/index.ts';
import { CardFields } from '../kit/index.ts';

export interface Point {
  x: number;
  y: number;
}

export type PlaceKind = 'airport' | 'station' | 'hotel' | 'office' | 'restaurant' | 'venue' | 'address';

export interface Place extends Point {
  id: string;
  name: string;
  address: string;
  kind: PlaceKind;
  /** What it is, in words: "Thai restaurant". */
  category: string;
}

const Profile = z.enum(['personal', 'business'], 'Choose a profile.');
export type Profile = z.infer<typeof Profile>;

export const Shortcut = z.object({ shortcut: z.enum(['home', 'work']), placeId: z.string() });
export type ShortcutName = z.infer<typeof Shortcut>['shortcut'];

export type ClassId = 'mini' | 'go' | 'volt' | 'noir' | 'wagon' | 'van';

export interface PaymentMethod {
  id: string;
  profile: Profile;
  brand: string;
  last4: string;
  /** The last month in which it works, as YYYY-MM. */
  expiry: string;
  zip: string;
  nickname: string;
}

export interface Driver {
  name: string;
  car: string;
  plate: string;
  stars: number;
}

export interface Trip {
  id: string;
  confirmation: string;
  /** A `reserved` ride is for later; a `requested` one has a driver on the way. */
  status: 'reserved' | 'requested' | 'completed' | 'cancelled' | 'no-show';
  pickupId: string;
  destinationId: string;
  classId: ClassId;
  day: string;
  time: string;
  /** A copy, since a trip outlives the card that paid for it. */
  payment: Pick<PaymentMethod, 'id' | 'profile' | 'brand' | 'last4'>;
  fareCents: number;
  waitSeconds: number;
  tipCents: number;
  rating: number | null;
  comment: string;
  /** For the driver. */
  note: string;
  expenseCode: string;
  driver: Driver | null;
}

export interface State {
  session: { signedIn: boolean; challenge: { code: string; triesLeft: number } | null };
  places: Place[];
  savedPlaces: Record<ShortcutName, string>;
  recentPlaceIds: string[];
  paymentMethods: PaymentMethod[];
  defaultMethods: Record<Profile, string | null>;
  trips: Trip[];
}

export interface Events {
  code_sent: { email: string };
  code_refused: Record<string, never>;
  signed_in: { email: string };
  signed_out: Record<string, never>;
  places_searched: { query: string; ids: string[] };
  saved_places_viewed: Record<string, never>;
  place_saved: z.infer<typeof Shortcut>;
  fares_quoted: { pickupId: string; destinationId: string };
  ride_booked: { id: string; confirmation: string };
  ride_cancelled: { id: string };
  trips_listed: { tab: string; ids: string[] };
  trip_viewed: { id: string };
  trip_rated: { id: string; rating: number };
  trip_tipped: { id: string; tipCents: number };
  receipt_downloaded: { id: string; format: string };
  wallet_viewed: Record<string, never>;
  card_added: { id: string; securityCode: string };
  card_removed: { id: string };
  default_card_set: { id: string };
}

export const SignInRequest = z.object({ email: z.string().trim().toLowerCase().pipe(z.email('Enter a valid email.')) });
export const CodeEntry = z.object({
  code: z
    .string()
    .trim()
    .regex(/^\d{6}$/, 'Enter the six digits from the email.'),
});

const Slot = z.object({
  day: z.iso.date('Choose a pickup date.'),
  time: z.string().regex(/^([01]\d|2[0-3]):(00|15|30|45)$/, 'Choose a pickup time.'),
});
export type Slot = z.infer<typeof Slot>;

export const Journey = z.object({ pickupId: z.string(), destinationId: z.string(), ...Slot.partial().shape });
export type Journey = z.infer<typeof Journey>;

export const Booking = Journey.extend({
  classId: z.string('Choose a ride.'),
  paymentId: z.string('Choose a payment method.'),
  note: z.string().trim().max(200, 'Keep the note to 200 characters.').default(''),
  expenseCode: z.string().trim().max(24, 'An expense code has at most 24 characters.').default(''),
});

export const TripFilter = z.object({
  tab: z.enum(['upcoming', 'past']).catch('upcoming'),
  q: z.string().default(''),
  profile: z.string().default(''),
  month: z.string().default(''),
  page: z.string().optional(),
});

export const Rating = z.object({
  rating: z.int('Choose from one to five stars.').min(1).max(5),
  comment: z.string().trim().max(500, 'Keep the comment to 500 characters.').default(''),
});

export const Tip = z.object({
  tipCents: z.int('Enter the tip in dollars, such as 4.50.').min(0).max(10_000, 'A tip can be $100.00 at most.'),
});

export const NewCard = CardFields.extend({
  nickname: z.string().trim().max(30, 'Keep the nickname to 30 characters.').default(''),
  profile: Profile,
});

export interface PageData {
  /** Null while signed out. */
  rider: { name: string; email: string } | null;
}

export type SavedPlaces = Record<ShortcutName, Place>;
export type Suggestion = Place & { shortcut?: ShortcutName };
export type WalletEntry = PaymentMethod & { isDefault: boolean };

export interface RouteView {
  points: Point[];
  miles: number;
  minutes: number;
}

export interface Offer {
  id: ClassId;
  name: string;
  blurb: string;
  seats: number;
  fareCents: number;
  minutesAway: number;
}

export interface Quote {
  route: RouteView;
  offers: Offer[];
  isPeak: boolean;
}

export interface TripRow extends Pick<Trip, 'id' | 'status' | 'classId' | 'day' | 'time' | 'payment' | 'rating'> {
  pickup: Place;
  destination: Place;
  className: string;
  totalCents: number;
}

export interface TripList extends Paged<TripRow> {
  months: string[];
}

export interface TripView
  extends TripRow,
    Pick<Trip, 'confirmation' | 'tipCents' | 'comment' | 'note' | 'expenseCode' | 'driver'> {
  route: RouteView;
  /** Set once the trip is too old to tip. */
  tipsClosedOn: string | null;
}
