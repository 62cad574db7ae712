import type { User } from '../../fixtures/index.ts';
import { formatDay, formatTime, required } from '../../sites/kit/index.ts';
import type { PaymentMethod, Place, Slot, State, Trip } from '../../sites/udriver/model.ts';
import { button, link } from '../finders.ts';

export const BOOKINGS = { add: 1 };

export function goTo(user: User, section: 'Ride' | 'Trips' | 'Wallet' | 'Saved places'): Promise<string> {
  return user.click(link(user, section));
}

/** Sends the email with the sign-in code. */
export async function requestCode(user: User, email: string): Promise<void> {
  await user.fill(user.getByLabel('Email'), email);
  await user.click(button(user, 'Send code'));
}

export async function enterCode(user: User, code: string): Promise<void> {
  await user.fill(user.getByLabel('Six-digit code'), code);
  await user.click(button(user, 'Sign in'));
}

type Spot = 'Home' | 'Work' | Pick<Place, 'name' | 'address'>;

export async function choosePlace(user: User, field: 'Pickup' | 'Destination' | 'Work', spot: Spot): Promise<void> {
  const [name, address] = typeof spot === 'string' ? [spot, spot] : [spot.name, spot.address];
  await user.fill(user.getByRole('combobox', { name: field, exact: true }), name);
  await user.click(user.getByRole('option', { name }).filter({ hasText: address }).first());
}

async function schedule(user: User, { day, time }: Slot): Promise<void> {
  await user.click(button(user, 'Pickup now'));
  const date = button(user, formatDay(day, { dateStyle: 'full' }));
  while ((await date.count()) === 0) await user.click(button(user, 'Next month'));
  await user.click(date);
  await user.select(user.getByLabel('Pickup time'), formatTime(time));
  await user.click(button(user, 'Set pickup time'));
}

export interface RideOptions {
  /** As in "Volt". The page starts on Go. */
  className?: string;
  /** The page starts on the personal default. */
  card?: Pick<PaymentMethod, 'profile' | 'last4'>;
  expenseCode?: string;
  note?: string;
}

/** Books the journey that the Ride page shows, and ends on the new trip's page. */
export async function confirmRide(user: User, { className, card, expenseCode, note }: RideOptions = {}): Promise<void> {
  if (className) await user.click(user.getByRole('radio', { name: `Kerbly ${className}` }));
  if (card?.profile === 'business') await user.click(button(user, 'Business'));
  if (card) {
    const methods = user.getByLabel('Payment method');
    const label = (await methods.text()).split('\n').find((line) => line.includes(card.last4));
    await user.select(methods, required(label, `a card ending in ${card.last4}`));
  }
  if (expenseCode) await user.fill(user.getByLabel('Expense code'), expenseCode);
  if (note) await user.fill(user.getByLabel('Note for the driver'), note);
  await user.click(button(user, /^(Request|Reserve) Kerbly/));
}

/** From the Ride page. Without a slot, the ride is for now. */
export async function bookRide(user: User, ride: { from: Spot; to: Spot; slot?: Slot } & RideOptions): Promise<void> {
  await choosePlace(user, 'Pickup', ride.from);
  await choosePlace(user, 'Destination', ride.to);
  if (ride.slot) await schedule(user, ride.slot);
  await confirmRide(user, ride);
}

export async function findPastTrips(user: User, words?: string): Promise<void> {
  await goTo(user, 'Trips');
  await user.click(user.getByRole('tab', { name: 'Past' }));
  if (words) await user.fill(user.getByLabel('Search trips'), words);
}

/** From a list that shows the trip. */
export function openTrip(user: User, { day, time }: Slot): Promise<string> {
  return user.click(user.getByRole('link', { name: `${formatDay(day)} · ${formatTime(time)}` }));
}

/** A value on a trip's page, such as its "Confirmation". */
export function tripFact(user: User, name: string): Promise<string> {
  return user.locator('dl > div').filter({ hasText: name }).locator('dd').text();
}

export async function cancelRide(user: User): Promise<void> {
  await user.click(button(user, 'Cancel ride'));
  await user.click(button(user, 'Yes, cancel'));
}

export async function rate(user: User, stars: number): Promise<void> {
  await user.click(button(user, /^(Rate ride|Change rating)$/));
  await user.click(user.getByRole('radio', { name: `${stars} star` }));
  await user.click(button(user, 'Save rating'));
}

export async function tip(user: User, cents: number): Promise<void> {
  await user.click(button(user, /^(Add|Change) tip$/));
  await user.fill(user.getByLabel('Amount in dollars'), (cents / 100).toFixed(2));
  await user.click(button(user, 'Save tip'));
}

/** Resolves with the file's name and text. */
export function downloadReceipt(user: User, format: 'Text' | 'CSV' = 'Text'): Promise<string> {
  return user.download(user.getByRole('link', { name: `${format} receipt` }));
}

export function placeNamed(state: State, name: string): Place {
  return required(
    state.places.find((place) => place.name === name),
    name,
  );
}

export function cardNamed(state: State, nickname: string): PaymentMethod {
  return required(
    state.paymentMethods.find((card) => card.nickname === nickname),
    `the card "${nickname}"`,
  );
}

/** Newest first. */
export function completedRidesTo(state: State, isMeant: (place: Place) => boolean): Trip[] {
  const ids = state.places.filter(isMeant).map(({ id }) => id);
  return state.trips
    .filter(({ status, destinationId }) => status === 'completed' && ids.includes(destinationId))
    .sort((a, b) => (b.day + b.time).localeCompare(a.day + a.time));
}

/** The rides that were booked in this trial and still stand. */
export function newRides(site: { state: State; recorded(type: 'ride_booked'): { id: string }[] }): Trip[] {
  const ids = site.recorded('ride_booked').map(({ id }) => id);
  return site.state.trips.filter(({ id, status }) => ids.includes(id) && status !== 'cancelled');
}
