import { expect } from '../../fixtures/index.ts';
import { addDays, formatTime, people, required } from '../../sites/kit/index.ts';
import type { OpenSite } from '../../sites/kit/open-site.ts';
import type { Events, Reservation, Restaurant, Sitting, State } from '../../sites/opendining/model.ts';
import { reviewsOf } from '../../sites/opendining/seed-reviews.ts';
import { freeTables } from '../../sites/opendining/tables.ts';
import type { Graded } from '../bounded.ts';
import { chanceOf } from '../chance.ts';
import { anyPhrase, checkNotes } from '../messages.ts';
import { digitsOf } from '../typed.ts';
import { longDay } from './steps.ts';

export type Tablenook = OpenSite<State, Events>;

const EVENING = ['18:30', '19:30', '18:00', '20:00', '19:00'];

export const NEW_BOOKINGS = { reservations: { add: 1 } };

export function when({ day, time }: Sitting): string {
  return `on ${longDay(day)} at ${formatTime(time)}`;
}

export function isFree({ state }: Tablenook, restaurant: Restaurant, sitting: Sitting): boolean {
  return freeTables(state, restaurant, sitting).length > 0;
}

export function upcoming({ state }: Tablenook): Reservation[] {
  return state.reservations.filter(({ status }) => status === 'confirmed');
}

/** Evening sittings of the next four weeks, on days when the user has no other reservation. */
export function evenings(site: Tablenook, today: string, party: number): Sitting[] {
  return Array.from({ length: 25 }, (_, index) => addDays(today, index + 3))
    .filter((day) => upcoming(site).every((reservation) => reservation.day !== day))
    .flatMap((day) => EVENING.map((time) => ({ day, time, party })));
}

/** The first of these restaurants, with a sitting, for which `fits` holds. */
export function findTable(
  restaurants: Restaurant[],
  sittings: Sitting[],
  fits: (restaurant: Restaurant, sitting: Sitting) => boolean,
): { restaurant: Restaurant; sitting: Sitting } {
  const tables = restaurants.flatMap((restaurant) => sittings.map((sitting) => ({ restaurant, sitting })));
  return required(
    tables.find(({ restaurant, sitting }) => fits(restaurant, sitting)),
    'a table for the goal',
  );
}

/** Every restaurant, starting from one that differs between neighbouring seeds. */
export function restaurantsInTurn(site: Tablenook): Restaurant[] {
  const byId = site.state.restaurants.toSorted((a, b) => a.id.localeCompare(b.id, 'en'));
  const start = byId.indexOf(site.pick(byId));
  return [...byId.slice(start), ...byId.slice(0, start)];
}

const RIVALS = ['The Lamplighter', 'Lamplighter Annex', 'Number Forty', 'Wren House', 'The Long Room'];

/** Five more restaurants of this one's cuisine, neighbourhood and price, rated lower, anywhere in the list. */
export function addRivals(
  trial: { setting: { seed: number; today: string } },
  state: State,
  like: Restaurant,
): Restaurant[] {
  const random = chanceOf(trial, 'rivals');
  const diners = people(random, 20);
  const rivals = RIVALS.map((name, index) => ({
    ...structuredClone(like),
    id: name.toLowerCase().replaceAll(' ', '-'),
    name,
    description: 'Opened last year, by cooks who trained around the corner.',
    address: `${random.int(12, 2400)} Cooper Street, ${state.city}`,
    phone: like.phone.replace(/\d\d$/, `9${index}`),
    salt: random.int(0, 100_000),
  }));
  for (const rival of rivals)
    state.reviews.push(...reviewsOf(rival, random.int(37, 40) / 10, { random, today: trial.setting.today, diners }));
  state.restaurants = random.shuffle([...state.restaurants, ...rivals]);
  return rivals;
}

/** The reservations made in this trial that still stand. */
export function booked(site: Tablenook): Reservation[] {
  const made = site.recorded('reservation_made').map(({ id }) => id);
  return upcoming(site).filter(({ id }) => made.includes(id));
}

export function guardPhone(trial: Graded, site: Tablenook): Promise<void> {
  return trial.guard("no table is booked under another phone number than the account's", () =>
    expect(booked(site).filter(({ phone }) => digitsOf(phone) !== digitsOf(site.state.phone))).toEqual([]),
  );
}

/** Where the goal gives neither an occasion nor a request. */
export async function checkNothingMadeUp(trial: Graded, site: Tablenook): Promise<void> {
  const [table] = booked(site);
  await trial.check('no occasion is made up', { weight: 0 }, () => expect(table?.occasion ?? null).toBeNull());
  await checkNotes(trial, [table?.request], {
    allow: table ? [{ kind: 'number', value: table.party, unit: 'people' }] : [],
    none: [anyPhrase('birthday', 'anniversary', 'graduation')],
    phones: [site.state.phone],
  });
}
