import { runFamily, test } from '../../../fixtures/index.ts';
import { opendining } from '../../../sites/opendining/index.ts';
import { addFavourite, dropFavourite, postReview } from './account.ts';
import { bookTable, joinWaitlist } from './booking.ts';
import { coursePrice } from './questions.ts';

test('plan several evenings out', {
  tag: ['@generated', '@held-out', '@very-hard', '@filters', '@forms', '@reasoning'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(opendining)],
    jobs: [bookTable, joinWaitlist, addFavourite, dropFavourite, postReview, coursePrice],
    pointing: ['name', 'property', 'superlative', 'all'],
    parts: [2],
    conditional: 0.25,
    decoys: 2,
  });
});
