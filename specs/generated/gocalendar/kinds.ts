import { defineKind, expect, say, type User, type World } from '../../../fixtures/index.ts';
import { gocalendar, occurrencesOf } from '../../../sites/gocalendar/index.ts';
import type { CalendarEvent, Events, Occurrence, State } from '../../../sites/gocalendar/model.ts';
import { hoursOf, lastDayOf, longDay, shortTime } from '../../../sites/gocalendar/ui/time.ts';
import { remembered } from '../../../sites/kit/common/remembered.ts';
import { addDays, daysBetween, formatDay, monthStart, required } from '../../../sites/kit/index.ts';
import { button } from '../../finders.ts';
import { mailed } from '../mailed.ts';

export type Diary = World<State, Events>;

/** One showing of an event, so that a day's description takes in what repeats. */
export interface Entry {
  id: string;
  event: CalendarEvent;
  shown: Occurrence;
}

const dayName = remembered(longDay);

function entriesOf({ state, today, setting }: Diary): Entry[] {
  const byId = new Map(state.events.map((event) => [event.id, event]));
  return occurrencesOf(state.events, addDays(today, 1), addDays(today, 27), setting.timeZone).map((shown) => ({
    id: `${shown.id} ${shown.on}`,
    event: required(byId.get(shown.id), 'an event'),
    shown,
  }));
}

/** Whether a hidden, declined or all-day entry counts is open to doubt, so none is ever the one that is meant. */
export const isPlain = ({ shown }: Entry): boolean =>
  shown.calendarId !== 'family' && shown.answer !== 'no' && !shown.allDay;

export async function openEntry(user: User, today: string, shown: Occurrence): Promise<void> {
  for (let month = monthStart(today); month < monthStart(shown.date); month = monthStart(month, 1))
    await user.click(button(user, 'Later month'));
  await user.click(button(user, formatDay(shown.date, { month: 'long', day: 'numeric' })));
  await user.click(
    user.getByRole('button', { name: `${shown.title}, ${longDay(shown.date)}, ${hoursOf(shown)}` }).first(),
  );
}

export const entries = defineKind(gocalendar, {
  noun: 'event',
  pronoun: 'that event',
  all: entriesOf,
  name: ({ shown }) => [say`"${shown.title}" on ${longDay(shown.date)}`],
  open: (user, { target, today }) => openEntry(user, today, target.shown),
  seen: ({ target, site }) => expect(site).toHaveEvent('event_viewed', { id: target.event.id }),
  properties: {
    calendar: {
      of: ({ event }, { state }) => state.calendars.find(({ id }) => id === event.calendarId)?.name,
      says: (one, name) => [say`${name} ${one}`],
    },
    time: { of: ({ shown }) => !shown.allDay && shortTime(shown.start), says: (one, time) => [say`${time} ${one}`] },
    person: {
      of: ({ event }) => [...(event.answer ? [event.organizer] : []), ...event.guests].map(({ name }) => name),
      says: (one, name) => [say`${one} with ${name}`],
    },
    room: {
      of: ({ event }) => event.location.endsWith(' room') && event.location,
      says: (one, room) => [say`${one} in the ${room}`],
    },
    day: {
      of: ({ shown }) =>
        Array.from({ length: daysBetween(shown.date, lastDayOf(shown)) + 1 }, (_, days) =>
          dayName(addDays(shown.date, days)),
        ),
      says: (one, day) => [say`${one} on ${day}`],
      always: true,
    },
  },
  orderings: {
    start: {
      of: ({ shown }) => (shown.allDay ? undefined : shown.start),
      least: (one) => [say`my first ${one} (all-day ones aside)`],
      most: (one) => [say`my last ${one} (all-day ones aside)`],
    },
  },
  conditions: {
    answer({ it, target, random }) {
      if (target.event.guests.length === 0) return undefined;
      const { name, answer } = random.pick(target.event.guests);
      return {
        says: [say`${name} has said yes to ${it}`, say`${name} is marked as going to ${it}`],
        holds: answer === 'yes',
      };
    },
    video: ({ it, target }) => ({ says: [say`${it} has a video call link`], holds: target.event.videoCall }),
  },
});

/** The user's own events that repeat every week or two. */
export const series = defineKind(gocalendar, {
  noun: 'repeating event',
  all: ({ state }) =>
    state.events.filter(
      ({ repeat, answer, calendarId }) => repeat?.unit === 'week' && !answer && calendarId !== 'family',
    ),
  name: ({ title }) => [say`my repeating event "${title}"`, say`the "${title}" series`],
  open: (user, world) => openEntry(user, world.today, required(coming(world, world.target)[0], 'an occurrence')),
  seen: ({ target, site }) => expect(site).toHaveEvent('event_viewed', { id: target.id }),
});

export const coming = ({ today, setting }: Diary, event: CalendarEvent): Occurrence[] =>
  occurrencesOf([event], addDays(today, 1), addDays(today, 49), setting.timeZone);

export const mailedEntry = mailed(entries, {
  subject: 'That meeting',
  tells: (name) => `The one that I was asking you about is ${name}. You should have it in your calendar.`,
  says: (sender) => [
    say`the meeting that ${sender} emailed me about`,
    say`the event that ${sender} asked about by email`,
  ],
});
