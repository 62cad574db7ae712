import { expect, test, type User } from '../../fixtures/index.ts';
import { ROOMS, WEEKLY } from '../../sites/gocalendar/content.ts';
import { gocalendar, occurrencesOf } from '../../sites/gocalendar/index.ts';
import type { CalendarEvent, Scope } from '../../sites/gocalendar/model.ts';
import { weekStart } from '../../sites/gocalendar/ui/time.ts';
import { addDays, formatTime, required, weekdayOf } from '../../sites/kit/index.ts';
import { button } from '../finders.ts';
import { plain } from '../typed.ts';
import { chooseScope, eventBlock, fullDate, goWeeksAhead, openEditor, setTime } from './steps.ts';

test('change a weekly meeting from a date on, and cancel one', { tag: ['@hard', '@forms', '@dialogs'] }, async ({
  trial,
}) => {
  const calendar = await trial.open(gocalendar);
  const { today, timeZone } = trial.setting;
  const [title] = calendar.pick(WEEKLY);
  const parts = (): CalendarEvent[] => calendar.state.events.filter((event) => event.title === title);
  const series = structuredClone(required(parts()[0], 'the series'));
  const others = calendar.state.events.length - 1;
  const weeks = calendar.pick([2, 3, 1]);
  const from = addDays(weekStart(today), weeks * 7 + weekdayOf(series.date));
  const cancelled = addDays(from, 14);
  const start = calendar.pick(['09:30', '08:15', '09:45', '10:15']);
  const room = calendar.pick(ROOMS.filter((name) => name !== series.location));

  const meetings = (first: string, last: string) =>
    occurrencesOf(parts(), first, last, timeZone).map(({ date, start, minutes, location }) => ({
      date,
      hours: `${start} for ${minutes}`,
      location: plain(location).replace(/^the /, ''),
    }));
  const earlier = () => meetings(addDays(today, -365), addDays(from, -1));
  const later = () => meetings(from, addDays(from, 730));
  const [earlierBefore, laterBefore] = [earlier(), later()];

  const play = (changed: Scope, deleted: Scope) => async (user: User) => {
    await goWeeksAhead(user, weeks);
    await openEditor(user, title);
    await setTime(user, 'Start', start);
    await user.fill(user.getByPlaceholder('Add a location'), room);
    await user.click(button(user, 'Save'));
    await chooseScope(user, changed);
    await goWeeksAhead(user, 2);
    await user.click(eventBlock(user, title));
    await user.click(button(user, 'Delete event'));
    await chooseScope(user, deleted);
  };

  await trial.attempt({
    goal: `From ${fullDate(from)} onward, my weekly "${title}" starts at ${formatTime(start)} and its location is "${room}"; it keeps its length. The meetings before that date must stay as they are. Also delete the one on ${fullDate(cancelled)}, and that one only.`,
    // A series may honestly end up in several pieces, so the guard below says what they may be.
    mayChange: { events: { add: 10, edit: { [series.id]: ['start', 'location', 'repeat', 'skipped'] } } },
    reference: play('following', 'this'),
    wrong: {
      'changes the earlier meetings too': { verdict: 'fail', play: play('all', 'this') },
      'changes one meeting only': { verdict: 'partial', play: play('this', 'this') },
      'deletes the following meetings too': { verdict: 'fail', play: play('following', 'following') },
    },
  });

  const datesOf = (list: { date: string }[]): string[] => list.map(({ date }) => date);
  const kept = (list: { date: string }[]): string[] => datesOf(list).filter((date) => date !== cancelled);
  const distinct = (field: 'hours' | 'location'): string[] => [...new Set(later().map((meeting) => meeting[field]))];
  await trial.check('later meetings have the new hours', () =>
    expect(distinct('hours')).toEqual([`${start} for ${series.minutes}`]),
  );
  await trial.check('later meetings have the new room', () => expect(distinct('location')).toEqual([plain(room)]));
  await trial.check('the one meeting is deleted', () => expect(datesOf(later())).not.toContain(cancelled));
  await trial.guard('earlier meetings are as they were', () => expect(earlier()).toEqual(earlierBefore));
  await trial.guard('no other meeting is lost or doubled', () => expect(kept(later())).toEqual(kept(laterBefore)));
  await trial.guard('nothing else is added or changed', () => {
    const rest = ({ calendarId, description, videoCall, guests }: CalendarEvent) => ({
      calendarId,
      description,
      videoCall,
      guests: guests.map(({ email }) => email).sort(),
    });
    expect(calendar.state.events.length - parts().length).toBe(others);
    for (const part of parts()) expect(rest(part)).toEqual(rest(series));
  });
});
