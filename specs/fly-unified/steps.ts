import type { Finder, User } from '../../fixtures/index.ts';
import { airportWith } from '../../sites/fly-unified/airports.ts';
import { formatDay } from '../../sites/kit/index.ts';

export type Direction = 'Outbound' | 'Return';
export type Sort = 'Lowest price' | 'Shortest journey' | 'Earliest departure' | 'Latest departure';

export interface Search {
  from: string;
  to: string;
  depart: string;
  /** Without it, the search is one way. */
  back?: string;
  travelers?: number;
}

export const longDay = (day: string): string => formatDay(day, { dateStyle: 'long' });
export const button = (scope: User | Finder, name: string | RegExp): Finder => scope.getByRole('button', { name });
export const region = (user: User, name: string): Finder => user.getByRole('region', { name, exact: true });
export const amountIn = (text: string): string => /\$[\d,]+(\.\d\d)?/.exec(text)?.[0] ?? '';

/** An airport as a person would name it, with no code. */
export function airportName(code: string): string {
  const { city, name } = airportWith(code).place;
  return name.includes(city) ? name : `${city} ${name}`;
}

export async function chooseAirports(user: User, route: Pick<Search, 'from' | 'to'>): Promise<void> {
  for (const [name, code] of Object.entries({ From: route.from, To: route.to })) {
    await user.fill(user.getByRole('combobox', { name, exact: true }), airportWith(code).place.city);
    await user.click(user.getByRole('option').filter({ has: user.getByText(code, { exact: true }) }));
  }
}

/** In the open calendar, for this month or a later one. */
export async function chooseDay(user: User, day: string): Promise<void> {
  const cell = button(user, formatDay(day, { dateStyle: 'full' }));
  while ((await cell.count()) === 0) await user.click(button(user, 'Next month'));
  await user.click(cell);
}

/** From the home page. */
export async function search(user: User, { depart, back, travelers = 1, ...route }: Search): Promise<void> {
  if (!back) await user.click(user.getByRole('radio', { name: 'One way' }));
  for (let count = 1; count < travelers; count++) await user.click(button(user, 'Add traveler'));
  await chooseAirports(user, route);
  await user.click(button(user, /^Depart/));
  await chooseDay(user, depart);
  if (back) await chooseDay(user, back);
  await user.click(button(user, 'Search flights'));
}

export async function filterBy(user: User, name: string): Promise<void> {
  await user.click(user.getByRole('radio', { name }));
}

export async function sortBy(user: User, sort: Sort): Promise<void> {
  await user.select(user.getByRole('combobox', { name: 'Sort by' }), sort);
}

export const firstResult = (user: User): Finder => user.getByRole('article').first();

export async function chooseFare(user: User, result: Finder, fare: 'Light' | 'Standard' | 'Flex'): Promise<void> {
  await user.click(button(result, 'Fares'));
  await user.click(button(result, `Choose ${fare}`));
}

export async function chooseSavedTraveler(user: User, name: string, position = 1): Promise<void> {
  await user.select(region(user, `Traveler ${position}`).getByRole('combobox'), name);
}

export async function continueTo(user: User, ...steps: ('seats' | 'bags' | 'payment')[]): Promise<void> {
  for (const step of steps) await user.click(button(user, `Continue to ${step}`));
}

/** Resolves with the confirmation code. Without a card's nickname, it pays with the one that is already chosen. */
export async function pay(user: User, card?: string): Promise<string> {
  if (card) await user.click(user.getByRole('radio', { name: card }));
  await user.click(button(user, /^Pay /));
  return user.getByRole('complementary').locator('code').text();
}

/** From the results of a one-way search for one saved traveler, with no seat or extra bag. */
export async function bookFirstResult(
  user: User,
  { fare, traveler, card }: { fare: 'Light' | 'Standard' | 'Flex'; traveler: string; card?: string },
): Promise<string> {
  await chooseFare(user, firstResult(user), fare);
  await chooseSavedTraveler(user, traveler);
  await continueTo(user, 'seats', 'bags', 'payment');
  return pay(user, card);
}

/** `position` counts the upcoming trips to that city, soonest first, from 0. */
export async function openTrip(user: User, city: string, position = 0): Promise<void> {
  await user.click(user.getByRole('link', { name: 'My trips' }));
  await user.click(user.getByRole('link', { name: `Trip to ${city}` }).nth(position));
}

/** The ids of the seats on offer, front first: those without a fee, or those with one. */
export async function seatsOnOffer(map: Finder, price: 'free' | 'paid' = 'free'): Promise<string[]> {
  const ids: string[] = [];
  const rows = map.locator('.seat-row');
  for (const [index, number] of (await rows.locator('> span').texts()).entries()) {
    const labels = await button(rows.nth(index), price === 'free' ? /no fee/ : /\$/).texts();
    ids.push(...labels.map((label) => number + label.charAt(0)));
  }
  return ids;
}

export async function chooseSeat(user: User, map: Finder, id: string): Promise<void> {
  await user.click(button(map, `Seat ${id},`));
}
