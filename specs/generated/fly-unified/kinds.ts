import { defineKind, expect, type Phrase, say } from '../../../fixtures/index.ts';
import { flyUnified } from '../../../sites/fly-unified/index.ts';
import type { Trip } from '../../../sites/fly-unified/model.ts';
import { fullName, outboundOf, phaseOf, totalCents } from '../../../sites/fly-unified/trips.ts';
import { formatDay } from '../../../sites/kit/index.ts';
import { button, follow } from '../../finders.ts';
import { longDay } from '../../fly-unified/steps.ts';
import { cityOf } from '../../fly-unified/world.ts';

export const dayOf = (trip: Trip): string => outboundOf(trip).flight.departs.day;

const companion = {
  of: ({ passengers }: Trip) => passengers.slice(1).map(fullName),
  says: (one: Phrase, name: string) => [say`${one} with ${name}`],
};
const city = { of: cityOf, says: (one: Phrase, name: string) => [say`${one} to ${name}`] };
const month = {
  of: (trip: Trip) => formatDay(dayOf(trip), { month: 'long' }),
  says: (one: Phrase, name: string) => [say`${one} that starts in ${name}`],
};

export const trips = defineKind(flyUnified, {
  noun: 'upcoming trip',
  pronoun: 'that trip',
  all: ({ state, today }) => state.trips.filter((trip) => phaseOf(trip, today) === 'upcoming'),
  name: (trip) => [say`my ${longDay(dayOf(trip))} trip to ${cityOf(trip)}`, say`booking ${trip.id}`],
  async open(user, { target }) {
    await follow(user, 'My trips');
    await user.click(user.getByRole('article').filter({ hasText: target.id }).getByRole('link'));
  },
  seen: ({ site, target }) => expect(site).toHaveEvent('trip_viewed', { id: target.id }),
  properties: { city, companion, month },
  orderings: { start: { of: dayOf, least: (one) => [say`my first ${one}`], most: (one) => [say`my last ${one}`] } },
  conditions: {
    total({ it, target, random }) {
      const dollars = Math.round(totalCents(target) / 5000) * 50 + random.pick([-100, -50, 50, 100]);
      return dollars > 0
        ? { says: [say`${it} cost more than $${dollars} in all`], holds: totalCents(target) > dollars * 100 }
        : undefined;
    },
    card({ it, target, state, random }) {
      const { id, label } = random.chance(0.3) ? target.card : random.pick(state.cards.slice(0, 3));
      return { says: [say`I paid for ${it} with my "${label}" card`], holds: target.card.id === id };
    },
  },
});

/** For a goal that names a companion anyway. */
export const tripsByPlace = defineKind(flyUnified, { ...trips, properties: { city, month } });

export const pastTrips = defineKind(flyUnified, {
  ...trips,
  noun: 'past trip',
  all: ({ state, today }) => state.trips.filter((trip) => phaseOf(trip, today) === 'past'),
  async open(user, { target }) {
    await follow(user, 'My trips');
    await user.click(button(user, /^Past/));
    await user.fill(user.getByLabel('Find a booking'), cityOf(target));
    await user.press('Enter');
    const trip = user.getByRole('article').filter({ hasText: target.id });
    while ((await trip.count()) === 0) await user.click(button(user, 'Next'));
    await user.click(trip.getByRole('link'));
  },
  properties: {
    city,
    companion,
    year: { of: (trip) => dayOf(trip).slice(0, 4), says: (one, year) => [say`${one} that began in ${year}`] },
  },
  orderings: {
    start: { of: dayOf, least: (one) => [say`my earliest ${one}`], most: (one) => [say`my most recent ${one}`] },
  },
});

export const alerts = defineKind(flyUnified, {
  noun: 'price alert',
  all: ({ state }) => state.alerts,
  name: ({ to, date }) => [say`my price alert for ${to} on ${longDay(date)}`],
  open: (user) => follow(user, 'Price alerts'),
  seen: ({ site }) => expect(site).toHaveEvent('alerts_listed'),
});
