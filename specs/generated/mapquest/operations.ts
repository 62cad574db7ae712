import { defineKind, defineOperation, expect, say } from '../../../fixtures/index.ts';
import { mapquest } from '../../../sites/mapquest/index.ts';
import { LISTS } from '../../../sites/mapquest/ui/constants.ts';
import { openPlace, saveTo } from '../../mapquest/map.ts';

const places = defineKind(mapquest, {
  noun: 'place',
  all: ({ state }) => state.places,
  name: ({ name, address }) => [say`${name} at ${address}`, say`${name} (${address})`],
  open: (user, { target }) => openPlace(user, target),
  seen: ({ site, target }) => expect(site).toHaveEvent('place_viewed', { id: target.id }),
});

export const save = defineOperation(places, {
  done: 'the place is in the list',
  fits: ({ target, state }) => !state.saved.some(({ id }) => id === target.id),
  values: ({ random }) => random.pick(LISTS),
  says: ({ it, values }) => [
    say`save ${it} to my "${values}" list`,
    say`add ${it} to my list "${values}"`,
    say`bookmark ${it} under "${values}"`,
  ],
  play: (user, { values }) => saveTo(user, values),
  check: ({ target, state, values }) => expect(state.saved.find(({ id }) => id === target.id)?.list).toBe(values),
  mayChange: () => ({ saved: { add: 1 } }),
  misses: { 'picks another list': ({ values }) => LISTS.find((list) => list !== values) },
});
