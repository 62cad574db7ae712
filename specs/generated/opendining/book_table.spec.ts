import { runFamily, test } from '../../../fixtures/index.ts';
import { opendining } from '../../../sites/opendining/index.ts';
import { bookEarliest, bookTable } from './booking.ts';

test('book a table, if there is one', { tag: ['@generated', '@medium', '@date-picker', '@filters', '@forms'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(opendining)],
    jobs: [bookTable, bookTable, bookEarliest],
    pointing: ['name', 'property', 'superlative'],
    impossible: 0.25,
    decoys: 3,
  });
});
