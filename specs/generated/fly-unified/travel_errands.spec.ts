import { runFamily, test } from '../../../fixtures/index.ts';
import { flyUnified } from '../../../sites/fly-unified/index.ts';
import { raiseAlert } from './account.ts';
import { pastSeat } from './questions.ts';
import { addBags, checkIn, moveSeat, removeCompanion, removeReturn } from './trip-operations.ts';
import { withMoreTrips } from './world.ts';

test('do several errands about upcoming trips', {
  tag: ['@generated', '@held-out', '@very-hard', '@dialogs', '@forms', '@reasoning'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(flyUnified, { arrange: withMoreTrips(trial.setting) })],
    jobs: [checkIn, addBags, removeCompanion, removeReturn, moveSeat, raiseAlert, pastSeat],
    parts: [3],
    conditional: 0.3,
  });
});
