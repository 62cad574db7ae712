import { addDays } from './common/dates.ts';
import { type Person, people } from './people.ts';
import { Random, required } from './random.ts';

/** What all the sites of one trial agree on. */
export interface Setting {
  seed: number;
  today: string;
  timeZone: string;
  user: Person;
  /** The world's clock, in ms: when the latest request came. It starts at 09:30 today and keeps normal speed. */
  now(): number;
}

const CANONICAL_TODAY = '2026-05-04';
const TIME_ZONES = ['America/Los_Angeles', 'America/New_York', 'America/Chicago', 'America/Denver'];

export function settingFor(seed: number): Omit<Setting, 'now'> {
  const random = new Random(seed, 'setting');
  const today = addDays(CANONICAL_TODAY, seed === 0 ? 0 : random.int(1, 120));
  const timeZone = random.vary(TIME_ZONES);
  return { seed, today, timeZone, user: required(people(random, 1)[0], 'a user') };
}
