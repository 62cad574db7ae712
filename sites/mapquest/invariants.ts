import type { Invariants } from '../kit/index.ts';
import { allDiffer, allExist } from '../kit/references.ts';
import type { State } from './model.ts';
import { tripView } from './views.ts';

export const invariants: Invariants<State> = {
  'what is saved, recent or shared is a place': ({ saved, recentIds, shares, places }) =>
    allDiffer(recentIds) &&
    allExist([...saved.map(({ id }) => id), ...recentIds, ...shares.flatMap(({ placeId }) => placeId ?? [])], places),
  'a trip joins two different places': ({ trip }) => trip.originId === null || trip.originId !== trip.destinationId,
  'a trip that was sent has its route': (state) =>
    state.shares.every(({ trip }) => !trip || tripView(state, trip).routes[trip.routeIndex]),
};
