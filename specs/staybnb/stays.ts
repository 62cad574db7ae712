import { addDays, formatDay, monthStart, required } from '../../sites/kit/index.ts';
import type { Booking, City, Dates, Listing, State } from '../../sites/staybnb/model.ts';

/** Each city has one stay for each ending of a title, such as "Studio with Skyline View", and two such lofts. */
export function staysIn({ listings }: State, city: City, titleEnd = ''): Listing[] {
  return listings.filter(({ cityId, title }) => cityId === city.id && title.endsWith(titleEnd));
}

export function stayIn(state: State, city: City, titleEnd: string): Listing {
  return required(staysIn(state, city, titleEnd)[0], `a stay in ${city.name} that ends in "${titleEnd}"`);
}

/** A loft and the studio beside it, whose titles differ in that word alone. */
export function lookalikes(state: State, city: City): { loft: Listing; studio: Listing } {
  const studio = stayIn(state, city, 'Studio with Skyline View');
  return { studio, loft: stayIn(state, city, studio.title.replace('Studio', 'Loft')) };
}

export function nextMonth(today: string, dayOfMonth: number, nights: number): Dates {
  const checkin = addDays(monthStart(today, 1), dayOfMonth - 1);
  return { checkin, checkout: addDays(checkin, nights) };
}

export function spoken({ checkin, checkout }: Dates): string {
  return `from ${formatDay(checkin, { dateStyle: 'long' })} to ${formatDay(checkout, { dateStyle: 'long' })}`;
}

/** Call before the attempt; the function that it returns gives the booking made since. */
export function watchBookings(state: State): () => Booking | undefined {
  const before = state.bookings.length;
  return () => state.bookings[before];
}
