import { runFamily, test } from '../../../fixtures/index.ts';
import { flyUnified } from '../../../sites/fly-unified/index.ts';
import { addBags, checkIn, moveReturn, moveSeat } from './trip-operations.ts';
import { withMoreTrips } from './world.ts';

test('change the flights, seats and bags of trips', {
  tag: ['@generated', '@very-hard', '@dialogs', '@filters', '@reasoning'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(flyUnified, { arrange: withMoreTrips(trial.setting) })],
    jobs: [moveReturn, moveSeat, addBags, checkIn],
    pointing: ['name', 'name', 'property', 'superlative'],
    parts: [1, 1, 2],
    conditional: 0.2,
    impossible: 0.15,
    decoys: 2,
  });
});
