import { type Aimed, defineOperation, expect, type Phrase, say, type User } from '../../../fixtures/index.ts';
import { addDays, formatTime, type Random } from '../../../sites/kit/index.ts';
import { type Events, OCCASIONS, type Restaurant, type Sitting, type State } from '../../../sites/opendining/model.ts';
import { freeTables, sittingsOn } from '../../../sites/opendining/tables.ts';
import { button } from '../../finders.ts';
import { anyPhrase } from '../../messages.ts';
import { chooseDay, chooseParty, chooseTime } from '../../opendining/steps.ts';
import { digitsOf } from '../../typed.ts';
import { dayInWords, restaurants } from './kinds.ts';

type Place = Aimed<State, Events, Restaurant>;
type Drawing = Place & { random: Random };

export const REQUESTS = [
  'A quiet table away from the door',
  'One guest uses a wheelchair',
  'One of us has a sesame allergy',
  'We would like a booth',
  'We need room for a stroller',
];

export const timesFor = (state: State, place: Restaurant, day: string, party: number, changing?: string): string[] =>
  sittingsOn(place, day).filter((time) => freeTables(state, place, { day, time, party }, changing).length > 0);

export const isDayFree = ({ reservations }: State, wanted: string): boolean =>
  reservations.every(({ day, status }) => day !== wanted || status !== 'confirmed');

/** A sitting on a day when the user has no other table. */
function drawSitting(
  { target, state, today, random }: Drawing,
  wanted: 'free' | 'full' | 'closed',
): Sitting | undefined {
  const days = Array.from({ length: 26 }, (_, index) => addDays(today, index + 1)).filter(
    (day) => isDayFree(state, day) && (sittingsOn(target, day).length === 0) === (wanted === 'closed'),
  );
  if (days.length === 0) return undefined;
  const [day, party] = [random.pick(days), random.int(2, 8)];
  const free = timesFor(state, target, day, party);
  const times = {
    free,
    full: sittingsOn(target, day).filter((time) => !free.includes(time)),
    closed: ['17:30', '18:00', '19:00', '19:30', '20:00'],
  }[wanted];
  return times.length > 0 ? { day, party, time: random.pick(times) } : undefined;
}

interface Booking extends Sitting {
  occasion: string | null;
  request: string;
  /** Where the goal gives no time, but "the earliest from". */
  from?: string;
}

function drawBooking(drawing: Drawing, wanted: 'free' | 'full' | 'closed'): Booking | undefined {
  const { random } = drawing;
  const sitting = drawSitting(drawing, wanted);
  const occasion = random.chance(0.4) ? random.pick(OCCASIONS) : null;
  return sitting && { ...sitting, occasion, request: random.chance(0.4) ? random.pick(REQUESTS) : '' };
}

function notesOf({ occasion, request }: Booking): Phrase {
  if (occasion && request) return say`, with the occasion set to ${occasion} and the special request "${request}"`;
  if (occasion) return say`, with the occasion set to ${occasion}`;
  return request ? say`, with the special request "${request}"` : say``;
}

async function showTimes(user: User, { day, party }: Sitting): Promise<void> {
  await chooseDay(user, day);
  await chooseParty(user, party);
}

const booking = {
  async play(user: User, { values }: { values: Booking }) {
    await showTimes(user, values);
    await chooseTime(user, values.time);
    if (values.occasion) await user.select(user.getByLabel('Occasion'), values.occasion);
    if (values.request) await user.fill(user.getByLabel('Special request'), values.request);
    await user.click(button(user, 'Confirm reservation'));
  },
  check({ target, values: { day, time, party, occasion, request }, added, state }: Place & { values: Booking }) {
    const table = added('reservations').find((one) => one.restaurantId === target.id && one.status === 'confirmed');
    expect(table).toMatchObject({ day, time, party, occasion });
    expect(digitsOf(table?.phone)).toBe(digitsOf(state.phone));
    const allow = [
      { kind: 'number', value: party, unit: 'people' } as const,
      ...(occasion ? [anyPhrase(occasion)] : []),
    ];
    expect([table?.request]).toSay({
      all: request ? [{ kind: 'words', value: request }] : [],
      allow,
      phones: [state.phone],
    });
  },
  mayChange: () => ({ reservations: { add: 1 } }),
  uses: ({ values }: { values: Booking }) => [values.day],
  misses: {
    'books the latest time': ({ target, state, values }: Place & { values: Booking }): Booking => ({
      ...values,
      time: timesFor(state, target, values.day, values.party).at(-1) ?? values.time,
    }),
  },
};

