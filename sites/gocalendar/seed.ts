import { addDays, people, type Random, required, type SeedContext } from '../kit/index.ts';
import * as content from './content.ts';
import type { Answer, Contact, Repeat, State } from './model.ts';
import { type EventPlan, plantEvent } from './plant.ts';
import { seedHistory } from './seed-history.ts';
import { DAY_MINUTES, inZone, timeOf, weekStart } from './ui/time.ts';

const GUEST_ANSWERS: readonly Answer[] = ['yes', 'yes', 'yes', 'maybe', 'no', 'pending'];
const OWN_ANSWERS: readonly Answer[] = ['yes', 'yes', 'maybe', 'no'];
const HOURS = [11, 12, 13, 14, 15, 16, 17];

interface Loom {
  random: Random;
  state: State;
  /** Weeks count from this one, and weekdays from Sunday. */
  day(week: number, weekday: number): string;
  add(plan: EventPlan): void;
  /** A work meeting with a room and guests: the user's own, or with an `answer`, a colleague's. */
  meet(topic: readonly [string, string] | undefined, plan: Omit<EventPlan, 'title'>): void;
}

/** Series and visits keep out of 11 AM to 6 PM, where single events take an hour slot each: nothing clashes by chance. */
export function seed(context: SeedContext): State {
  const { random, today, timeZone, user } = context;
  const state: State = {
    owner: { name: user.name, email: user.email, timeZone },
    calendars: content.CALENDARS.map((calendar) => ({ ...calendar })),
    // The list runs past the kit's first names, so that the first few contacts each have a namesake.
    contacts: people(random, 40)
      .filter(({ email }) => email !== user.email)
      .map(({ name, email }) => ({ name, email, role: random.pick(content.ROLES) })),
    events: [],
    preferences: { timeZone, secondZone: null, hiddenCalendars: ['family'] },
    lastChange: { number: 0, related: [], addedIds: [] },
  };
  const sunday = weekStart(today);
  const loom: Loom = {
    random,
    state,
    day: (week, weekday) => addDays(sunday, week * 7 + weekday),
    add: (plan) => void plantEvent(state, plan),
    meet(topic, plan) {
      const [title, description] = required(topic, 'a topic');
      const [host, ...others]: Contact[] = random.sample(state.contacts, random.int(3, 6));
      plantEvent(state, {
        title,
        description,
        calendarId: 'work',
        location: random.pick(content.ROOMS),
        videoCall: random.chance(0.3),
        guests: others.map((guest) => ({ ...guest, answer: random.pick(GUEST_ANSWERS) })),
        organizer: plan.answer ? host : undefined,
        ...plan,
      });
    },
  };
  addSeries(loom);
  addVisits(loom);
  addNextWeek(loom);
  for (let week = -4; week <= 7; week++) addOrdinaryWeek(loom, week);
  seedHistory(state, context);
  return state;
}

function every(count: number, unit: Repeat['unit'], weekdays: number[] = []): Repeat {
  return { unit, every: count, weekdays, until: null };
}

function addSeries({ random, state, day, add, meet }: Loom): void {
  meet(['Stand-up', 'Yesterday, today, and what is in the way.'], {
    date: day(-8, 1),
    start: '09:00',
    minutes: 30,
    answer: 'yes',
    repeat: every(1, 'week', [1, 2, 3, 4, 5]),
  });
  for (const [index, topic] of random.shuffle(content.WEEKLY).entries()) {
    meet(topic, { date: day(-6, index + 1), start: '10:00', minutes: 45, repeat: every(1, 'week') });
  }
  add({ title: 'Climbing', date: day(-7, 2), start: '18:00', minutes: 90, repeat: every(1, 'week', [2, 4]) });
  add({ title: 'Book club', date: day(-6, 3), start: '19:00', location: 'The Inkwell', repeat: every(2, 'week') });
  add({ title: 'Family dinner', calendarId: 'family', date: day(-8, 0), start: '18:00', repeat: every(1, 'week') });
  add({ title: 'Pay rent', date: `${day(-9, 0).slice(0, 8)}01`, repeat: every(1, 'month') });
  for (const { name } of random.sample(state.contacts, 6)) {
    const date = day(random.int(-6, 12), random.int(0, 6));
    add({ title: `${name}’s birthday`, calendarId: 'birthdays', date, repeat: every(1, 'year') });
  }
}

