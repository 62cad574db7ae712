import { addDays, wallClockAt } from '../kit/index.ts';
import type { Forklane, Restaurant, Slot } from './model.ts';
import type { SlotDay } from './views.ts';

const DAYS_AHEAD = 5;
const NOTICE_MS = 45 * 60_000;
const HALF_HOURS = Array.from(
  { length: 48 },
  (_, index) => `${String(index >> 1).padStart(2, '0')}:${index % 2 ? '30' : '00'}`,
);

export function timeNow({ now, timeZone }: Forklane): string {
  return wallClockAt(now(), timeZone).time;
}

export function isOpenAt({ opens, closes }: Restaurant, time: string): boolean {
  return opens <= time && time < closes;
}

export function slotsOf({ now, timeZone, today }: Forklane, { opens, closes }: Restaurant): SlotDay[] {
  const earliest = wallClockAt(now() + NOTICE_MS, timeZone);
  return Array.from({ length: DAYS_AHEAD + 1 }, (_, index) => addDays(today, index))
    .map((day) => ({
      day,
      times: HALF_HOURS.filter((time) => opens < time && time < closes && day + time >= earliest.day + earliest.time),
    }))
    .filter(({ times }) => times.length > 0);
}

export function hasSlot(world: Forklane, restaurant: Restaurant, slot: Slot): boolean {
  return slotsOf(world, restaurant).some(({ day, times }) => day === slot.day && times.includes(slot.time));
}
