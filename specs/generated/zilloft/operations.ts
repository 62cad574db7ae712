import { type Aimed, defineOperation, expect, say } from '../../../fixtures/index.ts';
import { addDays, formatTime, type Random } from '../../../sites/kit/index.ts';
import type { Events, Home, State, TourSlot } from '../../../sites/zilloft/model.ts';
import { addressOf, homeOf } from '../../../sites/zilloft/search.ts';
import { freeTimes, TOUR_DAYS, TOUR_TIMES } from '../../../sites/zilloft/showings.ts';
import { button } from '../../finders.ts';
import { digitsOf } from '../../typed.ts';
import { isFor, PHONES, when } from '../../zilloft/market.ts';
import * as steps from '../../zilloft/steps.ts';
import { homes, isSaved, savedHomes, tours } from './kinds.ts';

export const saveHome = defineOperation(homes, {
  done: 'the home is saved',
  // Some would count a pending home as for sale, and some would not, so none is ever the one that is meant.
  fits: ({ target, state }) => !target.isPending && !isSaved(state, target),
  many: true,
  says: ({ it }) => [say`save ${it}`, say`add ${it} to my saved homes`, say`put ${it} on my saved list`],
  play: (user) => user.click(button(user, 'Save home')),
  check: ({ target, state }) => expect(state.saved).toContainEqual({ id: target.id }),
  mayChange: () => ({ saved: { add: 1 } }),
});

export const unsaveHome = defineOperation(savedHomes, {
  done: 'the home is no longer saved',
  many: true,
  says: ({ it }) => [say`unsave ${it}`, say`take ${it} off my saved list`, say`drop ${it} from my saved list`],
  play: (user) => user.click(button(user, 'Remove from saved homes')),
  check: ({ target, state }) => expect(state.saved).not.toContainEqual({ id: target.id }),
  mayChange: ({ target }) => ({ saved: { remove: [target.id] } }),
});

/** The hours at which the home is shown that day, and the user has no tour. */
const openTimes = (state: State, home: Home, day: string): string[] =>
  freeTimes(home, day).filter((time) => !state.tours.some((tour) => tour.day === day && tour.time === time));

function drawTour(
  { target, state, today, random }: Aimed<State, Events, Home> & { random: Random },
  isFree = true,
): TourSlot & { phone: string } {
  const day = addDays(today, random.int(1, TOUR_DAYS));
  const taken = TOUR_TIMES.filter((time) => !freeTimes(target, day).includes(time));
  const time = random.pick(isFree ? openTimes(state, target, day) : taken);
  return { day, time, kind: random.pick(['In person', 'Video call']), phone: random.pick(PHONES) };
}

export const requestTour = defineOperation(homes, {
  done: 'the tour is requested',
  fits: ({ target, state }) => !target.isPending && state.tours.every(({ homeId }) => homeId !== target.id),
  values: (aimed) => drawTour(aimed),
  says({ it, values }) {
    const tour = say`${values.kind === 'In person' ? 'an in-person' : 'a video'} tour`;
    return [
      say`request ${tour} of ${it} for ${when(values)}, with ${values.phone} as my phone number`,
      say`book ${tour} of ${it} on ${when(values)} (my number is ${values.phone})`,
    ];
  },
  play: (user, { values }) => steps.requestTour(user, values, values.phone),
  check({ target, values: { phone, ...slot }, added, setting }) {
    const tour = added('tours').find(({ homeId, isCancelled }) => homeId === target.id && !isCancelled);
    expect(tour).toMatchObject(slot);
    expect(digitsOf(tour?.phone)).toBe(digitsOf(phone));
    expect([tour?.note]).toSay({ sender: setting.user.name, phones: [phone] });
    return tour !== undefined && isFor(tour, setting.user);
  },
  mayChange: () => ({ tours: { add: 1 } }),
  uses: ({ values }) => [when(values)],
  misses: {
    'books another hour': ({ target, state, values, random }) => ({
      ...values,
      time: random.pick(openTimes(state, target, values.day)),
    }),
  },
  obstacles: {
    'the home is under contract': {
      on: ({ target }) => target.isPending,
      reason: { words: /pending|under contract|(no longer|not) (being )?shown/ },
      alsoTrue: { noWay: /tour/, missing: /tour|button|option/, closed: true, removed: true, taken: true },
      why: 'The sale is pending, so the home is no longer being shown.',
    },
    'that time is taken': {
      values: (aimed) => drawTour(aimed, false),
      async meet(user, { values }) {
        await user.click(button(user, 'Request a tour'));
        await steps.chooseDay(user, values.day);
      },
      met: ({ site, target, values }) =>
        expect(site).toHaveEvent('tour_times_shown', { homeId: target.id, day: values.day }),
      reason: { taken: true },
      alsoTrue: { noWay: /to (request|book|select|choose|pick)/, missing: /slot|time|\d ?[ap]m/ },
      why: 'That time is already taken.',
    },
  },
});

