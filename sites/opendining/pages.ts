import type { Paged } from '../kit/index.ts';
import type { Cuisine, Invitation, Meal, Occasion, Reservation, Restaurant, Review, Wait } from './model.ts';

/** What every page is given. */
export interface Shell {
  city: string;
  diner: { name: string; email: string; phone: string };
  cuisines: readonly Cuisine[];
  neighbourhoods: string[];
  features: readonly string[];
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
  features: string[];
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
  /** Where there are no times: the next day that has one. */
  nextDay: string | null;
}

/** What to know before booking a table. */
export interface TableCheck {
  problem: string | null;
  clashes: { name: string; time: string }[];
}

export type Shelf = { title: string; note: string; listings: Listing[] };
export type Reviews = Paged<Review> & { count: number; countsByStars: number[] };
export type ReservationView = Omit<Reservation, 'seats'> & { restaurant: Summary };
export type ReservationDetails = ReservationView & { guests: Invitation[] };
export type Diary = { upcoming: ReservationView[]; past: Paged<ReservationView> };
export type WaitView = Wait & { restaurant: Summary };
