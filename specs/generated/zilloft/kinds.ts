import { defineKind, expect, say } from '../../../fixtures/index.ts';
import { formatTime } from '../../../sites/kit/index.ts';
import { zilloft } from '../../../sites/zilloft/index.ts';
import type { Feature, Home, State } from '../../../sites/zilloft/model.ts';
import { addressOf, agentOf, cityOf, homeOf } from '../../../sites/zilloft/search.ts';
import { follow } from '../../finders.ts';
import { goTo, longDay } from '../../zilloft/steps.ts';
import { mailed } from '../mailed.ts';

const IN_WORDS: Record<Feature, string> = {
  Garage: 'a garage',
  Fireplace: 'a fireplace',
  'Fenced yard': 'a fenced yard',
  Pool: 'a pool',
  'Central air': 'central air',
  'Solar panels': 'solar panels',
};

const townOf = (state: State, home: Home): string => cityOf(state, home.cityId).name;
export const isSaved = (state: State, home: Home): boolean => state.saved.some(({ id }) => id === home.id);

export const homes = defineKind(zilloft, {
  noun: 'home',
  all: ({ state }) => state.homes,
  name: (home, { state }) => [say`${addressOf(state, home)}`, say`the home at ${addressOf(state, home)}`],
  open: (user, { target, state }) => goTo(user, addressOf(state, target)),
  seen: ({ target, site }) => expect(site).toHaveEvent('home_viewed', { homeId: target.id }),
  properties: {
    // "House" alone could be taken to mean any home.
    type: {
      of: ({ type }) => (type === 'House' ? 'house (not a condo or townhouse)' : type.toLowerCase()),
      says: (_, type) => [say`${type}`],
    },
    beds: { of: ({ beds }) => String(beds), says: (one, beds) => [say`${beds}-bedroom ${one}`] },
    neighborhood: {
      of: ({ neighborhood }) => neighborhood,
      says: (one, name) => [say`${one} in the ${name} neighborhood`],
    },
    city: { of: (home, { state }) => townOf(state, home), says: (one, city) => [say`${one} in ${city}`], always: true },
    feature: {
      of: ({ features }) => features.map((feature) => IN_WORDS[feature]),
      says: (one, feature) => [say`${one} with ${feature}`],
    },
    noHoa: { of: ({ hoaCents }) => hoaCents === 0, says: (one) => [say`${one} that has no HOA fee`] },
  },
  orderings: {
    price: {
      of: ({ priceCents }) => priceCents,
      least: (one) => [say`the cheapest ${one}`, say`the lowest-priced ${one}`],
      most: (one) => [say`the most expensive ${one}`, say`the priciest ${one}`],
    },
    size: {
      of: ({ sqft }) => sqft,
      least: (one) => [say`the smallest ${one} (by floor area)`],
      most: (one) => [say`the largest ${one} (by floor area)`],
    },
  },
  conditions: {
    age({ it, target, random }) {
      const year = target.yearBuilt + random.pick([-9, -4, -2, 3, 5, 8]);
      return { says: [say`${it} was built before ${year}`], holds: target.yearBuilt < year };
    },
    fee({ it, target, random }) {
      const dollars = Math.round(target.hoaCents / 2500) * 25 + random.pick([-50, -25, 25, 50]);
      if (target.hoaCents === 0 || dollars <= 0) return undefined;
      return { says: [say`the HOA fee of ${it} is under $${dollars} a month`], holds: target.hoaCents < dollars * 100 };
    },
  },
});

export const savedHomes = defineKind(zilloft, {
  ...homes,
  noun: 'saved home',
  all: ({ state }) => state.saved.map(({ id }) => homeOf(state, id)),
  properties: {
    beds: { of: ({ beds }) => String(beds), says: (one, beds) => [say`${beds}-bedroom ${one}`] },
    city: { of: (home, { state }) => townOf(state, home), says: (one, city) => [say`${one} in ${city}`] },
    agent: {
      of: (home, { state }) => agentOf(state, home).name,
      says: (one, name) => [say`${one} listed by ${name}`, say`${one} whose agent is ${name}`],
    },
  },
  orderings: {
    ...homes.orderings,
    age: {
      of: ({ yearBuilt }) => yearBuilt,
      least: (one) => [say`the oldest ${one} (by year built)`],
      most: (one) => [say`the most recently built ${one}`],
    },
  },
});

export const tours = defineKind(zilloft, {
  noun: 'upcoming tour',
  all: ({ state, today }) => state.tours.filter(({ day, isCancelled }) => day >= today && !isCancelled),
  name: ({ homeId }, { state }) => [say`my tour of ${homeOf(state, homeId).street}`],
  open: (user) => follow(user, 'My tours'),
  seen: ({ site }) => expect(site).toHaveEvent('tours_viewed'),
  properties: {
    agent: {
      of: ({ homeId }, { state }) => agentOf(state, homeOf(state, homeId)).name,
      says: (one, name) => [say`${one} with ${name}`],
    },
    day: { of: ({ day }) => longDay(day), says: (one, day) => [say`${one} on ${day}`] },
    time: { of: ({ time }) => formatTime(time), says: (one, time) => [say`${one} that starts at ${time}`] },
  },
  orderings: {
    start: {
      of: ({ day, time }) => day + time,
      least: (one) => [say`my first ${one}`],
      most: (one) => [say`my last ${one}`],
    },
  },
});

export const recommendedHome = mailed(homes, {
  subject: 'A place you might like',
  tells: (address) => `I walked past ${address} and thought of you. It is listed on Hearthmap.`,
  says: (sender) => [say`the home that ${sender} recommended by email`, say`the place that ${sender} emailed me about`],
});
