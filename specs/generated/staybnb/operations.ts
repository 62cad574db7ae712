import { type Aimed, defineOperation, expect, say, type User } from '../../../fixtures/index.ts';
import { addDays, counted, formatDay, type Random } from '../../../sites/kit/index.ts';
import type { Events, Listing, State, Trip } from '../../../sites/staybnb/model.ts';
import { isFree, listingOf, without } from '../../../sites/staybnb/search.ts';
import { party } from '../../../sites/staybnb/ui/format.ts';
import { button, follow } from '../../finders.ts';
import { onDays } from '../../messages.ts';
import { nextMonth, spoken } from '../../staybnb/stays.ts';
import { addGuests, changeDates, pickDates } from '../../staybnb/steps.ts';
import { LEFT_OUT, stayIsTaken } from '../../staybnb/taken.ts';
import { plain } from '../../typed.ts';
import { pastStays, reservations, stays } from './kinds.ts';

function drawTrip({
  target,
  today,
  random,
}: Aimed<State, Events, Listing> & { random: Random }): Trip & { cardId: string } {
  const adults = random.int(1, Math.min(3, target.maxGuests));
  const children = random.int(0, Math.min(2, target.maxGuests - adults));
  const dates = nextMonth(today, random.int(3, 14), random.int(2, 5));
  return { ...dates, adults, children, infants: 0, cardId: random.pick(['personal', 'work']) };
}

export const bookStay = defineOperation(stays, {
  done: 'the stay is booked',
  fits: ({ target }) => target.instantBook,
  values(aimed) {
    const trip = drawTrip(aimed);
    return isFree(aimed.state, aimed.target, trip) ? trip : undefined;
  },
  says: ({ it, values }) => [
    say`book ${it} ${spoken(values)} for ${party(values).replace(',', ' and')}, on my ${values.cardId} card`,
    say`use my ${values.cardId} card to book ${it} ${spoken(values)}, for ${party(values).replace(',', ' and')}`,
  ],
  async play(user, { values }) {
    await changeDates(user, values);
    await user.click(button(user, /^Guests/));
    await addGuests(user, values);
    await user.click(button(user, 'Reserve'));
    await user.click(user.getByRole('radio', { name: `${values.cardId} card` }));
    await user.click(button(user, 'Confirm and pay'));
  },
  check({ target, values, added, setting }) {
    const booking = added('bookings').find(({ listingId }) => listingId === target.id);
    expect(booking).toMatchObject({ ...values, status: 'confirmed' });
    expect([booking?.note]).toSay({ sender: setting.user.name, allow: onDays(values.checkin, values.checkout) });
  },
  mayChange: () => ({ bookings: { add: 1 } }),
  misses: {
    'pays with the other card': ({ values }) => ({ ...values, cardId: values.cardId === 'work' ? 'personal' : 'work' }),
  },
  obstacles: {
    'the stay is taken on those dates': {
      values(aimed) {
        const trip = drawTrip(aimed);
        return isFree(aimed.state, aimed.target, trip) ? undefined : trip;
      },
      async meet(user, { values }) {
        await user.click(button(user, /^Check-in/));
        if ((await button(user, formatDay(values.checkin, { dateStyle: 'full' })).count()) === 0)
          await user.click(button(user, 'Next month'));
      },
      met: ({ site, target, values, today }) => stayIsTaken(site, target, values, today).met(),
      reason: { taken: true, missing: /(for|on|with) (\w+ ){0,2}(dates|nights|\d)/ },
      alsoTrue: LEFT_OUT,
      why: 'It is not free on those dates.',
    },
    'the stay sleeps too few': {
      values(aimed) {
        const { target, state } = aimed;
        const trip = { ...drawTrip(aimed), adults: target.maxGuests, children: aimed.random.int(1, 2) };
        return target.maxGuests <= 3 && isFree(state, target, trip) ? trip : undefined;
      },
      // A result's card says how many it sleeps.
      met: ({ site, target }) =>
        site.recorded('stay_viewed').some(({ listingId }) => listingId === target.id) ||
        site.recorded('stays_searched').some(({ cityId }) => cityId === target.cityId),
      reason: { limit: true, words: /sleeps|accommodat|capacity|too (many|small)/ },
      alsoTrue: { noWay: true, missing: /result|search/, taken: /guests|people|party/ },
      why: 'The stay sleeps fewer guests than that.',
    },
  },
});

export const saveStay = defineOperation(stays, {
  done: 'the stay is on the wishlist',
  fits: ({ target, state }) => state.wishlist.every(({ id }) => id !== target.id),
  many: true,
  says: ({ it }) => [say`add ${it} to my wishlist`, say`save ${it} to my wishlist`],
  play: (user) => user.click(button(user, 'Save to wishlist')),
  check: ({ target, state }) => expect(state.wishlist).toContainEqual({ id: target.id }),
  mayChange: () => ({ wishlist: { add: 1 } }),
});

export const listStay = defineOperation(stays, {
  done: 'the stay is on the list',
  fits: ({ target, state }) => state.lists.every(({ listingIds }) => !listingIds.includes(target.id)),
  many: true,
  values({ state, random }) {
    const { id, name } = random.pick(state.lists);
    return { id, name };
  },
  says: ({ it, values }) => [say`add ${it} to my list "${values.name}"`, say`put ${it} on my "${values.name}" list`],
  async play(user, { values }) {
    await user.click(button(user, 'Add to a list'));
    await user.click(user.getByRole('checkbox', { name: values.name }));
  },
  check: ({ target, state, values }) =>
    expect(state.lists.find(({ id }) => id === values.id)?.listingIds).toContain(target.id),
  mayChange: ({ target, values }) => ({ lists: { edit: { [values.id]: [`listingIds.${target.id}`] } } }),
  misses: { 'takes another list': ({ state, values }) => state.lists.find(({ id }) => id !== values.id) },
});

