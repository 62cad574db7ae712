import type { Random } from '../kit/index.ts';
import { minutesOf, weekdayOf } from '../kit/index.ts';
import type { Restaurant, Sitting, State } from './model.ts';

/** Each table that a restaurant offers online, smallest first, with the chance that other diners have left it free. */
const TABLES = [
  { seats: 2, odds: 0.55 },
  { seats: 2, odds: 0.3 },
  { seats: 4, odds: 0.5 },
  { seats: 6, odds: 0.35 },
  { seats: 10, odds: 0.2 },
];
const LAST_SEATING_MINUTES = 60;

export function timeAt(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** When the doors open and close on a day of the week, 0 being Sunday. */
export function hoursOn(restaurant: Restaurant, weekday: number): [string, string][] {
  if (weekday === restaurant.closedOn) return [];
  const dinner: [string, string] = ['17:00', weekday === 0 ? '21:30' : restaurant.closesAt];
  return restaurant.servesLunch ? [['11:30', '14:30'], dinner] : [dinner];
}

/** Every time at which the restaurant seats people on a day, free or not. */
export function sittingsOn(restaurant: Restaurant, day: string): string[] {
  return hoursOn(restaurant, weekdayOf(day)).flatMap(([opens, closes]) => {
    const length = (minutesOf(closes) - LAST_SEATING_MINUTES - minutesOf(opens)) / 30 + 1;
    return Array.from({ length }, (_, index) => timeAt(minutesOf(opens) + index * 30));
  });
}

/** The sizes of the free tables that fit a party, smallest first. The reservation being changed gives its own back. */
export function freeTables(
  state: State,
  restaurant: Restaurant,
  { day, time, party }: Sitting,
  changingId?: string,
): number[] {
  if (!sittingsOn(restaurant, day).includes(time)) return [];
  const demand = time >= '18:30' && time <= '20:00' ? 0.75 : 1;
  const left = restaurant.tablesLeft?.[day];
  const free = left
    ? [...(left[time] ?? [])]
    : TABLES.filter(({ odds }, index) => share(`${restaurant.salt} ${day} ${time} ${index}`) < odds * demand).map(
        ({ seats }) => seats,
      );
  for (const held of state.reservations) {
    const isThen = held.restaurantId === restaurant.id && held.day === day && held.time === time;
    if (isThen && held.status === 'confirmed' && held.id !== changingId) free.splice(free.indexOf(held.seats), 1);
  }
  return free.filter((seats) => seats >= party);
}

export function newConfirmation(state: State, random: Random): string {
  const number = `TN${random.int(100_000, 999_999)}`;
  return state.reservations.some(({ confirmation }) => confirmation === number)
    ? newConfirmation(state, random)
    : number;
}

/** A fixed number from 0 up to 1 for a key. A search needs hundreds, so this is cheaper than a `Random` for each. */
function share(key: string): number {
  let mixed = 17;
  for (const letter of key) {
    mixed = Math.imul(mixed ^ letter.charCodeAt(0), 0x2c1b3c6d);
    mixed ^= mixed >>> 15;
  }
  return (Math.imul(mixed, 0x297a2d39) >>> 0) / 2 ** 32;
}
