import { runFamily, test } from '../../../fixtures/index.ts';
import { udriver } from '../../../sites/udriver/index.ts';
import { rateRide, tipDriver } from './operations.ts';

test('rate rides and tip their drivers', { tag: ['@generated', '@hard', '@search', '@dialogs'] }, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(udriver)],
    jobs: [rateRide, tipDriver],
    pointing: ['name', 'property', 'superlative'],
    conditional: 0.3,
    impossible: 0.15,
    decoys: 2,
  });
});