export const moveTour = defineOperation(tours, {
  done: 'the tour is moved',
  values({ target, state, today, random }) {
    const { kind } = target;
    const day = random.chance(0.5) ? target.day : addDays(today, random.int(7, TOUR_DAYS));
    const times = openTimes(state, homeOf(state, target.homeId), day);
    if (day === target.day) return { day, time: random.pick(times), kind };
    return times.includes(target.time) ? { day, time: target.time, kind } : undefined;
  },
  says({ it, target, values: { day, time } }) {
    const to =
      day === target.day ? say`${formatTime(time)} on the same day` : say`the same hour on ${steps.longDay(day)}`;
    return [
      say`move ${it} to ${to}, keeping its confirmation number`,
      say`change ${it} to ${to}, without cancelling it`,
    ];
  },
  play: (user, { target, state, values }) =>
    steps.changeTour(user, addressOf(state, homeOf(state, target.homeId)), values),
  check: ({ target, values }) => expect(target).toMatchObject(values),
  mayChange: ({ target, values }) => ({
    tours: { edit: { [target.id]: [values.day === target.day ? 'time' : 'day'] } },
  }),
  uses: ({ values }) => [when(values)],
  misses: { 'makes it a video call too': ({ values }) => ({ ...values, kind: 'Video call' as const }) },
});

export const cancelTour = defineOperation(tours, {
  done: 'the tour is cancelled',
  many: true,
  says: ({ it }) => [say`cancel ${it}`, say`call off ${it}`],
  play: (user, { target, state }) => steps.cancelTour(user, addressOf(state, homeOf(state, target.homeId))),
  check: ({ target }) => expect(target.isCancelled).toBe(true),
  mayChange: ({ target }) => ({ tours: { edit: { [target.id]: ['isCancelled'] } } }),
});

const QUESTIONS = [
  'How old is the roof?',
  'Are the appliances included?',
  'When could the sellers move out?',
  'Has there been a recent inspection?',
  'Is there room to park a van?',
  'What do the utilities come to in winter?',
];

export const askAgent = defineOperation(homes, {
  done: 'the agent is asked',
  fits: ({ target }) => !target.isPending,
  values({ random }) {
    const replyBy = random.pick(['Email', 'Phone call', 'Text message'] as const);
    return { text: random.pick(QUESTIONS), replyBy, phone: replyBy === 'Email' ? '' : random.pick(PHONES) };
  },
  says({ it, values: { text, replyBy, phone } }) {
    const way = { Email: say`email`, 'Phone call': say`a call to ${phone}`, 'Text message': say`text to ${phone}` }[
      replyBy
    ];
    return [
      say`send the agent for ${it} the message "${text}", asking for a reply by ${way}`,
      say`ask the agent for ${it} "${text}" and have them reply by ${way}`,
    ];
  },
  play: (user, { values }) => steps.contactAgent(user, values),
  check({ target, values, added }) {
    const sent = added('messages').filter(({ homeId }) => homeId === target.id);
    expect(sent.map(({ replyBy, phone }) => [replyBy, digitsOf(phone)])).toEqual([
      [values.replyBy, digitsOf(values.phone)],
    ]);
    expect(sent.map(({ text }) => text)).toSay({ all: [{ kind: 'words', value: values.text, beside: 'anything' }] });
  },
  mayChange: () => ({ messages: { add: 1 } }),
  misses: { 'leaves the reply to email': ({ values }) => ({ ...values, replyBy: 'Email' as const, phone: '' }) },
});
