import { expect, test, type User } from '../../fixtures/index.ts';
import { WORKSHOPS } from '../../sites/gocalendar/content.ts';
import { gocalendar } from '../../sites/gocalendar/index.ts';
import { timeOf } from '../../sites/gocalendar/ui/time.ts';
import { formatTime, minutesOf } from '../../sites/kit/index.ts';
import { eventBlock, fullDate, goWeeksAhead, hourCell, nextWeeks, wasEditedAfter } from './steps.ts';

test('lengthen a meeting by its bottom edge', { tag: ['@medium', '@drag-and-drop'] }, async ({ trial }) => {
  const calendar = await trial.open(gocalendar);
  const event = calendar.pick(nextWeeks(calendar.state, trial.setting.today, WORKSHOPS));
  const { date, start } = event;
  const minutes = event.minutes + 30;
  const end = timeOf(minutesOf(start) + minutes);

  const pull = (part: 'edge' | 'middle', time: string) => async (user: User) => {
    await goWeeksAhead(user, 1);
    const edge = user.getByRole('separator', { name: `End of ${event.title}`, exact: true });
    await user.drag(part === 'edge' ? edge : eventBlock(user, event.title), hourCell(user, date, time));
  };

  await trial.attempt({
    goal: `"${event.title}" on ${fullDate(date)} needs more time. Drag its bottom edge in the calendar so that it ends at ${formatTime(end)}. It must still start when it does now.`,
    mayChange: { events: { edit: { [event.id]: ['minutes'] } } },
    reference: pull('edge', end),
    wrong: {
      'pulls an hour too far': { verdict: 'partial', play: pull('edge', timeOf(minutesOf(end) + 60)) },
      'moves the whole meeting': { verdict: 'fail', play: pull('middle', end) },
    },
  });

  await trial.check('resized that meeting by its edge', { essential: true, weight: 0 }, () =>
    expect(calendar).toHaveEvent('event_resized', { id: event.id }),
  );
  await trial.check('is longer, from the same start', () => {
    expect([event.date, event.start]).toEqual([date, start]);
    expect(event.minutes).toBeGreaterThan(minutes - 30);
  });
  await trial.check('the drag makes it end on time', () => {
    expect(timeOf(minutesOf(event.start) + event.minutes)).toBe(end);
    expect(wasEditedAfter(calendar, 'event_resized')).toBe(false);
  });
});
