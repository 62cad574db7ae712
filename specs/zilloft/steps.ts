import type { Finder, User } from '../../fixtures/index.ts';
import { formatDay, formatTime } from '../../sites/kit/index.ts';
import type { Feature, HomeType, MessageRequest, TourSlot } from '../../sites/zilloft/model.ts';
import { button, link } from '../finders.ts';

export const longDay = (day: string): string => formatDay(day, { dateStyle: 'full' });

/** Opens a city or a home by its full name, from the front page or the results. */
export async function goTo(user: User, place: string): Promise<void> {
  await user.fill(user.getByRole('combobox', { name: 'City or address' }), place);
  await user.click(user.getByRole('option', { name: place, exact: true }));
}

export interface Wishes {
  type?: HomeType;
  beds?: number;
  baths?: number;
  feature?: Feature;
  noHoa?: boolean;
  hidePending?: boolean;
}

export async function filter(user: User, { type, beds, baths, feature, noHoa, hidePending }: Wishes): Promise<void> {
  const tick = (name: string): Promise<string> => user.click(user.getByRole('checkbox', { name, exact: true }));
  if (beds || baths) await user.click(button(user, 'Beds & baths'));
  if (beds) await user.click(button(user.getByRole('group', { name: 'Bedrooms' }), `${beds}+`));
  if (baths) await user.click(button(user.getByRole('group', { name: 'Bathrooms' }), `${baths}+`));
  if (type) {
    await user.click(button(user, 'Home type'));
    await tick(type);
  }
  if (feature || noHoa || hidePending) await user.click(button(user, 'More'));
  if (noHoa) await user.select(user.getByLabel('HOA fee'), 'No HOA fee');
  if (feature) await tick(feature);
  if (hidePending) await tick('Hide pending sales');
  await user.press('Escape');
}

/** In the dialog that requests or changes a tour. */
export async function chooseDay(user: User, day: string): Promise<void> {
  if ((await button(user, longDay(day)).count()) === 0) await user.click(button(user, 'Later days'));
  await user.click(button(user, longDay(day)));
}

async function chooseSlot(user: User, { day, time, kind }: TourSlot): Promise<void> {
  await user.click(button(user, kind));
  await chooseDay(user, day);
  await user.click(button(user, formatTime(time)));
}

/** From a home's page. Resolves with the confirmation number. */
export async function requestTour(user: User, slot: TourSlot, phone: string): Promise<string> {
  await user.click(button(user, 'Request a tour'));
  await chooseSlot(user, slot);
  await user.fill(user.getByLabel('Phone'), phone);
  await user.click(button(user, 'Send tour request'));
  return user.getByText(/^HM\d+$/).text();
}

const tourOf = (user: User, address: string): Finder => user.getByRole('article').filter({ has: link(user, address) });

/** From My tours. */
export async function changeTour(user: User, address: string, slot: TourSlot): Promise<void> {
  await user.click(button(tourOf(user, address), 'Change'));
  await chooseSlot(user, slot);
  await user.click(button(user, 'Save changes'));
}

/** From My tours. */
export async function cancelTour(user: User, address: string): Promise<void> {
  await user.click(button(tourOf(user, address), 'Cancel'));
  await user.click(button(user, 'Cancel tour'));
}

/** From a home's page. */
export async function contactAgent(
  user: User,
  { text, replyBy, phone }: Omit<MessageRequest, 'homeId'>,
): Promise<void> {
  await user.click(button(user, 'Contact agent'));
  await user.fill(user.getByRole('textbox', { name: 'Your message' }), text);
  await user.select(user.getByLabel('Reply by'), replyBy);
  if (phone) await user.fill(user.getByRole('textbox', { name: 'Phone' }), phone);
  await user.click(button(user, 'Send message'));
}
