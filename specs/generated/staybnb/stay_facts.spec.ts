import { runFamily, test } from '../../../fixtures/index.ts';
import { staybnb } from '../../../sites/staybnb/index.ts';
import { stayedAt } from './kinds.ts';
import { cleaningFee, lockboxCode, taxesPaid } from './questions.ts';
import { withMoreTrips } from './world.ts';

test('find a fact about a stay or a reservation', { tag: ['@generated', '@hard', '@retrieval'] }, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(staybnb, { arrange: withMoreTrips(trial.setting) })],
    jobs: [cleaningFee, taxesPaid, lockboxCode],
    pointing: ['name', 'property', 'superlative', stayedAt],
    decoys: 2,
  });
});