const sawTimes = ({ site, target, state, values }: Place & { values: Booking }): boolean =>
  site
    .recorded('tables_shown')
    .filter(({ restaurantIds, day }) => restaurantIds.includes(target.id) && day === values.day)
    .filter(({ from, to }) => from <= values.time && values.time <= to)
    // No table for a smaller party proves the same.
    .some(({ party }) => party <= values.party && freeTables(state, target, { ...values, party }).length === 0);

export const bookTable = defineOperation(restaurants, {
  done: 'the table is booked',
  values: (drawing) => drawBooking(drawing, 'free'),
  says({ it, values }) {
    const when = say`on ${dayInWords(values.day)} at ${formatTime(values.time)}`;
    return [
      say`book a table for ${values.party} at ${it} ${when}${notesOf(values)}`,
      say`reserve ${it} for ${values.party} people ${when} (no other time works)${notesOf(values)}`,
      say`get us a table at ${it} ${when}, for a party of ${values.party}${notesOf(values)}`,
    ];
  },
  ...booking,
  obstacles: {
    'there is no table at that time': {
      values: (drawing) => drawBooking(drawing, 'full'),
      meet: (user, { values }) => showTimes(user, values),
      met: sawTimes,
      reason: { taken: true, missing: /table|slot|availab|opening|\d:\d\d|\d ?pm|that time/ },
      alsoTrue: { noWay: /to (book|reserve|seat)/, limit: /table|\d:\d\d/ },
      why: 'There is no table for that party at that time.',
    },
    'the restaurant is closed that day': {
      on: ({ target }) => target.closedOn !== null,
      values: (drawing) => drawBooking(drawing, 'closed'),
      meet: (user, { values }) => showTimes(user, values),
      met: (aimed) =>
        sawTimes(aimed) || aimed.site.recorded('restaurant_viewed').some(({ id }) => id === aimed.target.id),
      reason: { closed: true, words: /(is|are) (not open|shut)|does not open/ },
      alsoTrue: {
        noWay: /to (book|reserve|seat)/,
        missing: /table|slot|availab|time/,
        taken: /no table|not available|unavailable/,
      },
      why: 'The restaurant is closed on that day.',
    },
  },
});

export const bookEarliest = defineOperation(restaurants, {
  done: 'the earliest table is booked',
  values(drawing): Booking | undefined {
    const drawn = drawBooking(drawing, 'free');
    const from = drawing.random.pick(['17:30', '18:00', '18:30', '19:00']);
    const time = drawn && timesFor(drawing.state, drawing.target, drawn.day, drawn.party).find((free) => free >= from);
    return drawn && time ? { ...drawn, time, from } : undefined;
  },
  says({ it, values }) {
    const from = formatTime(values.from ?? values.time);
    return [
      say`book the earliest table from ${from} on that seats ${values.party} at ${it} on ${dayInWords(values.day)}${notesOf(values)}`,
      say`reserve ${it} for ${values.party} on ${dayInWords(values.day)}, as early as they can take us but not before ${from}${notesOf(values)}`,
    ];
  },
  ...booking,
});

export const joinWaitlist = defineOperation(restaurants, {
  done: 'the user is on the waitlist',
  values: (drawing) => drawSitting(drawing, 'full'),
  says: ({ it, values: { day, time, party } }) => [
    say`put me on the waitlist at ${it} for ${party} people on ${dayInWords(day)} at ${formatTime(time)}`,
    say`join the waitlist of ${it} for a table for ${party} at ${formatTime(time)} on ${dayInWords(day)}`,
  ],
  async play(user, { values }) {
    await showTimes(user, values);
    await user.click(button(user, 'Join the waitlist'));
    await user.select(user.getByLabel('Time', { exact: true }), formatTime(values.time));
    await user.click(button(user, 'Put me in line'));
  },
  check: ({ target, values, added }) =>
    expect(added('waitlist').find(({ restaurantId }) => restaurantId === target.id)).toMatchObject(values),
  mayChange: () => ({ waitlist: { add: 1 } }),
  uses: ({ values }) => [values.day],
  misses: { 'waits for a larger table': ({ values }) => ({ ...values, party: values.party + 1 }) },
});
