import { runFamily, test } from '../../../fixtures/index.ts';
import { udriver } from '../../../sites/udriver/index.ts';
import { cancelRide, rateRide, tipDriver } from './operations.ts';
import { licensePlate } from './questions.ts';

test('see to several rides at once', {
  tag: ['@generated', '@held-out', '@very-hard', '@search', '@reasoning'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(udriver)],
    jobs: [rateRide, tipDriver, cancelRide, licensePlate],
    pointing: ['name', 'property', 'superlative'],
    parts: [2, 3],
    decoys: 2,
  });
});
