import { defineOperation, expect, say, type User } from '../../../fixtures/index.ts';
import { addDays, formatTime, people } from '../../../sites/kit/index.ts';
import type { Reservation } from '../../../sites/opendining/model.ts';
import { restaurantOf } from '../../../sites/opendining/views.ts';
import { button, link } from '../../finders.ts';
import { chooseDay, chooseParty, chooseTime } from '../../opendining/steps.ts';
import { isDayFree, REQUESTS, timesFor } from './booking.ts';
import { dayInWords, favourites, reservations, restaurants, rowOf } from './kinds.ts';

async function change(user: User, reservation: Reservation, edit: () => Promise<unknown>): Promise<void> {
  await user.click(link(rowOf(user, reservation), 'Change'));
  await edit();
  await user.click(button(user, 'Save changes'));
}

export const cancelTable = defineOperation(reservations, {
  done: 'the reservation is cancelled',
  many: true,
  says: ({ it }) => [say`cancel ${it}`, say`call off ${it}`, say`give up ${it}`],
  async play(user, { target }) {
    await user.click(button(rowOf(user, target), 'Cancel'));
    await user.dialog({ accept: true });
  },
  check: ({ target }) => expect(target.status).toBe('cancelled'),
  mayChange: ({ target }) => ({ reservations: { edit: { [target.id]: ['status'] } } }),
});

export const moveTable = defineOperation(reservations, {
  done: 'the reservation is moved',
  values({ target, state, random }) {
    const day = random.chance(0.5) ? target.day : addDays(target.day, random.int(1, 14));
    const times = timesFor(state, restaurantOf(state, target), day, target.party, target.id);
    if (day === target.day) return { day, time: random.pick(times) };
    return isDayFree(state, day) && times.includes(target.time) ? { day, time: target.time } : undefined;
  },
  says({ it, before, values: { day, time } }) {
    const to = day === before.day ? say`${formatTime(time)} on the same day` : say`the same time on ${dayInWords(day)}`;
    return [
      say`move ${it} to ${to}, keeping its confirmation number`,
      say`change ${it} to ${to}, without cancelling it`,
    ];
  },
  play: (user, { before, values }) =>
    change(user, before, () =>
      values.day === before.day ? chooseTime(user, values.time) : chooseDay(user, values.day),
    ),
  check: ({ target, values }) => expect(target).toMatchObject(values),
  mayChange: ({ before, values }) => ({
    reservations: { edit: { [before.id]: [values.day === before.day ? 'time' : 'day', 'seats'] } },
  }),
  uses: ({ values }) => [values.day],
});

export const resizeTable = defineOperation(reservations, {
  done: 'the party has its new size',
  values({ target, state, random }) {
    const party = target.party + random.pick([-2, -1, 1, 2, 3]);
    return party >= 2 &&
      timesFor(state, restaurantOf(state, target), target.day, party, target.id).includes(target.time)
      ? party
      : undefined;
  },
  says({ it, before, values }) {
    const count = Math.abs(values - before.party);
    const guests = count === 1 ? say`one guest` : say`${count} guests`;
    return [
      values > before.party ? say`add ${guests} to ${it}` : say`take ${guests} off ${it}`,
      say`change ${it} to a party of ${values}`,
    ].map((words) => say`${words}, at the same time and under the same confirmation number`);
  },
  play: (user, { before, values }) => change(user, before, () => chooseParty(user, values)),
  check: ({ target, values }) => expect(target.party).toBe(values),
  mayChange: ({ target }) => ({ reservations: { edit: { [target.id]: ['party', 'seats'] } } }),
  misses: { 'is one short': ({ values }) => values - 1 },
});

