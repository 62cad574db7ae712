import { addDays, counted, daysBetween, found, refuse } from '../kit/index.ts';
import type { Booking, City, Dates, Listing, Search, State, Trip } from './model.ts';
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

export function bookingOf({ bookings, pastStays }: State, id: string): Booking {
  return found([...bookings, ...pastStays], id, 'We cannot find that reservation.');
}

/** The world as a change of this booking sees it, in which its own nights are free. */
export function without(state: State, booking: Booking): State {
  return { ...state, bookings: state.bookings.filter((other) => other !== booking) };
}

const FORMER_NAMES: Record<string, string> = { Türkiye: 'Turkey' };
const folded = (name: string): string => name.normalize('NFD').replace(/\p{M}/gu, '').trim().toLowerCase();

/** The cities whose name or country begins with what was typed before any comma, and then such neighbourhoods. */
function placesMatching({ cities }: State, typed: string): { city: City; area: string }[] {
  const start = folded(typed.replace(/,.*/, ''));
  const fits = (name = ''): boolean => folded(name).startsWith(start);
  const whole = cities.filter(({ name, country }) => [`${name} ${country}`, country, FORMER_NAMES[country]].some(fits));
  const areas = cities
    .filter((city) => !whole.includes(city))
    .flatMap((city) =>
      city.neighbourhoods
        .filter((area) => fits(`${area} ${city.name}`))
        .slice(0, 1)
        .map((area) => ({ city, area })),
    );
  return [...whole.map((city) => ({ city, area: '' })), ...areas];
}

export function citiesMatching(state: State, typed: string): City[] {
  return placesMatching(state, typed).map(({ city }) => city);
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

export function findStays(state: State, search: Search): { city: City | undefined; area: string; listings: Listing[] } {
  const [place] = placesMatching(state, search.where);
  const [city, area] = [place?.city, search.area || (place?.area ?? '')];
  const listings = state.listings.filter(
    (listing) =>
      listing.cityId === city?.id &&
      (!area || listing.neighbourhood === area) &&
      (search.place === 'any' || (listing.kind === 'Private room') === (search.place === 'room')) &&
      listing.bedrooms >= search.bedrooms &&
      (search.refund === 'any' || listing.refundPercent === 100) &&
      listing.maxGuests >= search.adults + search.children &&
      listing.nightly >= search.priceMin &&
      (listing.nightly <= search.priceMax || search.priceMax >= PRICE.max) &&
      search.amenities.every((amenity) => listing.amenities.includes(amenity)) &&
      (listing.instantBook || !search.instantBook) &&
      isFree(state, listing, search),
  );
  if (search.sort === 'price') listings.sort((a, b) => a.nightly - b.nightly);
  if (search.sort === 'rating') listings.sort((a, b) => b.rating - a.rating);
  return { city, area, listings };
}
