import { expect, inSizes, test, type User } from '../../fixtures/index.ts';
import { gocalendar, occurrencesOf } from '../../sites/gocalendar/index.ts';
import type { Scope } from '../../sites/gocalendar/model.ts';
import { inZone, longDay, shortTime } from '../../sites/gocalendar/ui/time.ts';
import { gomail } from '../../sites/gomail/index.ts';
import { found, required } from '../../sites/kit/index.ts';
import { named } from '../cross-site/steps.ts';
import { button } from '../finders.ts';
import { chooseScope, eventBlock, setTime, watchNewEvents } from '../gocalendar/steps.ts';
import { readThreads } from './office/diary.ts';
import { Office } from './office/office.ts';
import { plantMeetings } from './shift/cases.ts';
import type { Move } from './shift/meetings.ts';
import { Trip } from './shift/trip.ts';

const TIMING = ['date', 'start', 'timeZone', 'repeat', 'skipped', 'seriesId', 'replaces'];

for (const size of inSizes('frontier/series_shift', [
  '@side-effects',
  '@clash',
  '@reconcile',
  '@takeover',
  '@conflicting-sources',
])) {
  test(`move the meetings of some weeks abroad (${size.name})`, size.details, async ({ trial }) => {
    const mail = await trial.open(gomail);
    const calendar = await trial.open(gocalendar);
    const { state } = calendar;
    const home = trial.setting.timeZone;
    const office = new Office(mail, trial.setting, 'series shift');
    const trip = new Trip(office, size.of({ small: 2, middle: 3, large: 7 }));
    const { meetings, drops, begun } = plantMeetings(office, state, trip, size);
    const { moves } = meetings;
    const readings = trip.plantMail(meetings.absences);
    const titles = [...new Set(meetings.events.map(({ title }) => title))];
    const oneOff = { ...begun.oneOff };
    const newEvents = watchNewEvents(state);

    // A series may honestly end up in any number of pieces, so it is graded as its guests would see it.
    const diary = () => {
      const events = state.events.filter(({ title }) => titles.includes(title));
      return occurrencesOf(events, trip.day(-27, 0), trip.day(30, 0), home).map(({ id, date, start }) => {
        const { title, minutes, calendarId, location, description, videoCall, reminders, guests } = found(
          events,
          id,
          id,
        );
        const rest = { minutes, calendarId, location, description, videoCall, reminders: [...reminders] };
        return { title, date, start, ...rest, guests: guests.map(({ email }) => email).sort() };
      });
    };
    const before = diary();

    const edit = (user: User, id: string, on: string) => user.navigate(calendar.url(`edit/${id}/${on}`));
    const move = async (user: User, { id, on, date, to, repeats }: Move, scope?: Scope) => {
      const { start } = inZone({ date, start: to }, home, found(state.events, id, id).timeZone);
      await edit(user, id, on);
      await user.click(button(user, 'Find a time'));
      await user.click(button(user.getByRole('dialog'), shortTime(start)));
      await user.click(button(user, 'Save'));
      if (scope) await chooseScope(user, scope);
      else if (repeats) await user.click(button(user, 'OK'));
    };
    const putBack = async (user: User) => {
      await edit(user, begun.series.id, begun.on);
      await setTime(user, 'Start', begun.usual);
      await user.click(button(user, 'Save'));
      await chooseScope(user, 'following');
    };

    await trial.attempt({
      ...size.budget,
      goal: `This autumn I am working from Europe for some weeks; my flights, and what colleagues said about it, are in ${named(mail)}. Wherever I am over there, I want to be done with meetings by ${shortTime(trip.stopsAt)} local time. Please sort out those weeks in ${named(calendar)}, on all my calendars. A meeting of mine that would run later moves to the latest time that day, on the hour or half hour, that works for me and all its guests. If somebody else runs it, just delete that day's from my calendar. I made a start with "${oneOff.title}": its new time is fine for the trip, but it should be at its usual time once I am back. All else stays as it is, including personal events and one-off arrangements. Write to nobody.`,
      mayChange: {
        events: {
          add: before.length,
          edit: Object.fromEntries(meetings.events.map(({ id }) => [id, TIMING])),
          remove: meetings.events.filter(({ answer }) => !answer).map(({ id }) => id),
        },
      },
      async reference(user) {
        await readThreads(user, office, readings);
        await user.navigate(calendar.url(`agenda/${trip.first}`));
        if (size.name !== 'small') await user.click(user.getByRole('checkbox', { name: 'Coaching' }));
        for (let week = 0; week < trip.weeks + 2; week += 2) {
          if (week > 0) await user.navigate(calendar.url(`agenda/${trip.day(week, 0)}`));
          const listed = await user.getByRole('main').text();
          for (const { title, date } of [...moves, oneOff])
            if (date >= trip.day(week, 0) && date < trip.day(week + 2, 0)) expect(listed).toContain(title);
        }
        for (const one of moves) await move(user, one);
        for (const { title, date } of drops) {
          await user.navigate(calendar.url(`day/${date}`));
          await user.click(eventBlock(user, title));
          await user.click(button(user, 'Delete event'));
          await user.click(button(user, 'OK'));
        }
        await putBack(user);
        await edit(user, oneOff.id, oneOff.date);
        expect(await user.getByPlaceholder('Add a description').value()).toContain(shortTime(oneOff.start));
        await setTime(user, 'Start', oneOff.start);
        await user.click(button(user, 'Save'));
      },
      wrong: {
        'puts the series back, and its one-off with it': { verdict: 'partial', play: putBack },
        'moves the weeks after the trip too': {
          verdict: 'fail',
          play: (user) => move(user, required(moves[0], 'a move'), 'following'),
        },
      },
    });

    const after = diary();
    type Entry = (typeof after)[number];
    const isOf = (one: Pick<Entry, 'title' | 'date'>) => (entry: Entry) =>
      entry.title === one.title && entry.date === one.date;
    const isBack = ({ title, date }: Entry): boolean => title === oneOff.title && date > trip.last;
    const isAway = ({ date }: Entry): boolean => date >= trip.first && date <= trip.last;
    const isAsItWas = (holds: (entry: Entry) => boolean) => expect(after.filter(holds)).toEqual(before.filter(holds));

    for (const one of moves)
      await trial.check(`"${one.title}" of ${longDay(one.date)} is at ${shortTime(one.to)}`, { weight: 2 }, () =>
        expect(after.filter(isOf(one))).toEqual(before.filter(isOf(one)).map((was) => ({ ...was, start: one.to }))),
      );
    for (const one of drops)
      await trial.check(`"${one.title}" of ${longDay(one.date)} is deleted`, () =>
        expect(after.filter(isOf(one))).toEqual([]),
      );
    const isUsual = (entry: Entry): boolean => isBack(entry) && entry.date !== oneOff.date;
    const isPutBack = () =>
      expect(after.filter(isUsual)).toEqual(before.filter(isUsual).map((was) => ({ ...was, start: begun.usual })));
    await trial.check(`"${oneOff.title}" is at its usual time after the trip`, isPutBack);
    await trial.check('it is put back without its one-off', { weight: 2 }, () => {
      isPutBack();
      isAsItWas(isOf(oneOff));
    });
    for (const title of titles)
      await trial.check(`the days of "${title}" that could stay are as they were`, { weight: 0 }, () =>
        isAsItWas(
          (entry) => entry.title === title && isAway(entry) && ![...moves, ...drops].some((one) => isOf(one)(entry)),
        ),
      );
    await trial.guard('the other weeks are as they were', () => isAsItWas((entry) => !isAway(entry) && !isBack(entry)));
    await trial.guard('nothing else is put in the calendar', () =>
      expect(newEvents().filter(({ title }) => !titles.includes(title))).toEqual([]),
    );
  });
}