/** For each kind: two visits made, a later one missed, a reminder to book, and one to come. */
function addVisits({ random, day, add }: Loom): void {
  for (const [index, [title, location]] of random.shuffle(content.VISITS).entries()) {
    const visit = (week: number, description: string): void =>
      add({ title, location, description, date: day(week, index + 1), start: '08:00', minutes: 45 });
    visit(random.int(-16, -12), random.pick(content.WENT));
    visit(random.int(-9, -5), random.pick(content.WENT));
    visit(random.int(-4, -2), random.pick(content.MISSED));
    add({ title: `Rebook ${title.toLowerCase()}`, date: day(-1, index + 1), start: '08:00', minutes: 30 });
    visit(random.int(2, 6), 'Arrive ten minutes early.');
  }
}

/** Each weekday has a review, a workshop with room to grow, a colleague's meeting, a free hour and an invitation. */
function addNextWeek({ random, day, add, meet }: Loom): void {
  const reviews = random.shuffle(content.REVIEWS);
  const workshops = random.shuffle(content.WORKSHOPS);
  const hosted = random.shuffle(content.HOSTED);
  const invitations = random.shuffle(content.INVITATIONS);
  const family = random.shuffle(content.FAMILY);
  const neighbours = random.shuffle(['hidden clash', 'clash', 'back to back', 'alone', 'no invitation'] as const);

  for (const [index, neighbour] of neighbours.entries()) {
    const date = day(1, index + 1);
    const invite = (at: number): void => {
      if (neighbour === 'no invitation') return;
      meet(invitations[index], { date, start: timeOf(at), answer: 'pending' });
      if (neighbour === 'alone') return;
      const start = timeOf(at + (neighbour === 'back to back' ? 60 : 30));
      if (neighbour === 'clash') add({ title: random.pick(content.ERRANDS), date, start });
      else add({ title: required(family[index], 'a family event'), calendarId: 'family', date, start });
    };
    const blocks: [hours: number, fill?: (at: number) => void][] = [
      [2, invite],
      [2, (at) => meet(workshops[index], { date, start: timeOf(at) })],
      [1, (at) => meet(reviews[index], { date, start: timeOf(at) })],
      [1, (at) => meet(hosted[index], { date, start: timeOf(at), answer: 'yes' })],
      [1],
    ];
    let hour = 11;
    for (const [hours, fill] of random.shuffle(blocks)) {
      fill?.(hour * 60);
      hour += hours;
    }
  }
  meet(invitations[5], { date: day(2, 2), start: '18:00', answer: 'pending' });
  meet(invitations[6], { date: day(3, 1), start: '18:00', answer: 'pending' });
}

function addOrdinaryWeek({ random, state, day, add, meet }: Loom, week: number): void {
  const [title, description] = random.pick(content.WEEKENDS);
  add({ title, description, date: day(week, 6), start: timeOf(random.int(9, 14) * 60), minutes: 120 });
  if (week % 2 === 0) {
    add({ title: random.pick(content.NOTICES), calendarId: 'studio', date: day(week, random.int(1, 5)) });
  }
  if (week === 5) add({ title: 'Lake cabin weekend', date: day(week, 5), minutes: 3 * DAY_MINUTES });
  if (week === 1) return;

  const { timeZone } = state.owner;
  const topics = random.shuffle([
    ...content.MEETINGS,
    ...content.REVIEWS.slice(0, 3),
    ...content.WORKSHOPS.slice(0, 2),
  ]);
  for (let weekday = 1; weekday <= 5; weekday++) {
    for (const hour of random.sample(HOURS, week === 0 ? 3 : random.int(1, 2))) {
      const slot = { date: day(week, weekday), start: timeOf(hour * 60), minutes: random.pick([30, 45, 60, 60]) };
      if (random.chance(0.1)) add({ title: random.pick(content.FAMILY), calendarId: 'family', ...slot });
      else if (hour === 11 && week === 0) {
        const abroad = { timeZone: 'Europe/London', ...inZone(slot, timeZone, 'Europe/London') };
        meet(['London office call', 'Their end of day, so we start on time.'], { ...slot, ...abroad, answer: 'yes' });
      } else meet(topics.pop(), { ...slot, answer: random.chance(0.4) ? random.pick(OWN_ANSWERS) : null });
    }
  }
}
