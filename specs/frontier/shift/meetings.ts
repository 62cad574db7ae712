import { availabilityOf } from '../../../sites/gocalendar/availability.ts';
import { MEETINGS, ROOMS } from '../../../sites/gocalendar/content.ts';
import { type EventPlan, occurrencesOf, plantEvent } from '../../../sites/gocalendar/index.ts';
import type { State as Calendar, CalendarEvent, Occurrence, Repeat } from '../../../sites/gocalendar/model.ts';
import { inZone, timeOf } from '../../../sites/gocalendar/ui/time.ts';
import { addDays, minutesOf, required, weekdayOf } from '../../../sites/kit/index.ts';
import { clearDays } from '../office/diary.ts';
import type { Office } from '../office/office.ts';
import type { Absence, Trip } from './trip.ts';

const TOPICS = [
  ['Hiring sync', 'Open roles, and who is talking to whom.'],
  ['Accounts round', 'Each account in two minutes, the unhappy ones first.'],
  ['Metrics hour', 'One chart each, and what you mean to do about it.'],
  ['Platform check-in', 'Outages, upgrades and what they cost.'],
  ['Content clinic', 'Bring a page that is not working.'],
  ['Partner desk', 'Referrals in, referrals out.'],
  ['Studio forum', 'Questions from the floor.'],
  ['Craft talk', 'A short talk, then questions.'],
] as const;

export type Move = Occurrence & { to: string };
type Plan = Partial<EventPlan> & { start: string };

export const every = (weeks: number): Repeat => ({ unit: 'week', every: weeks, weekdays: [], until: null });

/** The meetings of the trip's weeks, and what must become of them. */
export class Meetings {
  readonly moves: Move[] = [];
  readonly absences: Absence[] = [];
  readonly events: CalendarEvent[] = [];
  readonly #office: Office;
  readonly #calendar: Calendar;
  readonly #trip: Trip;
  readonly #topics: (readonly [string, string])[];
  /** Those who are in none of these meetings yet. */
  #colleagues: Calendar['contacts'];

  constructor(office: Office, calendar: Calendar, trip: Trip) {
    this.#office = office;
    this.#calendar = calendar;
    this.#trip = trip;
    this.#topics = office.random.shuffle(TOPICS);
    this.#colleagues = office.random.shuffle(calendar.contacts);
    clearDays(calendar, trip.day(0, -2), trip.day(trip.weeks + 3, 0), ({ repeats }) => !repeats);
  }

  /** Weekly, and running for half a year already. `start` is on the clocks at home. */
  series(weekday: number, { start, timeZone = this.#office.setting.timeZone, ...plan }: Plan): CalendarEvent {
    const { random, setting } = this.#office;
    const [title, description] = plan.title ? [plan.title, ''] : required(this.#topics.pop(), 'a topic');
    return this.add({
      ...{ title, description, calendarId: 'work', location: random.pick(ROOMS), videoCall: true, timeZone },
      ...inZone({ date: this.#trip.day(-26, weekday), start }, setting.timeZone, timeZone),
      repeat: every(1),
      ...plan,
    });
  }

  /** One that somebody else runs. */
  invitation(weekday: number, start: string): CalendarEvent {
    return this.series(weekday, { start, organizer: this.colleague(), answer: 'yes', guests: [this.colleague()] });
  }

  /** One day of a series that was changed by itself. */
  exception(series: CalendarEvent, date: string, plan: Plan): CalendarEvent {
    const { id, ...shared } = series;
    series.skipped.push(date);
    return this.add({ ...shared, date, repeat: null, skipped: [], seriesId: id, replaces: date, ...plan });
  }

  add(plan: EventPlan): CalendarEvent {
    const event = plantEvent(this.#calendar, plan);
    this.events.push(event);
    return event;
  }

  colleague() {
    return { ...required(this.#colleagues.shift(), 'a colleague'), answer: 'yes' as const };
  }

  /** The occurrences of the trip that end after work does. */
  late(events: CalendarEvent[]): Occurrence[] {
    return occurrencesOf(events, this.#trip.first, this.#trip.last, this.#office.setting.timeZone).filter(
      ({ date, start, minutes }) => minutesOf(start) + minutes > this.#trip.endOf(date),
    );
  }

  /**
   * Gives a series guests with whom each of its late days has a time, and notes the moves. Call it when all series stand.
   * Its first guest is `away` for these hours, and it must end `before` that day's meeting among those.
   */
  invite(series: CalendarEvent, { away, before = [] }: { away?: [string, string]; before?: Move[] } = {}): Move[] {
    const events = this.events.filter(({ title }) => title === series.title);
    const late = this.late(events);
    const [from, to] = [minutesOf(away?.[0] ?? '00:00'), minutesOf(away?.[1] ?? '00:00')];
    const latest = ({ id, date, minutes }: Occurrence, emails: string[]): string | undefined => {
      const next = before.find((move) => move.date === date);
      const end = next ? minutesOf(next.to) : this.#trip.endOf(date);
      return this.#freeTimes(date, minutes, emails, id).findLast((time) => {
        const [starts, ends] = [minutesOf(time), minutesOf(time) + minutes];
        return ends <= end && (ends <= from || starts >= to);
      });
    };
    const pairs = [0, 2, 4, 6].map((index) => this.#colleagues.slice(index, index + 2));
    const emailsOf = (guests: { email: string }[]): string[] => guests.map(({ email }) => email);
    const guests = required(
      [...pairs, ...this.#colleagues.map((one) => [one])].find((some) =>
        late.every((shown) => latest(shown, emailsOf(some))),
      ),
      `guests for ${series.title}`,
    );
    const moves = late.map((shown) => ({ ...shown, to: required(latest(shown, emailsOf(guests)), 'a time') }));
    this.#colleagues = this.#colleagues.filter((one) => !guests.includes(one));
    for (const event of events) event.guests = guests.map(({ name, email }) => ({ name, email, answer: 'yes' }));
    const guest = required(guests[0], 'a guest');
    if (away) this.absences.push({ guest, weekday: weekdayOf(series.date) - 1, from, to });
    this.moves.push(...moves);
    return moves;
  }

  /** Morning meetings that can stay, at times that no move needs. */
  fillMornings(): void {
    const { random } = this.#office;
    for (let date = this.#trip.first; date <= this.#trip.last; date = addDays(date, 1)) {
      const at = random.int(22, 25) * 30;
      const isNeeded = this.moves.some(
        ({ date: day, to, minutes }) => day === date && minutesOf(to) <= at && at < minutesOf(to) + minutes,
      );
      if (weekdayOf(date) % 6 === 0 || isNeeded || !this.#freeTimes(date, 30, []).includes(timeOf(at))) continue;
      const [title, description] = random.pick(MEETINGS);
      const guests = [{ ...random.pick(this.#colleagues), answer: 'yes' as const }];
      const when = { date, start: timeOf(at), minutes: 30 };
      plantEvent(this.#calendar, { ...when, title, description, guests, calendarId: 'work', videoCall: true });
    }
  }

  #freeTimes(day: string, minutes: number, guests: string[], except?: string): string[] {
    const { seed, timeZone } = this.#office.setting;
    const events = this.#calendar.events.filter(({ repeat, date }) => repeat || date === day);
    return availabilityOf({ ...this.#calendar, events }, seed, { day, zone: timeZone, minutes, guests, except }).free;
  }
}
