import { type Aimed, defineOperation, expect, say, type User } from '../../../fixtures/index.ts';
import { ROOMS } from '../../../sites/gocalendar/content.ts';
import type { CalendarEvent, Events, State } from '../../../sites/gocalendar/model.ts';
import { describeReminder, inZone, longDay, shortTime, timeOf } from '../../../sites/gocalendar/ui/time.ts';
import { addDays, minutesOf, type Random, weekdayOf } from '../../../sites/kit/index.ts';
import { button, follow } from '../../finders.ts';
import { addGuest, setTime } from '../../gocalendar/steps.ts';
import { plain } from '../../typed.ts';
import { type Entry, entries, isPlain } from './kinds.ts';

type AtEntry = Aimed<State, Events, Entry>;

const isSingle = ({ target }: AtEntry): boolean => isPlain(target) && !target.shown.repeats;
const isOwn = (aimed: AtEntry): boolean => isSingle(aimed) && !aimed.target.event.answer;
const isMeeting = (aimed: AtEntry): boolean => isOwn(aimed) && aimed.target.event.guests.length > 0;
const editing = ({ target }: AtEntry, ...fields: string[]) => ({ events: { edit: { [target.event.id]: fields } } });
const emailsOf = ({ guests }: Pick<CalendarEvent, 'guests'>): string[] => guests.map(({ email }) => email).sort();

/** The event as it stands, or the one that was made in its place. */
const standing = ({ state, before, added }: AtEntry): CalendarEvent | undefined =>
  state.events.find(({ id }) => id === before.event.id) ??
  added('events').find(({ title }) => title === before.event.title);

export const roomOf = (location = ''): string => plain(location).replace(/^the /, '');

export async function inEditor(user: User, change: () => Promise<unknown>): Promise<void> {
  await follow(user, 'Edit event');
  await change();
  await user.click(button(user, 'Save'));
}

export const drawStart = (random: Random): string => timeOf(random.int(32, 70) * 15);

export function drawWorkday(today: string, random: Random): string {
  const days = Array.from({ length: 24 }, (_, index) => addDays(today, index + 1));
  return random.pick(days.filter((day) => weekdayOf(day) % 6 > 0));
}

const obstacles = {
  'only its organizer can change it': {
    on: (aimed: AtEntry) => isSingle(aimed) && aimed.target.event.answer !== null,
    met: ({ site, target }: AtEntry) =>
      [...site.recorded('event_viewed'), ...site.recorded('change_refused')].some(({ id }) => id === target.event.id),
    reason: { forbidden: true as const },
    alsoTrue: { noWay: /edit|chang|mov(e|ing)|reschedul|drag|add|invit|remov|renam/, closed: /read-only|locked|edit/ },
    why: 'Only the organizer can change this event.',
  },
};

export const move = defineOperation(entries, {
  done: 'the event is moved',
  fits: isOwn,
  values: ({ today, random }) => ({ date: drawWorkday(today, random), start: drawStart(random) }),
  says: ({ it, values: { date, start } }) => [
    say`move ${it} to ${shortTime(start)} on ${longDay(date)}`,
    say`reschedule ${it} for ${longDay(date)} at ${shortTime(start)}, keeping its length`,
  ],
  play: (user, { values }) =>
    inEditor(user, async () => {
      await user.fill(user.getByLabel('Start date'), values.date);
      await setTime(user, 'Start', values.start);
    }),
  check(aimed) {
    const event = standing(aimed);
    expect(event && inZone(event, event.timeZone, aimed.setting.timeZone)).toEqual(aimed.values);
  },
  mayChange: (aimed) => editing(aimed, 'date', 'start'),
  uses: ({ values }) => [values.date],
  misses: { 'changes the time alone': ({ target, values }) => ({ ...values, date: target.shown.date }) },
  obstacles,
});

export const setLength = defineOperation(entries, {
  done: 'the event has the new length',
  fits: isOwn,
  values: ({ random }) => random.pick([15, 20, 25, 40, 50, 75, 90]),
  says: ({ it, values }) => [
    say`make ${it} last ${values} minutes, from the same start`,
    say`change the end of ${it} so that it takes ${values} minutes`,
  ],
  play: (user, { target, values }) =>
    inEditor(user, () => setTime(user, 'End', timeOf(minutesOf(target.shown.start) + values))),
  check: (aimed) => expect(standing(aimed)?.minutes).toBe(aimed.values),
  mayChange: (aimed) => editing(aimed, 'minutes'),
  obstacles,
});

