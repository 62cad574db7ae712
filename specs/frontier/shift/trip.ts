import { inZone, longDay, shortTime, timeOf, ZONES } from '../../../sites/gocalendar/ui/time.ts';
import { addDays, minutesOf, required, WEEKDAYS } from '../../../sites/kit/index.ts';
import { inboxThread, type Reading } from '../office/diary.ts';
import type { Office } from '../office/office.ts';

/** The Monday of the week in which Europe has put its clocks back, and America has not yet. */
const ODD_WEEK = '2026-10-26';
const AIRLINE = { name: 'Aerowick', email: 'trips@aerowick.example' };

/** A guest's standing engagement that no calendar shows, in minutes from midnight at home. */
export interface Absence {
  guest: { name: string; email: string };
  /** 0 is Monday. */
  weekday: number;
  from: number;
  to: number;
}

/** Whole working weeks in Europe, one of them perhaps in a city whose clocks are an hour further on. */
export class Trip {
  readonly weeks: number;
  readonly first: string;
  readonly last: string;
  /** When work ends, on the clocks of wherever the user is. */
  readonly stopsAt: string;
  readonly #office: Office;
  readonly #base: string;
  readonly #side: { zone: string; week: number } | undefined;

  constructor(office: Office, weeks: number) {
    const { random, setting } = office;
    const oddWeek = Math.floor(weeks / 2);
    this.#office = office;
    this.weeks = weeks;
    this.first = addDays(ODD_WEEK, -7 * oddWeek);
    this.last = this.day(weeks - 1, 4);
    this.#base = random.pick(['Europe/Lisbon', 'Europe/London']);
    const zone = random.pick(['Europe/Berlin', 'Europe/Paris']);
    this.#side = weeks > 2 ? { zone, week: random.int(oddWeek + 1, weeks - 1) } : undefined;
    this.stopsAt = inZone({ date: this.first, start: '14:00' }, setting.timeZone, this.#base).start;
  }

  /** Weeks count from the trip's first, and weekdays from Monday. */
  day(week: number, weekday: number): string {
    return addDays(this.first, week * 7 + weekday);
  }

  /** When work ends on a day of the trip, in minutes from midnight at home. */
  endOf(date: string): number {
    const side = this.#side;
    const zone = side && date >= this.day(side.week, 0) && date <= this.day(side.week, 4) ? side.zone : this.#base;
    return minutesOf(inZone({ date, start: this.stopsAt }, zone, this.#office.setting.timeZone).start);
  }

  /** The bookings, of which one was changed after the user had told the colleagues; and what those answered. */
  plantMail(absences: Absence[]): Reading[] {
    const [office, side, city] = [this.#office, this.#side, ZONES[this.#base]];
    const on = (week: number, weekday: number): string => longDay(this.day(week, weekday));
    const booking = (daysAgo: number, subject: string, ...says: string[]): Reading =>
      inboxThread(office, daysAgo, subject, [{ from: AIRLINE, says }]);
    const reasons = office.random.shuffle([
      'I teach at the college',
      'I take my father to dialysis',
      'I coach swimming',
    ]);
    const answers = absences.map(({ guest, weekday, from, to }, index) => ({
      from: guest,
      says: [
        'How lovely! Move whatever you need to; my calendar is up to date, for once.',
        `Well, nearly. On ${WEEKDAYS[weekday + 1]}s ${required(reasons[index], 'a reason')}, from ${shortTime(timeOf(from))} to ${shortTime(timeOf(to))} our time, and I never put that in.`,
      ],
    }));
    const news = `I will be working from ${city} from ${on(0, 0)} to ${on(this.weeks - 2, 4)}, so some of our meetings will have to move. Tell me if there is anything that I should steer clear of.`;
    return [
      booking(
        9,
        `Your flights to ${city} are booked`,
        `Out: ${on(0, -2)}, overnight to ${city}.`,
        `Home: ${on(this.weeks - 1, -1)}, from ${city}.`,
      ),
      inboxThread(office, 4, 'My weeks in Europe', [
        { from: office.setting.user, to: absences.map(({ guest }) => guest), says: [news] },
        ...answers,
      ]),
      booking(2, 'Your flight has been changed', `As you asked, you now fly home on ${on(this.weeks, -1)}.`),
      ...(side
        ? [
            booking(
              1,
              `Your flights to ${ZONES[side.zone]} are booked`,
              `Out: ${on(side.week, -1)}, from ${city} to ${ZONES[side.zone]}.`,
              `Back: ${on(side.week, 5)}, to ${city}.`,
            ),
          ]
        : []),
    ];
  }
}
