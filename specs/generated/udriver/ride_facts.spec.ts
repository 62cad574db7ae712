import { runFamily, test } from '../../../fixtures/index.ts';
import { udriver } from '../../../sites/udriver/index.ts';
import { confirmationCode, driversName, licensePlate } from './questions.ts';

test('look up a fact about a past ride', { tag: ['@generated', '@medium', '@retrieval', '@search'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(udriver)],
    jobs: [driversName, licensePlate, confirmationCode],
    pointing: ['name', 'property', 'superlative'],
    decoys: 3,
  });
});
