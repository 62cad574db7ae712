import { defineCreation, expect, say, type User } from '../../../fixtures/index.ts';
import { availabilityOf } from '../../../sites/gocalendar/availability.ts';
import { gocalendar, occurrencesOf } from '../../../sites/gocalendar/index.ts';
import type { Contact } from '../../../sites/gocalendar/model.ts';
import { longDay, placeInMonth, shortTime, weekInMonth } from '../../../sites/gocalendar/ui/time.ts';
import { addDays, monthStart, type Random, WEEKDAYS, weekdayOf } from '../../../sites/kit/index.ts';
import { button } from '../../finders.ts';
import { addGuest, draftEvent } from '../../gocalendar/steps.ts';
import { plain } from '../../typed.ts';
import { drawStart, drawWorkday } from './editing.ts';
import type { Diary } from './kinds.ts';

const TITLES = {
  Personal: ['Guitar practice', 'Spanish lesson', 'Swim', 'Call the bank', 'Volunteering', 'Stretching class'],
  Work: ['Inbox sweep', 'Metrics check', 'Tooling catch-up', 'Proposal writing', 'Onboarding chat', 'Backlog tidy'],
};

interface Plan {
  title: string;
  calendar: keyof typeof TITLES;
  date: string;
  start: string;
  minutes: number;
  videoCall: boolean;
}

function drawPlan(today: string, random: Random, calendar = random.pick<Plan['calendar']>(['Personal', 'Work'])): Plan {
  const [date, start] = [drawWorkday(today, random), drawStart(random)];
  const minutes = random.pick([30, 45, 90]);
  return { title: random.pick(TITLES[calendar]), calendar, date, start, minutes, videoCall: random.chance(0.4) };
}

const described = ({ title, calendar, minutes, videoCall }: Plan) =>
  say`"${title}" (${minutes} minutes, ${videoCall ? say`with a` : say`no`} video call) on my ${calendar} calendar`;

async function create(user: User, plan: Plan, more: () => Promise<unknown>): Promise<void> {
  await draftEvent(user, { ...plan, guests: [] });
  await user.click(button(user, 'More options'));
  if (plan.videoCall) await user.click(user.getByLabel('Add a video call'));
  await more();
  await user.click(button(user, 'Save'));
}

/** Whatever was added under that title takes place on exactly these days. */
function expectEvent({ added, setting, today }: Diary, plan: Plan, days: string[], guests: Contact[] = []): void {
  const events = added('events').filter(({ title }) => plain(title) === plain(plan.title));
  const shown = occurrencesOf(events, addDays(today, -7), addDays(today, 730), setting.timeZone);
  expect(shown.slice(0, days.length + 1).map(({ date, start, minutes }) => ({ date, start, minutes }))).toEqual(
    days.map((date) => ({ date, start: plan.start, minutes: plan.minutes })),
  );
  for (const event of events) {
    expect(event).toMatchObject({ calendarId: plan.calendar.toLowerCase(), videoCall: plan.videoCall, location: '' });
    expect(event.guests.map(({ email }) => email).sort()).toEqual(guests.map(({ email }) => email).sort());
  }
}

const ONE_EVENT = { events: { add: 1 } };

export const addWeekly = defineCreation(gocalendar, {
  done: 'the weekly event is added',
  values({ today, random }) {
    const plan = drawPlan(today, random);
    const second = random.pick([1, 2, 3, 4, 5]);
    return { ...plan, weekdays: [...new Set([weekdayOf(plan.date), second])].sort(), count: random.int(4, 12) };
  },
  says({ values }) {
    const days = values.weekdays.map((day) => WEEKDAYS[day]).join(' and ');
    const [what, first, time] = [described(values), longDay(values.date), shortTime(values.start)];
    return [
      say`put ${what} as one repeating event: every ${days} at ${time}, from ${first}, ${values.count} times in all`,
      say`set up a series ${what}, at ${time} every ${days}, starting on ${first} and ending after ${values.count} sessions`,
    ];
  },
  play: (user, { values }) =>
    create(user, values, async () => {
      await user.select(user.getByLabel('Repeat', { exact: true }), 'Weekly');
      for (const day of values.weekdays)
        if (day !== weekdayOf(values.date)) await user.click(button(user, WEEKDAYS[day] ?? ''));
      await user.fill(user.getByLabel('or after'), String(values.count));
    }),
  check({ values, ...world }) {
    const days = Array.from({ length: 7 * values.count }, (_, index) => addDays(values.date, index));
    expectEvent(world, values, days.filter((day) => values.weekdays.includes(weekdayOf(day))).slice(0, values.count));
  },
  mayChange: () => ONE_EVENT,
  uses: ({ values }) => [values.title, values.date],
  misses: { 'has one session too many': ({ values }) => ({ ...values, count: values.count + 1 }) },
});

