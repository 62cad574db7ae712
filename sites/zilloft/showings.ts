import { Random } from '../kit/index.ts';
import type { Home } from './model.ts';

/** Tours run from tomorrow to this many days ahead. */
export const TOUR_DAYS = 14;
export const TOUR_TIMES = Array.from({ length: 10 }, (_, index) => `${String(9 + index).padStart(2, '0')}:00`);

/** The times that other buyers have left: seven of the ten, on any day. */
export function freeTimes(home: Home, day: string): string[] {
  return new Random(home.look, day).sample(TOUR_TIMES, 7).sort();
}

export function tourCode(random: Random): string {
  return `HM${random.int(100_000, 999_999)}`;
}
