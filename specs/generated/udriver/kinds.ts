import { type Aimed, defineKind, expect, type Phrase, say, type World } from '../../../fixtures/index.ts';
import { formatDay, formatTime } from '../../../sites/kit/index.ts';
import { classOf, totalOf } from '../../../sites/udriver/fares.ts';
import { udriver } from '../../../sites/udriver/index.ts';
import type { Events, State, Trip } from '../../../sites/udriver/model.ts';
import { placeOf } from '../../../sites/udriver/views.ts';
import { findPastTrips, goTo, openTrip } from '../../udriver/steps.ts';
import { mailed } from '../mailed.ts';

type Kerbly = World<State, Events>;

export const onDay = (day: string): string => formatDay(day, { weekday: 'long', month: 'long', day: 'numeric' });

const rideProperties = (status: string) => ({
  class: {
    of: ({ classId }: Trip) => classOf(classId).name,
    says: (_: Phrase, name: string) => [say`${status} Kerbly ${name} ride`],
  },
  from: {
    of: ({ pickupId }: Trip, { state }: Kerbly) => placeOf(state, pickupId).name,
    says: (one: Phrase, name: string) => [say`${one} from ${name}`],
  },
  to: {
    of: ({ destinationId }: Trip, { state }: Kerbly) => placeOf(state, destinationId).name,
    says: (one: Phrase, name: string) => [say`${one} to ${name}`],
  },
  month: {
    of: ({ day }: Trip) => formatDay(day, { month: 'long' }),
    says: (one: Phrase, month: string) => [say`${one} in ${month}`],
  },
  card: {
    of: ({ payment }: Trip) => payment.last4,
    says: (one: Phrase, digits: string) => [say`${one} on the card ending in ${digits}`],
  },
});

/** The list of trips shows a ride's total too. */
const listedOrOpened = ({ site, target: { id } }: Aimed<State, Events, Trip>): boolean =>
  site.recorded('trips_listed').some(({ ids }) => ids.includes(id)) ||
  site.recorded('trip_viewed').some((viewed) => viewed.id === id);

export const pastRides = defineKind(udriver, {
  noun: 'completed ride',
  all: ({ state }) => state.trips.filter(({ status }) => status === 'completed'),
  name: ({ destinationId, day, time, confirmation }, { state }) => [
    say`my ride to ${placeOf(state, destinationId).name} on ${onDay(day)}`,
    say`my ${formatTime(time)} ride on ${onDay(day)}`,
    say`the ride with the confirmation code ${confirmation}`,
  ],
  async open(user, { target }) {
    await findPastTrips(user, target.confirmation);
    await openTrip(user, target);
  },
  seen: ({ site, target }) => expect(site).toHaveEvent('trip_viewed', { id: target.id }),
  properties: rideProperties('completed'),
  orderings: {
    start: {
      of: ({ day, time }) => day + time,
      least: (one) => [say`my earliest ${one}`],
      most: (one) => [say`my latest ${one}`, say`my most recent ${one}`],
    },
    total: {
      of: totalOf,
      least: (one) => [say`my cheapest ${one} (by the total charged)`],
      most: (one) => [say`my most expensive ${one} (by the total charged)`],
    },
  },
  conditions: {
    driver({ it, target: { driver }, random }) {
      const stars = random.pick([4.8, 4.85, 4.9]);
      if (!driver || driver.stars === stars) return undefined;
      return { says: [say`the driver of ${it} has more than ${stars} stars`], holds: driver.stars > stars };
    },
    total(aimed) {
      const { it, target, random } = aimed;
      const dollars = Math.round(totalOf(target) / 100) + random.pick([-3, -1, 1, 3]);
      return {
        says: [say`the total charged so far for ${it} is over $${dollars}`],
        holds: totalOf(target) > dollars * 100,
        seen: () => listedOrOpened(aimed),
      };
    },
  },
});

export const reservedRides = defineKind(udriver, {
  noun: 'reserved ride',
  all: ({ state }) => state.trips.filter(({ status }) => status === 'reserved'),
  name: pastRides.name,
  async open(user, { target }) {
    await goTo(user, 'Trips');
    await user.fill(user.getByLabel('Search trips'), target.confirmation);
    await openTrip(user, target);
  },
  seen: pastRides.seen,
  properties: rideProperties('reserved'),
  orderings: {
    start: {
      of: ({ day, time }) => day + time,
      least: (one) => [say`my next ${one}`],
      most: (one) => [say`my furthest-off ${one}`],
    },
  },
});

export const places = defineKind(udriver, {
  noun: 'place',
  all: ({ state }) => state.places,
  name: ({ name, address }) => [say`${name} at ${address}`, say`${name} (${address})`],
  // A place has no page. It is chosen in a form.
  open: async () => undefined,
  seen: ({ site, target }) => site.recorded('places_searched').some(({ ids }) => ids.includes(target.id)),
});

export const meetingPlace = mailed(places, {
  subject: 'Where we are meeting',
  tells: (place) => `Let us meet at ${place}.`,
  says: (sender) => [
    say`the meeting place that ${sender} emailed me`,
    say`the place where ${sender} wants to meet (it is in my mail)`,
  ],
});