export const addRequest = defineOperation(reservations, {
  done: 'the request is on the reservation',
  many: true,
  fits: ({ target }) => target.request === '',
  values: ({ random }) => random.pick(REQUESTS),
  says: ({ it, values }) => [
    say`add the special request "${values}" to ${it}`,
    say`put "${values}" as the special request on ${it}`,
  ],
  play: (user, { before, values }) => change(user, before, () => user.fill(user.getByLabel('Special request'), values)),
  check: ({ target, values }) => expect([target.request]).toSay({ all: [{ kind: 'words', value: values }] }),
  mayChange: ({ target }) => ({ reservations: { edit: { [target.id]: ['request'] } } }),
});

export const inviteGuest = defineOperation(reservations, {
  done: 'the guest is invited',
  many: true,
  values: ({ random, setting }) => people(random, 2).find(({ email }) => email !== setting.user.email)?.email,
  says: ({ it, values }) => [
    say`invite ${values} to ${it}, without changing the party size`,
    say`send ${values} an invitation to ${it}, for one of the seats already booked`,
  ],
  async play(user, { target, values }) {
    await user.click(link(rowOf(user, target), 'Details'));
    await user.fill(user.getByPlaceholder('email'), values);
    await user.click(button(user, 'Send invitation'));
  },
  check: ({ target, values, added }) =>
    expect(added('invitations').filter(({ reservationId }) => reservationId === target.id)).toMatchObject([
      { email: values },
    ]),
  mayChange: () => ({ invitations: { add: 1 } }),
  misses: { 'mistypes the address': ({ values }) => values.replace('.', '') },
});

export const addFavourite = defineOperation(restaurants, {
  done: 'the restaurant is a favorite',
  many: true,
  fits: ({ target, state }) => !(target.id in state.favourites),
  says: ({ it }) => [say`add ${it} to my favorites`, say`mark ${it} as a favorite`],
  play: (user) => user.click(button(user, 'Add to favorites')),
  check: ({ target, state }) => expect(Object.keys(state.favourites)).toContain(target.id),
  mayChange: ({ target }) => ({ favourites: { edit: [target.id] } }),
});

export const dropFavourite = defineOperation(favourites, {
  done: 'the restaurant is no longer a favorite',
  says: ({ it }) => [say`unfavorite ${it}`, say`take the heart off ${it}`],
  play: (user) => user.click(button(user, 'Remove from favorites')),
  check: ({ target, state }) => expect(Object.keys(state.favourites)).not.toContain(target.id),
  mayChange: ({ target }) => ({ favourites: { edit: [target.id] } }),
});

const OPINIONS = [
  { stars: 5, text: 'Warm service and a dessert worth the trip alone' },
  { stars: 4, text: 'Lovely food, although the room is very loud' },
  { stars: 3, text: 'Good mains after a long wait for the table' },
  { stars: 2, text: 'Everything came lukewarm and nobody noticed' },
];

export const postReview = defineOperation(restaurants, {
  done: 'the review is posted',
  fits: ({ target, state }) =>
    state.reservations.some(({ restaurantId, status }) => restaurantId === target.id && status === 'dined'),
  values: ({ random }) => random.pick(OPINIONS),
  says: ({ it, values: { stars, text } }) => [
    say`post a ${stars}-star review of ${it} that reads "${text}"`,
    say`rate ${it} ${stars} stars, with the review "${text}"`,
  ],
  async play(user, { values: { stars, text } }) {
    await user.click(user.getByRole('tab', { name: 'Reviews' }));
    await user.click(button(user, 'Write a review'));
    await user.click(user.getByRole('radio', { name: `${stars} star` }));
    await user.fill(user.getByRole('textbox', { name: 'Your review' }), text);
    await user.click(button(user, 'Post review'));
  },
  check({ target, values, added }) {
    const review = added('reviews').find(({ restaurantId }) => restaurantId === target.id);
    expect(review?.stars).toBe(values.stars);
    expect([review?.text]).toSay({ all: [{ kind: 'words', value: values.text }] });
  },
  mayChange: () => ({ reviews: { add: 1 } }),
  misses: { 'gives one star': ({ values }) => ({ ...values, stars: 1 }) },
});
