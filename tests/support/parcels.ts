// A site with no pages, for testing how families are drawn. Its wordings are for a parser, and its scripts set the state.
import { defineCreation, defineOperation, defineQuestion } from '../../engine/families/jobs.ts';
import { defineClue, defineKind } from '../../engine/families/kind.ts';
import { say } from '../../engine/families/phrase.ts';
import { defineSite } from '../../sites/kit/index.ts';

const COLOURS = ['red', 'green', 'blue', 'grey'];

/** Names are shared, and weights tie. */
export const depot = defineSite({
  ...{ id: 'depot', name: 'Depot', description: '', difficulty: 'easy', moduleUrl: import.meta.url },
  harmless: ['opened'],
  seed: ({ random }) => ({
    parcels: Array.from({ length: 24 }, (_, index) => ({
      id: `p${index}`,
      name: `n${random.int(1, 30)}`,
      colour: random.pick(COLOURS),
      shelf: random.pick(['a', 'b', 'c']),
      weight: random.int(100, 112),
      isSent: random.chance(0.2),
      isHeld: index % 6 === 0,
    })),
    notes: [],
    opened: [],
  }),
  routes() {},
});

export const parcels = defineKind(depot, {
  noun: 'parcel',
  all: ({ state }) => state.parcels,
  name: ({ name }) => [say`parcel name=${name}`],
  open: async (_, { state, target }) => state.opened.push(target.id),
  seen: ({ state, target }) => state.opened.includes(target.id),
  properties: {
    colour: { of: ({ colour }) => colour, says: (one, value) => [say`${one} colour=${value}`] },
    shelf: { of: ({ shelf }) => shelf, says: (one, value) => [say`${one} shelf=${value}`] },
  },
  orderings: {
    weight: {
      of: ({ weight }) => weight,
      least: (one) => [say`lightest ${one}`],
      most: (one) => [say`heaviest ${one}`],
    },
  },
  conditions: {
    weight({ it, target, random }) {
      const limit = random.int(102, 110);
      return { says: [say`[${it}] weighs over ${limit}`], holds: target.weight > limit };
    },
  },
});

/** It has no `fits`, so only its check tells that a parcel is sent already. */
export const send = defineOperation(parcels, {
  done: 'sent',
  many: true,
  says: ({ it }) => [say`send [${it}]`],
  play: async (_, { target }) => Object.assign(target, { isSent: true }),
  check: ({ target }) => target.isSent,
  mayChange: ({ target }) => ({ parcels: { edit: { [target.id]: ['isSent'] } } }),
  obstacles: { 'it is locked': { on: ({ target }) => target.isHeld, reason: { closed: true }, why: 'It is locked.' } },
});

/** It changes what descriptions rest on. */
export const paint = defineOperation(parcels, {
  done: 'painted',
  values: ({ random }) => random.pick(COLOURS),
  says: ({ it, values }) => [say`paint [${it}] ${values}`],
  play: async (_, { target, values }) => Object.assign(target, { colour: values }),
  check: ({ target, values }) => target.colour === values,
  mayChange: ({ target }) => ({ parcels: { edit: { [target.id]: ['colour'] } } }),
  misses: { 'paints it black': () => 'black' },
});

export const newParcel = (colour) => ({ id: `new ${colour}`, name: 'new', colour, shelf: 'a', weight: 1 });

export const pack = defineCreation(depot, {
  done: 'packed',
  values: ({ random }) => random.pick(COLOURS),
  says: ({ values }) => [say`pack [] ${values}`],
  play: async (_, { state, values }) => state.parcels.push(newParcel(values)),
  check: ({ added, values }) => added('parcels').some(({ id }) => id === `new ${values}`),
  mayChange: () => ({ parcels: { add: 1 } }),
  misses: { 'packs a black one': () => 'black' },
});

export const weight = defineQuestion(parcels, {
  about: 'the weight',
  says: ({ it }) => [say`what is the weight of [${it}]?`],
  answer: ({ target }) => ({ kind: 'number', value: target.weight }),
  read: async (_, { target }) => target.weight,
});

export const noted = defineClue(parcels, depot, ({ target, state }) => ({
  says: [say`the noted one`],
  shows: target.id,
  plant: () => state.notes.push(target.id),
  read: async () => state.notes.join(),
}));
