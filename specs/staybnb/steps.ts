import type { Finder, User } from '../../fixtures/index.ts';
import { formatDay } from '../../sites/kit/index.ts';
import type { Dates, Guests } from '../../sites/staybnb/model.ts';
import { AMENITIES, type Amenity, PRICE } from '../../sites/staybnb/ui/constants.ts';
import { button, link } from '../finders.ts';

/** The first amount of dollars in a text. */
export function dollarsIn(text: string): number {
  return Number(/\$([\d,]+)/.exec(text)?.[1]?.replaceAll(',', ''));
}

export async function totalShown(user: User): Promise<number> {
  return dollarsIn(
    await user
      .getByRole('listitem')
      .filter({ hasText: /^Total/ })
      .text(),
  );
}

/** In an open calendar that shows the month of the dates, or the one before. */
export async function pickDates(user: User, { checkin, checkout }: Dates): Promise<void> {
  const day = (date: string): Finder => button(user, formatDay(date, { dateStyle: 'full' }));
  if ((await day(checkin).count()) === 0) await user.click(button(user, 'Next month'));
  await user.click(day(checkin));
  await user.click(day(checkout));
}

/** In open steppers that still stand at one adult. */
export async function addGuests(user: User, { adults = 1, children = 0, infants = 0 }: Partial<Guests>): Promise<void> {
  for (const [name, presses] of Object.entries({ Adults: adults - 1, Children: children, Infants: infants })) {
    const plus = user.getByRole('group', { name }).getByRole('button', { name: 'Increase' });
    for (let press = 0; press < presses; press++) await user.click(plus);
  }
}

export async function fillSearch(user: User, city: string, trip: Dates & Partial<Guests>): Promise<void> {
  await user.type(city, user.getByPlaceholder('Search destinations'));
  await user.click(user.getByRole('listbox').getByRole('option', { name: city }));
  await user.click(button(user, /^When/));
  await pickDates(user, trip);
  await user.click(button(user, /^Who/));
  await addGuests(user, trip);
}

export async function search(user: User, city: string, trip: Dates & Partial<Guests>): Promise<void> {
  await fillSearch(user, city, trip);
  await user.click(button(user, 'Search'));
}

export async function openFromHome(user: User, city: string, title: string): Promise<void> {
  await user.click(link(user, new RegExp(`^${city},`)));
  await user.click(link(user, title));
}

/** On a stay's page. */
export async function changeDates(user: User, dates: Dates): Promise<void> {
  await user.click(button(user, /^Check-in/));
  await pickDates(user, dates);
}

interface FilterChoices {
  prices?: readonly [min: number, max: number];
  amenities: readonly Amenity[];
  instantBook?: boolean;
}

export async function applyFilters(user: User, { prices, amenities, instantBook }: FilterChoices): Promise<void> {
  await user.click(button(user, /^Filters/));
  for (const [handle, price] of prices?.entries() ?? []) {
    const share = (price - PRICE.min) / (PRICE.max - PRICE.min);
    await user.drag(user.getByRole('slider').nth(handle), user.locator('.slider').at(share, 0.5));
  }
  for (const amenity of amenities) await user.click(user.getByRole('checkbox', { name: AMENITIES[amenity] }));
  if (instantBook) await user.click(user.getByRole('switch'));
  await user.click(button(user, /^Show \d+ stay/));
}

export async function tourPhotos(user: User): Promise<void> {
  await user.click(button(user, 'Show all photos'));
  await user.scroll({ dy: 1000 });
  await user.scroll({ dy: 1000 });
  await user.click(button(user, 'Close'));
}

export async function reserveAndPay(user: User): Promise<void> {
  await user.click(button(user, 'Reserve'));
  await user.click(button(user, 'Confirm and pay'));
}
