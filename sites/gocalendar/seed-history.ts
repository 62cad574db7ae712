import { addDays, Random, type SeedContext } from '../kit/index.ts';
import { CLIENT_MEETINGS, CLIENTS, FAR_ROOMS, PASTIMES } from './content.ts';
import type { State } from './model.ts';
import { type EventPlan, plantEvent } from './plant.ts';
import { timeOf, weekStart } from './ui/time.ts';

/**
 * Fills the months before and after the rest of the seed. Searches list the earliest first, so the past has no
 * guests, by whose names it would come ahead of the rest.
 */
export function seedHistory(state: State, { seed, today }: SeedContext): void {
  const random = new Random(seed, 'gocalendar history');
  const add = (plan: EventPlan): void => void plantEvent(state, { id: `event-${state.events.length + 101}`, ...plan });
  const weeks = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

  for (const week of [...weeks(-30, -17), ...weeks(10, 23)]) {
    const sunday = addDays(weekStart(today), week * 7);
    for (let weekday = 1; weekday <= 5; weekday++) {
      for (const hour of random.sample([11, 12, 13, 14, 15, 16, 17], random.chance(0.3) ? 2 : 1)) {
        const [kind, description] = random.pick(CLIENT_MEETINGS);
        const guests = week > 0 ? random.sample(state.contacts, random.int(1, 2)) : [];
        add({
          title: `${random.pick(CLIENTS)} ${kind}`,
          description,
          calendarId: 'work',
          location: random.pick(FAR_ROOMS),
          date: addDays(sunday, weekday),
          start: timeOf(hour * 60),
          minutes: random.pick([30, 45, 60]),
          reminders: random.chance(0.3) ? [10] : [],
          guests: guests.map((guest) => ({ ...guest, answer: random.pick(['yes', 'yes', 'pending'] as const) })),
        });
      }
    }
    add({ title: random.pick(PASTIMES), date: addDays(sunday, 6), start: timeOf(random.int(9, 15) * 60), minutes: 90 });
  }
}
