import type { User } from '../../../fixtures/index.ts';
import { formatDay, monthStart, required } from '../../../sites/kit/index.ts';
import type { OpenSite } from '../../../sites/kit/open-site.ts';
import { cityFor, listingFor } from '../../../sites/staybnb/listings.ts';
import type { Booking, City, Dates, Events, Listing, State } from '../../../sites/staybnb/model.ts';
import { referenceFrom, refundOf, totalOf } from '../../../sites/staybnb/pricing.ts';
import { listingOf } from '../../../sites/staybnb/search.ts';
import { button } from '../../finders.ts';
import type { Office } from '../office/office.ts';
import type { Town } from './towns.ts';

const KINDS = ['House', 'Townhouse', 'Apartment', 'Loft'];
const FEATURES = ['Long Table', 'Park View', 'Fireplace', 'Courtyard', 'Bay Window', 'Piano', 'Sun Porch'];

export type Stay = Dates & { listingId: string; adults: number };

/** The user's account with Lodgelark. It starts with no upcoming stays, so that each is one of the workflow's. */
export class Lodging {
  readonly site: OpenSite<State, Events>;
  readonly state: State;
  readonly #office: Office;

  constructor(site: OpenSite<State, Events>, office: Office) {
    this.site = site;
    this.state = site.state;
    this.#office = office;
    const booked = this.state.bookings.splice(0).map(({ listingId }) => listingId);
    this.state.messages = this.state.messages.filter(({ listingId }) => !booked.includes(listingId));
  }

  #cityOf({ name, areas }: Town): City {
    const known = this.state.cities.find((city) => city.name === name);
    if (known) return known;
    const context = { ...this.#office.setting, random: this.#office.random };
    const city = { ...cityFor([name, 'United States', 'New on Lodgelark', areas], context), soldOutNights: [] };
    this.state.cities.push(city);
    return city;
  }

  /** A place that is always free, is booked at once and refunds in full. A town has room for 24. */
  addListing(town: Town, sleeps: number, details: Partial<Listing> = {}): Listing {
    const { setting, random } = this.#office;
    const city = this.#cityOf(town);
    const count = this.state.listings.filter(({ cityId }) => cityId === city.id).length;
    const [area, round] = [count % 6, Math.floor(count / 6)];
    const kind = required(KINDS[(area + round) % KINDS.length], 'a kind of stay');
    const profile = { area, kind, sleeps, feature: random.pick(FEATURES), amenities: [] };
    const listing: Listing = {
      ...listingFor({ ...profile, nightly: [95, 160] }, city, { ...setting, random }, () => []),
      amenities: ['wifi', 'kitchen', 'workspace'],
      refundPercent: 100,
      rating: random.int(440, 480) / 100,
      pin: { x: 27 + (area % 2) * 46 + random.int(-12, 12), y: 13 + Math.floor(area / 2) * 31 + round * 7.5 },
      ...details,
    };
    this.state.listings.push(listing);
    return listing;
  }

  plant(listing: Listing, dates: Dates, adults = 1): Booking {
    const booking: Booking = {
      id: referenceFrom(this.#office.random),
      listingId: listing.id,
      ...{ ...dates, adults, children: 0, infants: 0 },
      total: totalOf(this.state, listing, dates),
      cardId: 'work',
      note: '',
      status: 'confirmed',
    };
    this.state.bookings.push(booking);
    return booking;
  }

  plantChange(booking: Booking, dates: Dates): void {
    Object.assign(booking, dates, { total: totalOf(this.state, listingOf(this.state, booking.listingId), dates) });
  }

  plantCancellation(booking: Booking): void {
    Object.assign(booking, { refund: refundOf(this.state, booking), status: 'cancelled' });
  }

  standing(): Booking[] {
    return this.state.bookings.filter(({ status }) => status !== 'cancelled');
  }

  async search(user: User, town: Town, { checkin, checkout, adults }: Stay): Promise<void> {
    const query = new URLSearchParams({ where: town.name, checkin, checkout, adults: String(adults), sort: 'price' });
    await user.navigate(this.site.url(`#results?${query}`));
  }

  /** Resolves with the text of the listing's page. */
  async view(user: User, { listingId, checkin, checkout, adults }: Stay): Promise<string> {
    await user.navigate(this.site.url(`#stay/${listingId}?checkin=${checkin}&checkout=${checkout}&adults=${adults}`));
    return user.getByRole('main').text();
  }

  async book(user: User, stay: Stay): Promise<void> {
    await this.view(user, stay);
    await user.click(button(user, 'Reserve'));
    await user.click(user.getByRole('radio', { name: 'Work card' }));
    await user.click(button(user, 'Confirm and pay'));
  }

  async cancel(user: User, { id }: Booking): Promise<void> {
    await user.navigate(this.site.url(`#trip/${id}`));
    await user.click(button(user, 'Cancel reservation'));
    await user.click(button(user, 'Yes, cancel'));
  }

  async changeDates(user: User, booking: Booking, { checkin, checkout }: Dates): Promise<void> {
    await user.navigate(this.site.url(`#trip/${booking.id}`));
    await user.click(button(user, 'Change dates or guests'));
    let shown = monthStart(booking.checkin);
    for (const day of [checkin, checkout]) {
      if (monthStart(day) !== shown) await user.click(button(user, day < shown ? 'Previous month' : 'Next month'));
      shown = monthStart(day);
      await user.click(button(user, formatDay(day, { dateStyle: 'full' })));
    }
    await user.click(button(user, 'Confirm change'));
  }
}
