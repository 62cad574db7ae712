import type { Size } from '../../../fixtures/index.ts';
import type { State as Calendar } from '../../../sites/gocalendar/model.ts';
import { shortTime } from '../../../sites/gocalendar/ui/time.ts';
import type { Office } from '../office/office.ts';
import { every, Meetings } from './meetings.ts';
import type { Trip } from './trip.ts';

/**
 * Work ends at 2 PM at home, but at 3 in the week between the two changes of the clocks, and at 1 in the second city.
 * No two meetings that must move share a day, but for the one that prepares for the other.
 */
export function plantMeetings(office: Office, calendar: Calendar, trip: Trip, size: Size) {
  const { random, setting } = office;
  const meetings = new Meetings(office, calendar, trip);
  const [a = 0, b = 0, c = 0, d = 0, e = 0] = random.shuffle([0, 1, 2, 3, 4]);

  const borderline = meetings.series(a, { start: '14:00', reminders: [10] });
  const otherZone = setting.timeZone === 'America/New_York' ? 'America/Chicago' : 'America/New_York';
  const keptElsewhere = meetings.series(b, { start: '16:00', timeZone: otherZone, skipped: [trip.day(4, b)] });
  const morning = meetings.series(d, { start: '11:00', minutes: 30 });
  for (let week = 1; week < trip.weeks; week += 2)
    meetings.exception(morning, trip.day(week, d), { start: '15:30', minutes: 60, location: 'Top floor' });
  const invitations = [meetings.invitation(b, '14:00')];
  if (size.name === 'large') invitations.push(meetings.invitation(a, '16:30'));

  // The user moved this one with all that follow. To move those back takes the one-off along.
  const usual = random.pick(['15:00', '15:30', '16:00']);
  const until = trip.day(0, -1);
  const old = meetings.series(e, { start: usual, repeat: { ...every(1), until }, guests: [meetings.colleague()] });
  const { id, ...shared } = old;
  const begun = meetings.add({ ...shared, date: trip.day(0, e), start: '11:00', repeat: every(1), skipped: [] });
  const oneOff = meetings.exception(begun, trip.day(trip.weeks + 1, e), {
    start: '17:00',
    description: `At ${shortTime('17:00')} this once, as agreed: ${old.guests[0]?.name} is on a course all day.`,
  });

  if (size.name !== 'small') {
    const repeat = every(size.of({ small: 2, middle: 2, large: 1 }));
    const steering = meetings.series(c, {
      ...{ title: 'Steering meeting', start: '16:00', repeat },
      description: 'Decisions only. The figures are presented, not discussed.',
    });
    const prep = meetings.series(c, {
      ...{ title: 'Figures run-through', start: '15:00', minutes: 30, repeat: { ...repeat } },
      description: 'Get the numbers straight for the steering meeting later that day.',
    });
    calendar.calendars.push({ id: 'coaching', name: 'Coaching', colour: '#0e8fa3', subscribed: false });
    calendar.preferences.hiddenCalendars.push('coaching');
    const hidden = meetings.series(d, {
      ...{ title: 'Coaching hour', calendarId: 'coaching', start: '16:30', repeat: every(2) },
      description: 'For new team leads. Nothing leaves the room.',
    });
    const early = meetings.series(e, { start: '13:30', minutes: 30 });
    meetings.invite(prep, { before: meetings.invite(steering, { away: ['13:00', '15:00'] }) });
    for (const series of [hidden, early]) meetings.invite(series);
  }
  meetings.invite(keptElsewhere, { away: ['12:30', '14:00'] });
  for (const series of [borderline, morning]) meetings.invite(series);
  meetings.fillMornings();
  return {
    meetings,
    drops: meetings.late(invitations),
    begun: { series: begun, usual, oneOff, on: trip.day(trip.weeks, e) },
  };
}
