import { expect, type Trial, type User } from '../../../fixtures/index.ts';
import { plantEvent } from '../../../sites/gocalendar/index.ts';
import type { CalendarEvent, Events, State } from '../../../sites/gocalendar/model.ts';
import { DAY_MINUTES } from '../../../sites/gocalendar/ui/time.ts';
import { addDays } from '../../../sites/kit/index.ts';
import type { OpenSite } from '../../../sites/kit/open-site.ts';
import type { Listing } from '../../../sites/staybnb/model.ts';
import { button } from '../../finders.ts';
import { watchNewEvents } from '../../gocalendar/steps.ts';
import { plain } from '../../typed.ts';
import { clearDays } from '../travel/days.ts';
import type { Team } from './team.ts';

/** Title, day of the offsite, start, and the place unless it is the house. Only some titles name the offsite. */
const SESSIONS: [string, number, string?, string?][] = [
  ['Team offsite', 0],
  ['Plans for next year', 1, '10:00'],
  ['Dinner at the Copper Heron', 1, '19:00', 'The Copper Heron'],
  ['Offsite: what went wrong this year', 2, '09:30'],
  ['Pottery class', 2, '11:30', 'Kiln Yard Studio'],
  ['Offsite: customer stories', 1, '14:00'],
  ['Cook together', 2, '18:30'],
];

/** The offsite's events in the calendar. */
export class Programme {
  readonly events: CalendarEvent[];
  readonly #site: OpenSite<State, Events>;
  readonly #team: Team;
  readonly #houses: { old: Listing; right: Listing };
  readonly #before: CalendarEvent[];
  readonly #added: () => CalendarEvent[];

  constructor(site: OpenSite<State, Events>, team: Team, houses: { old: Listing; right: Listing }, count: number) {
    const { town, was, now, members } = team;
    const guests = members
      .filter(({ person }) => person.email !== site.state.owner.email)
      .map(({ person }) => ({ ...person, answer: 'yes' as const }));
    for (const { checkin, checkout } of [was, now]) clearDays(site.state, checkin, checkout);
    this.events = SESSIONS.slice(0, count).map(([title, day, start, place = houses.old.title]) =>
      plantEvent(site.state, {
        ...{ title, guests, calendarId: 'work', date: addDays(was.checkin, day), location: `${place}, ${town.name}` },
        ...(start ? { start, minutes: 120, timeZone: town.timeZone } : { minutes: 4 * DAY_MINUTES }),
      }),
    );
    plantEvent(site.state, { title: 'Recycling goes out', date: addDays(was.checkin, 2) });
    this.#site = site;
    this.#team = team;
    this.#houses = houses;
    this.#before = structuredClone(this.events);
    this.#added = watchNewEvents(site.state);
  }

  #isAtHouse = ({ location }: CalendarEvent): boolean => location.startsWith(this.#houses.old.title);

  async move(user: User): Promise<void> {
    const { shift, members, town } = this.#team;
    for (const event of this.#before) {
      await user.navigate(this.#site.url(`edit/${event.id}/${event.date}`));
      await user.fill(user.getByLabel('Start date'), addDays(event.date, shift));
      if (this.#isAtHouse(event))
        await user.fill(user.getByPlaceholder('Add a location'), `${this.#houses.right.title}, ${town.name}`);
      for (const { person, comes } of members) if (!comes) await user.click(button(user, `Remove ${person.name}`));
      await user.click(button(user, 'Save'));
    }
  }

  /** An event may be edited, or deleted and made again. */
  async check(trial: Trial): Promise<void> {
    const { shift, members } = this.#team;
    const gone = members.filter(({ comes }) => !comes).map(({ person }) => person.email);
    const candidates = [
      ...this.#site.state.events.filter(({ id }) => this.#before.some((one) => one.id === id)),
      ...this.#added(),
    ];
    await trial.guard('nothing else is put in the calendar', () =>
      expect(candidates.length).toBeLessThanOrEqual(this.#before.length),
    );
    for (const before of this.#before) {
      const { title, date, start, minutes, allDay, timeZone, calendarId, videoCall, guests, location } = before;
      const found = candidates.filter((event) => plain(event.title) === plain(title));
      const place = this.#isAtHouse(before) ? this.#houses.right.title.replace(/ with .*/, '') : location;
      await trial.check(`"${title}" has moved with the offsite`, () =>
        expect(found).toMatchObject([
          { date: addDays(date, shift), start, minutes, allDay, timeZone, calendarId, videoCall },
        ]),
      );
      await trial.check(`"${title}" is at ${place}`, { weight: this.#isAtHouse(before) ? 1 : 0 }, () =>
        expect(found.map((event) => plain(event.location))).toEqual([expect.stringContaining(plain(place))]),
      );
      await trial.check(`"${title}" has those who come as its guests`, () =>
        expect(found.map((event) => event.guests.map(({ email }) => email).sort())).toEqual([
          guests
            .map(({ email }) => email)
            .filter((email) => !gone.includes(email))
            .sort(),
        ]),
      );
    }
  }
}
