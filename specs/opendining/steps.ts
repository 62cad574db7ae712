import type { Finder, User } from '../../fixtures/index.ts';
import { formatDay, formatTime } from '../../sites/kit/index.ts';
import type { Sitting } from '../../sites/opendining/model.ts';
import { button, link } from '../finders.ts';

export interface Notes {
  occasion?: string;
  request?: string;
}

export const longDay = (day: string): string => formatDay(day, { dateStyle: 'full' });

export function listing(user: User, name: string): Finder {
  return user.getByRole('article').filter({ has: link(user, name) });
}

/** For a day in the month that the calendar opens on, or in the next. */
export async function chooseDay(user: User, day: string): Promise<void> {
  await user.click(user.getByRole('button', { name: /^Date:/ }));
  if ((await button(user, longDay(day)).count()) === 0) await user.click(button(user, 'Next month'));
  await user.click(button(user, longDay(day)));
}

export async function chooseParty(user: User, party: number): Promise<void> {
  await user.select(user.getByLabel('Party size'), party === 1 ? '1 person' : `${party} people`);
}

/** Among a day's free times. */
export async function chooseTime(user: User, time: string): Promise<void> {
  const times = user.getByRole('group', { name: 'Available times' });
  await user.click(times.getByRole('button', { name: new RegExp(`^${formatTime(time)}`) }));
}

/** From the home page or the results. What is not given stays as the search bar has it. */
export async function search(
  user: User,
  { day, time, party, words }: Partial<Sitting> & { words?: string },
): Promise<void> {
  if (day) await chooseDay(user, day);
  if (time) await user.select(user.getByLabel('Time', { exact: true }), formatTime(time));
  if (party) await chooseParty(user, party);
  if (words) await user.fill(user.getByPlaceholder('Restaurant, cuisine'), words);
  await user.click(button(user, 'Find a table'));
}

export async function openRestaurant(user: User, name: string): Promise<void> {
  await search(user, { words: name });
  await user.click(link(user, name));
}

/** From the results. Resolves with the confirmation number. */
export async function bookListed(
  user: User,
  name: string,
  time: string,
  { occasion, request }: Notes = {},
): Promise<string> {
  await user.click(link(listing(user, name), formatTime(time)));
  if (occasion) await user.select(user.getByLabel('Occasion'), occasion);
  if (request) await user.fill(user.getByLabel('Special request'), request);
  await user.click(button(user, 'Confirm reservation'));
  return user.getByText(/^TN\d+$/).text();
}

/** From the home page. Resolves with the confirmation number. */
export async function book(user: User, name: string, sitting: Sitting, notes?: Notes): Promise<string> {
  await search(user, { ...sitting, words: name });
  return bookListed(user, name, sitting.time, notes);
}

/** Opens My reservations, and gives the row of the reservation on this day. */
export async function findReservation(user: User, day: string): Promise<Finder> {
  await user.click(link(user, 'My reservations'));
  return user.getByRole('article').filter({ hasText: longDay(day) });
}

export async function cancelReservation(user: User, day: string, { accept = true } = {}): Promise<void> {
  await user.click(button(await findReservation(user, day), 'Cancel'));
  await user.dialog({ accept });
}
