import { defineClue, defineKind, expect, type Finder, say, type User } from '../../../fixtures/index.ts';
import { formatDay } from '../../../sites/kit/index.ts';
import { opendining } from '../../../sites/opendining/index.ts';
import type { FEATURES, Reservation } from '../../../sites/opendining/model.ts';
import { restaurantOf, summaryOf } from '../../../sites/opendining/views.ts';
import { button, follow } from '../../finders.ts';
import { openRestaurant } from '../../opendining/steps.ts';
import { mailed } from '../mailed.ts';

const IN_WORDS: Record<string, string> = {
  'Outdoor seating': 'has outdoor seating',
  'Step-free entrance': 'has a step-free entrance',
  'Vegan dishes': 'lists vegan dishes',
  'Good for children': 'is good for children',
  'Private room': 'has a private room',
  'Live music': 'has live music',
} satisfies Record<(typeof FEATURES)[number], string>;

export const dayInWords = (day: string): string => formatDay(day, { weekday: 'long', month: 'long', day: 'numeric' });
export const rowOf = (user: User, { confirmation }: Reservation): Finder =>
  user.getByRole('article').filter({ hasText: confirmation });

export const restaurants = defineKind(opendining, {
  noun: 'restaurant',
  pronoun: 'that restaurant',
  all: ({ state }) => state.restaurants,
  name: ({ name }) => [say`${name}`],
  open: (user, { target }) => openRestaurant(user, target.name),
  seen: ({ site, target }) => expect(site).toHaveEvent('restaurant_viewed', { id: target.id }),
  properties: {
    cuisine: {
      of: ({ cuisine }) => cuisine,
      says: (one, cuisine) => [
        cuisine === 'Steakhouse' ? say`steakhouse` : say`${cuisine.replace('Seafood', 'seafood')} ${one}`,
      ],
    },
    area: { of: ({ neighbourhood }) => neighbourhood, says: (one, area) => [say`${one} in ${area}`] },
    price: { of: ({ price }) => '$'.repeat(price), says: (one, price) => [say`${one} priced ${price}`] },
    feature: {
      of: ({ features = [] }) => features.map((one) => IN_WORDS[one] ?? one),
      says: (one, words) => [say`${one} that ${words}`],
    },
  },
  orderings: {
    rating: {
      of: (restaurant, { state }) => summaryOf(state, restaurant).rating,
      most: (one) => [say`the highest-rated ${one}`, say`the best-rated ${one}`],
    },
  },
  conditions: {
    parking: ({ it, target }) => ({
      says: [say`${it} offers valet parking`],
      holds: target.parking.startsWith('Valet'),
    }),
    dress: ({ it, target }) => ({
      says: [say`the dress code at ${it} is smart casual`],
      holds: target.dressCode === 'Smart casual',
    }),
  },
});

export const favourites = defineKind(opendining, {
  ...restaurants,
  all: ({ state }) => state.restaurants.filter(({ id }) => id in state.favourites),
  properties: { favourite: { of: () => true, says: (one) => [say`${one} among my favorites`], always: true } },
});

export const recommended = mailed(restaurants, {
  subject: 'Where we should eat',
  tells: (name) => `We had a wonderful evening at ${name}, and I think that you would love it. It is on Tablenook.`,
  says: (sender) => [
    say`the restaurant that ${sender} recommended by email`,
    say`the place that ${sender} emailed me about`,
  ],
});

async function findVisit(user: User, visit: Reservation): Promise<Finder> {
  await follow(user, 'My reservations');
  await user.fill(user.getByRole('searchbox'), visit.confirmation);
  await user.click(button(user, 'Look up'));
  return rowOf(user, visit);
}

export const dinedAt = defineClue(restaurants, opendining, ({ target, state, random }) => {
  const visits = state.reservations.filter(
    ({ restaurantId, status }) => restaurantId === target.id && status === 'dined',
  );
  if (visits.length === 0) return undefined;
  const visit = random.pick(visits);
  if (state.reservations.some((other) => other !== visit && other.day === visit.day)) return undefined;
  return {
    says: [
      say`the restaurant where I ate on ${formatDay(visit.day, { dateStyle: 'long' })}`,
      say`the restaurant of my old reservation ${visit.confirmation}`,
    ],
    shows: target.name,
    read: async (user) => (await findVisit(user, visit)).text(),
  };
});

export const reservations = defineKind(opendining, {
  noun: 'upcoming reservation',
  all: ({ state }) => state.reservations.filter(({ status }) => status === 'confirmed'),
  name: ({ confirmation, day }) => [say`reservation ${confirmation}`, say`my reservation on ${dayInWords(day)}`],
  open: (user) => follow(user, 'My reservations'),
  seen: ({ site }) => expect(site).toHaveEvent('reservations_listed'),
  properties: {
    occasion: {
      of: ({ occasion }) => occasion?.toLowerCase(),
      says: (_, occasion) => [say`upcoming ${occasion} reservation`],
    },
    party: { of: ({ party }) => String(party), says: (one, party) => [say`${one} for ${party}`] },
    place: { of: (one, { state }) => restaurantOf(state, one).name, says: (one, name) => [say`${one} at ${name}`] },
    weekday: {
      of: ({ day }) => formatDay(day, { weekday: 'long' }),
      says: (one, weekday) => [say`${one} that falls on a ${weekday}`],
    },
  },
  orderings: {
    start: {
      of: ({ day, time }) => day + time,
      least: (one) => [say`my first ${one}`],
      most: (one) => [say`my last ${one}`],
    },
  },
  conditions: {
    late({ it, target, random }) {
      const hour = random.int(6, 8);
      return { says: [say`${it} is for ${hour} PM or later`], holds: target.time >= `${hour + 12}:00` };
    },
  },
});

export const visits = defineKind(opendining, {
  noun: 'meal',
  all: ({ state }) => state.reservations.filter(({ status }) => status === 'dined'),
  name: (visit, { state }) => [
    say`the meal that I had at ${restaurantOf(state, visit).name} in ${formatDay(visit.day, { month: 'long', year: 'numeric' })}`,
  ],
  open: (user, { target }) => findVisit(user, target),
  seen: ({ site, target }) =>
    site.recorded('history_listed').some(({ ids }) => ids.includes(target.id)) ||
    site.recorded('reservation_viewed').some(({ id }) => id === target.id),
  properties: {
    party: { of: ({ party }) => String(party), says: (one, party) => [say`${one} for ${party}`] },
    place: {
      of: (one, { state }) => restaurantOf(state, one).name,
      says: (one, name) => [say`${one} that I had at ${name}`],
      always: true,
    },
    year: { of: ({ day }) => day.slice(0, 4), says: (one, year) => [say`${one} in ${year}`] },
  },
  orderings: {
    day: {
      of: ({ day }) => day,
      least: (one) => [say`the first ${one}`],
      most: (one) => [say`the most recent ${one}`],
    },
  },
});
