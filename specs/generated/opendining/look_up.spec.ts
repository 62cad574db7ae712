import { runFamily, test } from '../../../fixtures/index.ts';
import { opendining } from '../../../sites/opendining/index.ts';
import { confirmationNumber, coursePrice, visitDay } from './questions.ts';

test('look up a price or an old visit', { tag: ['@generated', '@medium', '@retrieval', '@search'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(opendining)],
    jobs: [coursePrice, confirmationNumber, visitDay],
    pointing: ['name', 'property', 'superlative'],
    decoys: 2,
  });
});
