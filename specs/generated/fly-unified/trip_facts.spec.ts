import { runFamily, test } from '../../../fixtures/index.ts';
import { flyUnified } from '../../../sites/fly-unified/index.ts';
import { pastSeat, refundDue, totalPaid } from './questions.ts';
import { withMoreTrips } from './world.ts';

test('find a fact about a trip', { tag: ['@generated', '@medium', '@retrieval', '@search'] }, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(flyUnified, { arrange: withMoreTrips(trial.setting) })],
    jobs: [totalPaid, pastSeat, refundDue],
    pointing: ['name', 'property', 'superlative'],
    decoys: 2,
  });
});
