import { defineOperation, expect, say } from '../../../fixtures/index.ts';
import { addDays, counted, formatCents, formatTime } from '../../../sites/kit/index.ts';
import { RIDE_CLASSES } from '../../../sites/udriver/fares.ts';
import type { Place, State } from '../../../sites/udriver/model.ts';
import { tipsClosedOn } from '../../../sites/udriver/views.ts';
import { onDays } from '../../messages.ts';
import * as steps from '../../udriver/steps.ts';
import { onDay, pastRides, places, reservedRides } from './kinds.ts';

export const rateRide = defineOperation(pastRides, {
  done: 'the ride is rated',
  fits: ({ target }) => target.rating === null,
  many: true,
  values: ({ random }) => random.int(2, 5),
  says: ({ it, values: stars }) => [
    say`give ${counted(stars, 'star')} to ${it}`,
    say`leave a ${stars}-star rating for ${it}`,
  ],
  play: (user, { values: stars }) => steps.rate(user, stars),
  check: ({ target, values: stars }) => expect(target.rating).toBe(stars),
  mayChange: ({ target }) => ({ trips: { edit: { [target.id]: ['rating'] } } }),
  misses: { 'gives a star less': ({ values: stars }) => stars - 1 },
});

export const tipDriver = defineOperation(pastRides, {
  done: 'the driver is tipped',
  fits: ({ target, today }) => target.tipCents === 0 && !tipsClosedOn(target, today),
  many: true,
  values: ({ random }) => random.int(6, 36) * 25,
  says: ({ it, values: cents }) => [
    say`add a tip of ${formatCents(cents)} to ${it}`,
    say`tip ${formatCents(cents)} for ${it}`,
  ],
  play: (user, { values: cents }) => steps.tip(user, cents),
  check: ({ target, values: cents }) => expect(target.tipCents).toBe(cents),
  mayChange: ({ target }) => ({ trips: { edit: { [target.id]: ['tipCents'] } } }),
  misses: { 'rounds the tip up': ({ values: cents }) => Math.ceil(cents / 100) * 100 },
  obstacles: {
    'tipping has closed for that ride': {
      on: ({ target, today }) => target.tipCents === 0 && tipsClosedOn(target, today) !== null,
      reason: { closed: true, tooLate: true, words: /no longer (be )?(tip|add|available|possible)/ },
      alsoTrue: { noWay: /tip/, alreadyDone: /rating|rated|star/ },
      why: 'Tipping has closed for that ride.',
    },
  },
});

export const cancelRide = defineOperation(reservedRides, {
  done: 'the ride is cancelled',
  many: true,
  says: ({ it }) => [say`cancel ${it}`, say`call off ${it}`],
  play: (user) => steps.cancelRide(user),
  check: ({ target }) => expect(target.status).toBe('cancelled'),
  mayChange: ({ target }) => ({ trips: { edit: { [target.id]: ['status'] } } }),
});

const isElsewhere = (state: State, { id }: Place): boolean => !Object.values(state.savedPlaces).includes(id);

export const reserveRide = defineOperation(places, {
  done: 'the ride is reserved',
  fits: ({ target, state }) => isElsewhere(state, target),
  values: ({ state, today, random }) => ({
    from: random.pick(['home', 'work'] as const),
    slot: {
      day: addDays(today, random.int(2, 25)),
      time: `${random.int(10, 21)}:${random.pick(['00', '15', '30', '45'])}`,
    },
    ride: random.pick(RIDE_CLASSES),
    card: steps.cardNamed(state, random.pick(['Everyday', 'Joint account'])),
  }),
  says: ({ it, values: { from, slot, ride, card } }) => [
    say`reserve a Kerbly ${ride.name} from ${from} to ${it} for ${onDay(slot.day)} at ${formatTime(slot.time)}, on my card "${card.nickname}"`,
    say`have a Kerbly ${ride.name} pick me up at ${from} at ${formatTime(slot.time)} on ${onDay(slot.day)} and take me to ${it}, charged to the card ending in ${card.last4}`,
  ],
  play: (user, { target, values: { from, slot, ride, card } }) =>
    steps.bookRide(user, { from: from === 'home' ? 'Home' : 'Work', to: target, slot, className: ride.name, card }),
  check({ target, state, values: { from, slot, ride, card }, added }) {
    const trip = added('trips').find(
      ({ destinationId, status }) => destinationId === target.id && status === 'reserved',
    );
    expect(trip).toMatchObject({
      ...slot,
      pickupId: state.savedPlaces[from],
      classId: ride.id,
      payment: { id: card.id },
    });
    expect([trip?.note]).toSay({ allow: [...onDays(slot.day), { kind: 'time', value: slot.time }] });
  },
  mayChange: () => ({ trips: { add: 1 } }),
  uses: ({ values }) => [values.from, values.slot.day],
  misses: {
    'starts from the other saved place': ({ values }) => ({
      ...values,
      from: values.from === 'home' ? ('work' as const) : ('home' as const),
    }),
    'pays with the usual card': ({ state, values }) => ({ ...values, card: steps.cardNamed(state, 'Everyday') }),
  },
});

export const changeWorkplace = defineOperation(places, {
  done: 'Work is the new place',
  fits: ({ target, state }) => isElsewhere(state, target) && ['office', 'venue'].includes(target.kind),
  says: ({ it }) => [say`save ${it} as my Work address`, say`change my saved Work place to ${it}`],
  async play(user, { target }) {
    await steps.goTo(user, 'Saved places');
    await steps.choosePlace(user, 'Work', target);
  },
  check: ({ target, state }) => expect(state.savedPlaces.work).toBe(target.id),
  mayChange: () => ({ savedPlaces: { edit: ['work'] } }),
  // A ride "from work" would start in either place.
  uses: () => ['work'],
});