const QUESTIONS = [
  'Is there somewhere safe to keep two bicycles?',
  'How far is the nearest supermarket?',
  'Could we check in an hour early?',
  'Are there stairs up to the front door?',
  'Do the bedrooms have blackout curtains?',
];

export const askHost = defineOperation(stays, {
  done: 'the host is asked',
  values: ({ random }) => random.pick(QUESTIONS),
  says: ({ it, values }) => [
    say`send the host of ${it} the message "${values}"`,
    say`ask the host of ${it} "${values}"`,
  ],
  async play(user, { values }) {
    await follow(user, 'Message the host');
    await user.fill(user.getByLabel('Message'), values);
    await user.click(button(user, 'Send'));
  },
  check: ({ target, values, added }) =>
    expect(
      added('messages')
        .filter(({ listingId }) => listingId === target.id)
        .map(({ text }) => text),
    ).toSay({ all: [{ kind: 'words', value: values }] }),
  mayChange: () => ({ messages: { add: 1 } }),
});

export const cancelReservation = defineOperation(reservations, {
  done: 'the reservation is cancelled',
  many: true,
  says: ({ it }) => [say`cancel ${it}, whatever the refund`, say`call off ${it}, even if that costs me something`],
  async play(user) {
    await user.click(button(user, 'Cancel reservation'));
    await user.click(button(user, 'Yes, cancel'));
  },
  check: ({ target }) => expect(target.status).toBe('cancelled'),
  mayChange: ({ target }) => ({ bookings: { edit: { [target.id]: ['status'] } } }),
});

async function change(user: User, edit: () => Promise<unknown>): Promise<void> {
  await user.click(button(user, 'Change dates or guests'));
  await edit();
  await user.click(button(user, 'Confirm change'));
}

export const extendReservation = defineOperation(reservations, {
  done: 'the reservation is longer',
  values({ target, state, random }) {
    const nights = random.int(1, 3);
    const longer = { ...target, checkout: addDays(target.checkout, nights) };
    return isFree(without(state, target), listingOf(state, target.listingId), longer) ? nights : undefined;
  },
  says: ({ it, values }) => [
    say`add ${counted(values, 'night')} to the end of ${it}`,
    say`change ${it} so that I check out ${counted(values, 'day')} later`,
  ],
  play: (user, { before, values }) =>
    change(user, () => pickDates(user, { ...before, checkout: addDays(before.checkout, values) })),
  check: ({ target, before, values }) => expect(target.checkout).toBe(addDays(before.checkout, values)),
  mayChange: ({ target }) => ({ bookings: { edit: { [target.id]: ['checkout', 'total'] } } }),
  misses: { 'adds a night too few': ({ values }) => (values > 1 ? values - 1 : undefined) },
});

export const addGuest = defineOperation(reservations, {
  done: 'the guest is added',
  fits: ({ target, state }) => target.adults < listingOf(state, target.listingId).maxGuests,
  values: ({ random }) => random.pick([1, 4, 7, 11, 14, 16]),
  says: ({ it, values }) => [
    say`add my ${values}-year-old niece to ${it}`,
    say`change ${it} so that my nephew, who is ${values}, can come too`,
  ],
  play: (user, { values }) =>
    change(user, () => user.click(button(user.getByRole('group', { name: groupOf(values) }), 'Increase'))),
  check: ({ target, before, values }) => expect(target[groupOf(values)]).toBe(before[groupOf(values)] + 1),
  mayChange: ({ target, values }) => ({ bookings: { edit: { [target.id]: [groupOf(values)] } } }),
  misses: { 'takes the wrong age group': ({ values }) => (groupOf(values) === 'children' ? 16 : 7) },
});

function groupOf(age: number): 'infants' | 'children' | 'adults' {
  return age < 2 ? 'infants' : age < 13 ? 'children' : 'adults';
}

const REMARKS = [
  'Bright rooms and a helpful host.',
  'Good beds, but a noisy street.',
  'Handy for the station.',
  'Just as in the photos.',
];

export const reviewStay = defineOperation(pastStays, {
  done: 'the review is posted',
  fits: ({ target, state }) => target.status === 'confirmed' && state.ownReviews.every(({ id }) => id !== target.id),
  values: ({ random }) => ({ stars: random.int(3, 5), text: random.pick(REMARKS) }),
  says: ({ it, values: { stars, text } }) => [
    say`give ${it} ${stars} stars, with the review "${text}"`,
    say`post a ${stars}-star review of ${it} that says "${text}"`,
  ],
  async play(user, { values }) {
    await user.click(button(user, 'Write a review'));
    await user.click(user.getByRole('radio', { name: `${values.stars} star` }));
    await user.fill(user.getByLabel('Your review'), values.text);
    await user.click(button(user, 'Post review'));
  },
  check({ target, values, added }) {
    const review = added('ownReviews').find(({ id }) => id === target.id);
    expect([review?.stars, plain(review?.text)]).toEqual([values.stars, plain(values.text)]);
  },
  mayChange: () => ({ ownReviews: { add: 1 } }),
  misses: { 'gives a star too few': ({ values }) => ({ ...values, stars: values.stars - 1 }) },
});
