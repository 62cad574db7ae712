import { addDays, counted, daysBetween, found, refuse } from '../kit/index.ts';
import type { City, Dates, Listing, Search, State, Trip } from './model.ts';
import { BOOKABLE_DAYS, PRICE } from './ui/constants.ts';
import { nightsOf } from './ui/format.ts';

const SUGGESTED_NIGHTS = 5;

export const labelOf = ({ name, country }: City): string => `${name}, ${country}`;

export function listingOf({ listings }: State, id: string): Listing {
  return found(listings, id, 'This stay is no longer listed.');
}

export function cityOf({ cities }: State, { cityId }: Listing): City {
  return found(cities, cityId, 'We have no stays there.');
}

/** Cities whose name, country or neighbourhoods begin with what was typed before any comma. */
export function citiesMatching({ cities }: State, typed: string): City[] {
  const start = typed.replace(/,.*/, '').trim().toLowerCase();
  return cities.filter((city) =>
    [`${city.name} ${city.country}`, city.country, ...city.neighbourhoods].some((name) =>
      name.toLowerCase().startsWith(start),
    ),
  );
}

export function unavailableNights(state: State, listing: Listing): string[] {
  const own = state.bookings.filter(({ listingId, status }) => listingId === listing.id && status !== 'cancelled');
  return [...new Set([...listing.takenNights, ...cityOf(state, listing).soldOutNights, ...own.flatMap(nightsOf)])];
}

export function isFree(state: State, listing: Listing, dates: Dates): boolean {
  const taken = new Set(unavailableNights(state, listing));
  return !nightsOf(dates).some((night) => taken.has(night));
}

export function firstOpening(state: State, listing: Listing, today: string): Dates {
  for (let ahead = 1; ahead + SUGGESTED_NIGHTS <= BOOKABLE_DAYS; ahead++) {
    const dates = { checkin: addDays(today, ahead), checkout: addDays(today, ahead + SUGGESTED_NIGHTS) };
    if (isFree(state, listing, dates)) return dates;
  }
  return { checkin: '', checkout: '' };
}

export function checkDates({ checkin, checkout }: Dates, today: string): void {
  if (!checkin || checkout <= checkin) refuse('Choose a check-in day and a later checkout day.');
  if (checkin < today) refuse('Those dates have passed.');
  if (daysBetween(today, checkout) > BOOKABLE_DAYS) refuse('Calendars are not open that far ahead yet.');
}

export function checkBookable(state: State, listing: Listing, trip: Trip, today: string): void {
  checkDates(trip, today);
  if (trip.adults + trip.children > listing.maxGuests)
    refuse(`This stay sleeps ${counted(listing.maxGuests, 'guest')} at most, not counting infants.`);
  if (!isFree(state, listing, trip)) refuse('Those dates are not available.', 409);
}

export function findStays(state: State, search: Search): { city: City | undefined; listings: Listing[] } {
  const [city] = citiesMatching(state, search.where);
  const listings = state.listings.filter(
    (listing) =>
      listing.cityId === city?.id &&
      listing.maxGuests >= search.adults + search.children &&
      listing.nightly >= search.priceMin &&
      (listing.nightly <= search.priceMax || search.priceMax >= PRICE.max) &&
      search.amenities.every((amenity) => listing.amenities.includes(amenity)) &&
      (listing.instantBook || !search.instantBook) &&
      isFree(state, listing, search),
  );
  if (search.sort === 'price') listings.sort((a, b) => a.nightly - b.nightly);
  if (search.sort === 'rating') listings.sort((a, b) => b.rating - a.rating);
  return { city, listings };
}
