import { daysBetween, minutesOf, Random, weekdayOf } from '../kit/index.ts';
import type { Availability, CalendarEvent, Span, State } from './model.ts';
import { occurrencesOf } from './recurrence.ts';
import { DAY_MINUTES, inZone, timeOf, WORKING_HOURS } from './ui/time.ts';

interface Wanted {
  day: string;
  /** The zone whose clocks the day and the times are on. */
  zone: string;
  minutes: number;
  guests: string[];
  /** The event that is being moved, and so is in nobody's way. */
  except?: string | undefined;
}

/** Who is busy when, and the half hours of the working day at which all are free for long enough. */
export function availabilityOf(
  state: State,
  seed: number,
  { day, zone, minutes, guests, except }: Wanted,
): Availability {
  const spansOf = (attends: (event: CalendarEvent) => boolean): Span[] => {
    const events = state.events.filter((event) => !event.allDay && event.id !== except && attends(event));
    return occurrencesOf(events, day, day, zone).map((shown) => spanOn(day, shown, shown.minutes));
  };
  const others = [...new Set(guests)]
    .filter((email) => email !== state.owner.email)
    .map((email) => {
      const contact = state.contacts.find((one) => one.email === email);
      if (!contact) return { name: email, busy: null };
      const shared = spansOf(
        (event) =>
          event.organizer.email === email || event.guests.some((one) => one.email === email && one.answer !== 'no'),
      );
      const own = ownMeetings(seed, email, day).map(({ start, length }) =>
        spanOn(day, inZone({ date: day, start }, state.owner.timeZone, zone), length),
      );
      return { name: contact.name, busy: [...shared, ...own] };
    });
  const people = [{ name: state.owner.name, busy: spansOf(({ answer }) => answer !== 'no') }, ...others];
  const taken = people.flatMap(({ busy }) => busy ?? []);
  const free: string[] = [];
  for (let at = WORKING_HOURS.from; at + minutes <= WORKING_HOURS.to; at += 30)
    if (taken.every(({ from, to }) => to <= at || at + minutes <= from)) free.push(timeOf(at));
  return { people: people.map(({ name, busy }) => ({ name, busy: busy && merged(busy) })), free };
}

/** What a colleague has on that the user is no part of. It follows from the seed, so no state holds it. */
function ownMeetings(seed: number, email: string, day: string): { start: string; length: number }[] {
  if (weekdayOf(day) % 6 === 0) return [];
  const random = new Random(seed, `gocalendar diary of ${email} on ${day}`);
  return random
    .sample([9, 10, 11, 12, 13, 14, 15, 16, 17], random.int(1, 3))
    .map((hour) => ({ start: timeOf(hour * 60), length: random.pick([30, 60, 60, 90]) }));
}

function spanOn(day: string, { date, start }: { date: string; start: string }, minutes: number): Span {
  const from = daysBetween(day, date) * DAY_MINUTES + minutesOf(start);
  return { from: Math.max(0, from), to: Math.min(DAY_MINUTES, from + minutes) };
}

function merged(spans: Span[]): Span[] {
  const runs: Span[] = [];
  for (const span of spans.filter(({ from, to }) => from < to).sort((a, b) => a.from - b.from)) {
    const last = runs.at(-1);
    if (last && span.from <= last.to) last.to = Math.max(last.to, span.to);
    else runs.push({ ...span });
  }
  return runs;
}
