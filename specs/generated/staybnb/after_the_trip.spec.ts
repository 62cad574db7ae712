import { runFamily, test } from '../../../fixtures/index.ts';
import { staybnb } from '../../../sites/staybnb/index.ts';
import { stayedAt } from './kinds.ts';
import { askHost, extendReservation, listStay, reviewStay } from './operations.ts';
import { lockboxCode } from './questions.ts';
import { withMoreTrips } from './world.ts';

test('review past stays, and plan the next', {
  tag: ['@generated', '@held-out', '@very-hard', '@forms', '@reasoning'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(staybnb, { arrange: withMoreTrips(trial.setting) })],
    jobs: [reviewStay, askHost, listStay, extendReservation, lockboxCode],
    pointing: ['name', 'superlative', stayedAt],
    parts: [2, 3],
    decoys: 2,
  });
});
