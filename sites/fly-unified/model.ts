import type { z } from 'zod';
import type { Extra, Paged, PaidExtra } from '../kit/index.ts';
import type { Cabin, Fare, Order, Passenger, Search, Ticketed } from './requests.ts';

export type CabinId = z.infer<typeof Cabin>;
export type FareId = z.infer<typeof Fare>;
export type PassengerDetails = z.infer<typeof Passenger>;
/** A child that is booked as one pays less, and cannot have the exit row. */
export type TicketedPassenger = z.infer<typeof Ticketed>;
export type OrderRequest = z.infer<typeof Order>;
export type SearchRequest = z.infer<typeof Search>;

export interface Place {
  code: string;
  city: string;
  name: string;
  country: string;
}

export interface Carrier {
  id: string;
  name: string;
  color: string;
  rating: number;
}

interface Review {
  id: string;
  carrierId: string;
  author: string;
  stars: number;
  text: string;
}

/** What the airport's own clocks show. */
export interface Moment {
  place: Place;
  day: string;
  time: string;
}

export interface Segment {
  number: string;
  departs: Moment;
  arrives: Moment;
  minutes: number;
  /** The wait for the next segment; 0 for the last. */
  layoverMinutes: number;
}

/** One way from an airport to another on one day, connections included. */
export interface Flight {
  id: string;
  carrier: Carrier;
  departs: Moment;
  arrives: Moment;
  minutes: number;
  stops: number;
  segments: Segment[];
}

export interface Offer {
  flight: Flight;
  /** For one traveler, taxes included. */
  cents: Record<FareId, number>;
}

export interface FareTerms {
  id: FareId;
  name: string;
  bags: number;
  /** For each traveler and direction; null where the fare does not allow it. */
  changeCents: number | null;
  cancelCents: number | null;
}

export interface Seat {
  id: string;
  cents: number;
}

export interface SeatRow {
  number: number;
  isExit: boolean;
  /** From the left window to the right one. */
  seats: (Seat & { isTaken: boolean })[];
}

/** One direction of a trip. `seats` and `extraBags` follow the order of the passengers. */
export interface Leg {
  flight: Flight;
  fare: FareId;
  fareCents: number;
  seats: (Seat | null)[];
  extraBags: number[];
  checkIn?: { passports: string[] };
}

/** What a part of a booking cost, and what giving it up brings back. */
export interface Share {
  paidCents: number;
  refundCents: number;
}

export interface Trip {
  /** The confirmation code. */
  id: string;
  status: 'confirmed' | 'canceled';
  bookedOn: string;
  cabin: CabinId;
  passengers: TicketedPassenger[];
  /** They fly free on a lap, and have no seat or bags. */
  infants?: PassengerDetails[];
  /** The flights and travelers that were taken off the booking. */
  removed?: (Share & { what: string })[];
  legs: Leg[];
  email: string;
  card: Card;
  extra?: PaidExtra;
  changeFeesCents: number;
  refundedCents: number;
}

export interface Traveler extends PassengerDetails {
  id: string;
}

export interface Card {
  id: string;
  label: string;
  last4: string;
  /** MM/YY. */
  expires: string;
}

interface RecentSearch {
  from: string;
  to: string;
  date: string;
  cabin: CabinId;
}

export interface Alert extends RecentSearch {
  id: string;
  belowCents: number;
}

/** A Light fare that has gone up, and the others with it. Until it is listed, only the checkout has the new fares. */
export interface FareRise {
  flightId: string;
  dollars: number;
  isListed: boolean;
}

export interface State {
  /** Timetables, fares and seat maps all derive from this number. */
  timetable: number;
  homeAirport: string;
  /** The first is the account's holder. */
  travelers: Traveler[];
  cards: Card[];
  trips: Trip[];
  reviews: Review[];
  searches: RecentSearch[];
  alerts: Alert[];
  fareRises?: FareRise[];
  extra?: Extra;
}

export interface Events {
  airports_suggested: { query: string };
  calendar_viewed: { from: string; to: string; cabin: CabinId; months: string[] };
  flights_searched: SearchRequest;
  checkout_viewed: { flightIds: string[] };
  seat_map_viewed: { flightId: string };
  airlines_viewed: Record<string, never>;
  account_viewed: Record<string, never>;
  trips_listed: Record<string, never>;
  trip_viewed: { id: string };
  trip_booked: { id: string; totalCents: number };
  trip_canceled: { id: string; refundCents: number };
  flight_removed: { id: string; flightId: string; refundCents: number };
  passenger_removed: { id: string; name: string; refundCents: number };
  checked_in: { id: string; leg: number };
  receipt_downloaded: { id: string };
  alerts_listed: Record<string, never>;
  alert_set: { id: string };
  alert_removed: { id: string };
  traveler_edited: { id: string };
  flight_changed: { id: string; leg: number; flightId: string };
  seats_changed: { id: string; leg: number; seats: (string | null)[] };
  bags_changed: { id: string; leg: number; extraBags: number[] };
  card_added: { id: string };
  card_removed: { id: string };
  traveler_added: { id: string };
  traveler_removed: { id: string };
}

/** What every page is given. */
export interface Shell {
  user: { name: string; email: string };
  cabins: Record<CabinId, string>;
  fares: Record<FareId, FareTerms>;
  bagCents: number;
  maxExtraBags: number;
  firstDay: string;
  lastDay: string;
}

export interface DayFare {
  day: string;
  cents: number;
}

export interface HomeView {
  origin: Place;
  deals: (DayFare & { place: Place })[];
  searches: RecentSearch[];
}

export interface ResultsView {
  from: Place;
  to: Place;
  date: string;
  nearbyDays: DayFare[];
  carriers: Carrier[];
  /** How many of the day's flights are left out, as they do not connect with the trip's others. */
  clashing: number;
  offers: Paged<Offer & { review: Review | undefined }>;
}

export interface AccountView {
  travelers: Traveler[];
  cards: Card[];
  extra?: Extra;
}

export interface TripView extends Trip {
  totalCents: number;
  /** What canceling now would give back. */
  refundCents: number;
  phase: 'upcoming' | 'past' | 'canceled';
  /** What removing each flight, or each traveler, would do. */
  legShares: Share[];
  passengerShares: Share[];
}

export interface TripSummary extends Pick<TripView, 'id' | 'phase'> {
  carrier: Carrier;
  city: string;
  kind: string;
  /** Such as "SFO to BOS". */
  route: string;
  day: string;
  lastDay: string | undefined;
  travelers: number;
}

export interface TripsView extends Paged<TripSummary> {
  counts: Record<TripView['phase'], number>;
}

export type AlertView = Alert & { nowCents: number };

export type AirlineView = Carrier & { reviews: Review[] };
