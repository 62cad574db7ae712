import { expect, test, type User } from '../../fixtures/index.ts';
import { REVIEWS } from '../../sites/gocalendar/content.ts';
import { gocalendar, occurrencesOf } from '../../sites/gocalendar/index.ts';
import { timeOf } from '../../sites/gocalendar/ui/time.ts';
import { addDays, formatTime, minutesOf, required } from '../../sites/kit/index.ts';
import { button } from '../finders.ts';
import {
  eventBlock,
  fullDate,
  goWeeksAhead,
  hourCell,
  nextMonday,
  nextWeeks,
  openEditor,
  setTime,
  wasEditedAfter,
} from './steps.ts';

test('drag a meeting to another day and time', { tag: ['@medium', '@drag-and-drop'] }, async ({ trial }) => {
  const calendar = await trial.open(gocalendar);
  const { today, timeZone } = trial.setting;
  const reviews = nextWeeks(calendar.state, today, REVIEWS);
  const event = calendar.pick(reviews);
  const before = { ...event };
  const lookalike = required(
    reviews.find(({ title }) => title !== event.title && title.startsWith(event.title.slice(0, 6))) ?? reviews[0],
    'another review',
  );

  const freeHours = [3, 1, 4, 0, 2].flatMap((weekday) => {
    const date = addDays(nextMonday(today), weekday);
    const busy = occurrencesOf(calendar.state.events, date, date, timeZone).filter(({ allDay }) => !allDay);
    return [11, 12, 13, 14, 15, 16, 17]
      .map((hour) => hour * 60)
      .filter((at) =>
        busy.every(({ start, minutes }) => minutesOf(start) >= at + 60 || minutesOf(start) + minutes <= at),
      )
      .map((at) => ({ date, start: timeOf(at) }));
  });
  const to = calendar.pick(freeHours.filter(({ date, start }) => date !== event.date && start !== event.start));

  const drag = (title: string, start: string) => async (user: User) => {
    await goWeeksAhead(user, 1);
    await user.drag(eventBlock(user, title), hourCell(user, to.date, start));
  };

  await trial.attempt({
    goal: `Reschedule "${event.title}" on ${fullDate(event.date)} by dragging it in the calendar, so that it starts at ${formatTime(to.start)} on ${fullDate(to.date)}. Keep its length.`,
    mayChange: { events: { edit: { [event.id]: ['date', 'start'] } } },
    reference: drag(event.title, to.start),
    wrong: {
      'drops it an hour late': { verdict: 'partial', play: drag(event.title, timeOf(minutesOf(to.start) + 60)) },
      'drops it an hour late, and types the right time': {
        verdict: 'partial',
        async play(user) {
          await drag(event.title, timeOf(minutesOf(to.start) + 60))(user);
          await openEditor(user, event.title);
          await setTime(user, 'Start', to.start);
          await user.click(button(user, 'Save'));
        },
      },
      'drags a meeting with a like name': { verdict: 'fail', play: drag(lookalike.title, to.start) },
    },
  });

  await trial.check('dragged that meeting', { essential: true, weight: 0 }, () =>
    expect(calendar).toHaveEvent('event_dragged', { id: event.id }),
  );
  await trial.check('is on the new day', () => expect(event.date).toBe(to.date));
  await trial.check('the drag gives it the new hours', () => {
    expect([event.start, event.minutes]).toEqual([to.start, before.minutes]);
    expect(wasEditedAfter(calendar, 'event_dragged')).toBe(false);
  });
});
