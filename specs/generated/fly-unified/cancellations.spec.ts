import { runFamily, test } from '../../../fixtures/index.ts';
import { flyUnified } from '../../../sites/fly-unified/index.ts';
import { cancelTrip, removeCompanion, removeReturn } from './trip-operations.ts';
import { withMoreTrips } from './world.ts';

test('cancel a trip, a flight or a traveler', { tag: ['@generated', '@hard', '@dialogs', '@reasoning'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(flyUnified, { arrange: withMoreTrips(trial.setting) })],
    jobs: [cancelTrip, removeCompanion, removeReturn],
    pointing: ['name', 'property', 'superlative', 'all'],
    conditional: 0.3,
    decoys: 2,
  });
});
