import { addDays, type SeedContext } from '../kit/index.ts';
import type { Slot, State } from './model.ts';

/** Each is a weekday, with another after it in the same month. */
const FIRST_DAYS = ['2030-05-20', '2030-06-11', '2030-07-17', '2030-08-08', '2030-09-23', '2030-10-15', '2030-11-06'];
const TIMETABLES = [
  ['09:00', '10:00', '14:00'],
  ['08:30', '11:00', '15:30'],
  ['10:30', '13:00', '16:00'],
  ['08:00', '09:30', '13:30'],
  ['11:30', '14:30', '17:00'],
] as const;

export function seed({ random }: SeedContext): State {
  const day = random.vary(FIRST_DAYS);
  const times = random.vary(TIMETABLES);
  return { slots: [...times.map((time) => slot(day, time)), slot(addDays(day, 1), times[0])], bookings: [] };
}

function slot(day: string, time: string): Slot {
  return { id: `${day}-${time.replace(':', '')}`, day, time, taken: false };
}
