import { runFamily, test } from '../../../fixtures/index.ts';
import { opendining } from '../../../sites/opendining/index.ts';
import { addFavourite, postReview } from './account.ts';
import { bookEarliest, joinWaitlist } from './booking.ts';
import { dinedAt } from './kinds.ts';

test('go back to a restaurant of an earlier visit', {
  tag: ['@generated', '@very-hard', '@search', '@date-picker', '@reasoning'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(opendining)],
    jobs: [bookEarliest, joinWaitlist, postReview, addFavourite],
    pointing: [dinedAt],
    conditional: 0.35,
  });
});