export const addMonthly = defineCreation(gocalendar, {
  done: 'the monthly event is added',
  values({ today, random }) {
    const plan = drawPlan(today, random);
    return weekInMonth(plan.date) < 4 ? { ...plan, count: random.int(3, 9), isByDate: false } : undefined;
  },
  says({ values }) {
    const [what, first, time] = [described(values), longDay(values.date), shortTime(values.start)];
    const place = placeInMonth('nth', values.date);
    return [
      say`put ${what} as one repeating event: at ${time} ${place} of each month, from ${first}, ${values.count} times in all`,
      say`set up a series ${what}, ${place} of every month at ${time}, starting on ${first} and ending after ${values.count} sessions`,
    ];
  },
  play: (user, { values }) =>
    create(user, values, async () => {
      await user.select(user.getByLabel('Repeat', { exact: true }), 'Monthly');
      if (!values.isByDate) await user.select(user.getByLabel('Place in the month'), placeInMonth('nth', values.date));
      await user.fill(user.getByLabel('or after'), String(values.count));
    }),
  check({ values, ...world }) {
    const days = Array.from({ length: values.count }, (_, months) => {
      const first = monthStart(values.date, months);
      return addDays(first, ((weekdayOf(values.date) - weekdayOf(first) + 7) % 7) + 7 * weekInMonth(values.date));
    });
    expectEvent(world, values, days);
  },
  mayChange: () => ONE_EVENT,
  uses: ({ values }) => [values.title, values.date],
  misses: { 'repeats it by its date': ({ values }) => ({ ...values, isByDate: true }) },
});

export const addEvent = defineCreation(gocalendar, {
  done: 'the event is added',
  values: ({ today, random }) => drawPlan(today, random),
  says: ({ values }) => [
    say`put ${described(values)} for ${shortTime(values.start)} on ${longDay(values.date)}`,
    say`book ${described(values)} for ${longDay(values.date)}, starting at ${shortTime(values.start)}`,
  ],
  play: (user, { values }) => create(user, values, async () => undefined),
  check: ({ values, ...world }) => expectEvent(world, values, [values.date]),
  mayChange: () => ONE_EVENT,
  uses: ({ values }) => [values.title, values.date],
  misses: { 'keeps the default hour': ({ values }) => ({ ...values, minutes: 60 }) },
});

export const findTime = defineCreation(gocalendar, {
  done: 'the meeting is at the time that suits everyone',
  values({ state, setting, today, random }) {
    const plan = drawPlan(today, random, 'Work');
    const guests = random.sample(state.contacts, random.int(1, 3));
    const end = random.pick(['earliest', 'latest'] as const);
    const startFor = (people: Contact[]): string | undefined => {
      const wanted = {
        day: plan.date,
        zone: setting.timeZone,
        minutes: plan.minutes,
        guests: people.map(({ email }) => email),
      };
      return availabilityOf(state, setting.seed, wanted).free.at(end === 'earliest' ? 0 : -1);
    };
    const [start, alone] = [startFor(guests), startFor([])];
    // The user's own calendar is never enough to tell.
    return start && alone && start !== alone ? { ...plan, start, guests, end, alone, looks: true } : undefined;
  },
  says({ values }) {
    const names = new Intl.ListFormat('en').format(values.guests.map(({ name }) => name));
    const end = values.end === 'earliest' ? say`earliest` : say`latest`;
    return [
      say`schedule ${described(values)} with ${names} on ${longDay(values.date)}, at the ${end} time that "Find a time" offers for all of us`,
      say`invite ${names} to a new event ${described(values)} on ${longDay(values.date)}, at the ${end} start that "Find a time" shows as free for everyone`,
      say`use "Find a time" to get the ${end} start on ${longDay(values.date)} that suits ${names} as well as me, and book ${described(values)} then, with them as guests`,
    ];
  },
  play: (user, { values }) =>
    create(user, { ...values, start: values.alone }, async () => {
      for (const { name } of values.guests) await addGuest(user, name);
      if (!values.looks) return;
      await user.click(button(user, 'Find a time'));
      const offered = user.getByRole('dialog').getByRole('button', { name: /[AP]M$/ });
      await user.click(values.end === 'earliest' ? offered.first() : offered.last());
    }),
  check: ({ values, ...world }) => expectEvent(world, values, [values.date], values.guests),
  mayChange: () => ONE_EVENT,
  uses: ({ values }) => [values.title, values.date],
  misses: { "goes by the user's calendar alone": ({ values }) => ({ ...values, looks: false }) },
});
