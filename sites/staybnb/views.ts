import { addDays, people, Random } from '../kit/index.ts';
import { REVIEWS } from './catalogue.ts';
import type {
  Booking,
  City,
  Destination,
  GuestReview,
  HomeView,
  Listing,
  State,
  StayFace,
  StayView,
  TripDetails,
  TripView,
} from './model.ts';
import { quoteOf, taxesOf } from './pricing.ts';
import { cityOf, firstOpening, labelOf, listingOf, unavailableNights, without } from './search.ts';

const FAVOURITES = 8;

export function destinationOf(city: City): Destination {
  return { id: city.id, label: labelOf(city), blurb: city.blurb };
}

export function faceOf(state: State, listing: Listing): StayFace {
  const { id, title, kind, nightly, maxGuests, instantBook, rating, photos, pin } = listing;
  const place = cityOf(state, listing).name;
  const saved = state.wishlist.some((entry) => entry.id === id);
  return { id, title, kind, nightly, maxGuests, instantBook, rating, photos, pin, place, saved };
}

export function homeView(state: State): HomeView {
  const best = state.listings.toSorted((a, b) => b.rating - a.rating).slice(0, FAVOURITES);
  return { destinations: state.cities.map(destinationOf), favourites: best.map((one) => faceOf(state, one)) };
}

export function stayView(state: State, listing: Listing, today: string): StayView {
  const { takenNights, cleaningFee, ...shown } = listing;
  return {
    ...shown,
    ...faceOf(state, listing),
    unavailableNights: unavailableNights(state, listing),
    ownReview: state.ownReviews.find(({ id }) =>
      state.pastStays.some((stay) => stay.id === id && stay.listingId === listing.id),
    ),
    firstOpening: firstOpening(state, listing, today),
  };
}

/** A listing's review at this place, counted from the latest. Only the first few are kept in the state. */
export function reviewAt({ id, reviews }: Listing, index: number, today: string): GuestReview {
  const random = new Random(index, `review of ${id}`);
  const day = addDays(reviews.at(-1)?.day ?? today, -index * 6);
  return (
    reviews[index] ?? { author: people(random, 1)[0]?.firstName ?? '', day, text: random.sample(REVIEWS, 2).join(' ') }
  );
}

export function tripView(state: State, booking: Booking): TripView {
  return { ...booking, stay: faceOf(state, listingOf(state, booking.listingId)) };
}

export function tripViews(state: State): TripView[] {
  return state.bookings.map((booking) => tripView(state, booking)).sort((a, b) => a.checkin.localeCompare(b.checkin));
}

export function tripDetails(state: State, booking: Booking): TripDetails {
  const listing = listingOf(state, booking.listingId);
  const isPast = state.pastStays.includes(booking);
  return {
    ...tripView(state, booking),
    isPast,
    host: listing.host,
    card: state.cards.find(({ id }) => id === booking.cardId)?.label ?? 'a card that you have removed',
    quote: quoteOf(listing, booking),
    taxes: taxesOf(state, listing, booking),
    refundPercent: listing.refundPercent,
    unavailableNights: isPast ? [] : unavailableNights(without(state, booking), listing),
    review: state.ownReviews.find(({ id }) => id === booking.id),
  };
}