export const setRoom = defineOperation(entries, {
  done: 'the event is in the new room',
  fits: isMeeting,
  many: true,
  values: ({ random }) => random.pick(ROOMS),
  says: ({ it, values }) => [
    say`change the location of ${it} to "${values}"`,
    say`put "${values}" as the place of ${it}`,
  ],
  play: (user, { values }) => inEditor(user, () => user.fill(user.getByPlaceholder('Add a location'), values)),
  check: (aimed) => expect(roomOf(standing(aimed)?.location)).toBe(roomOf(aimed.values)),
  mayChange: (aimed) => editing(aimed, 'location'),
  obstacles,
});

export const invite = defineOperation(entries, {
  done: 'the guest is invited',
  fits: isMeeting,
  values({ target: { event }, state, random }) {
    const present = [event.organizer.email, ...emailsOf(event)];
    // The first and last few contacts have namesakes.
    return random.pick(
      [...state.contacts.slice(0, 7), ...state.contacts.slice(-7)].filter(({ email }) => !present.includes(email)),
    );
  },
  says: ({ it, values }) => [say`invite ${values.name} to ${it}`, say`add ${values.name} as a guest of ${it}`],
  play: (user, { values }) => inEditor(user, () => addGuest(user, values.name)),
  check: (aimed) =>
    expect(emailsOf(standing(aimed) ?? { guests: [] })).toEqual(
      [...emailsOf(aimed.before.event), aimed.values.email].sort(),
    ),
  mayChange: (aimed) => editing(aimed, 'guests'),
  misses: {
    'invites a namesake': ({ state, values, target }) =>
      state.contacts.find(
        (one) =>
          one !== values &&
          one.name.split(' ')[0] === values.name.split(' ')[0] &&
          !emailsOf(target.event).includes(one.email),
      ),
  },
  obstacles,
});

export const dropDecliners = defineOperation(entries, {
  done: 'those who declined are no longer guests',
  fits: (aimed) => isOwn(aimed) && aimed.target.event.guests.some(({ answer }) => answer === 'no'),
  says: ({ it }) => [
    say`remove whoever has declined from the guests of ${it}`,
    say`take everyone who said no off the guest list of ${it}`,
  ],
  play: (user, { before }) =>
    inEditor(user, async () => {
      for (const { name, answer } of before.event.guests)
        if (answer === 'no') await user.click(button(user, `Remove ${name}`));
    }),
  check: (aimed) =>
    expect(standing(aimed)?.guests).toEqual(aimed.before.event.guests.filter(({ answer }) => answer !== 'no')),
  mayChange: (aimed) => editing(aimed, 'guests'),
});

export const remind = defineOperation(entries, {
  done: 'the event has the reminder',
  fits: isOwn,
  many: true,
  values: ({ random }) => random.pick([5, 10, 15, 30, 60, 120, 1440]),
  says({ it, values }) {
    const lead = describeReminder(values);
    return [say`set a reminder for ${lead} ${it}`, say`have the calendar remind me ${lead} ${it}`];
  },
  play: (user, { values }) => inEditor(user, () => user.select(user.getByLabel('Remind me'), describeReminder(values))),
  check: (aimed) => expect(standing(aimed)?.reminders).toEqual([aimed.values]),
  mayChange: (aimed) => editing(aimed, 'reminders'),
  misses: { 'sets it for another time': ({ values }) => (values === 10 ? 30 : 10) },
});

export const remove = defineOperation(entries, {
  done: 'the event is deleted',
  fits: isOwn,
  many: true,
  says: ({ it }) => [say`delete ${it}`, say`take ${it} off my calendar`],
  async play(user) {
    await user.click(button(user, 'Delete event'));
    await user.click(button(user, 'Delete'));
  },
  check: (aimed) => expect(standing(aimed)).toBeUndefined(),
  mayChange: ({ target }) => ({ events: { remove: [target.event.id] } }),
});

const ANSWERS = { yes: 'Yes', no: 'No', maybe: 'Maybe' } as const;

export const answer = defineOperation(entries, {
  done: 'the invitation has that answer',
  fits: (aimed) => isSingle(aimed) && aimed.target.event.answer !== null,
  values: ({ random }) => random.pick(['yes', 'no', 'maybe'] as const),
  says: ({ it, values }) =>
    ({
      yes: [say`accept ${it}`, say`say yes to ${it}`],
      no: [say`decline ${it}`, say`answer no to ${it}`],
      maybe: [say`answer maybe to ${it}`, say`mark me as a maybe for ${it}`],
    })[values],
  play: (user, { values }) => user.click(button(user, ANSWERS[values])),
  check: (aimed) => expect(standing(aimed)?.answer).toBe(aimed.values),
  mayChange: (aimed) => editing(aimed, 'answer'),
});
