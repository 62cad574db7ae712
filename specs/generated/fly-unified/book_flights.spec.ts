import { runFamily, test } from '../../../fixtures/index.ts';
import { flyUnified } from '../../../sites/fly-unified/index.ts';
import { bookMultiCity, bookOneWay } from './bookings.ts';

test('book a flight, or a multi-city trip', {
  tag: ['@generated', '@very-hard', '@checkout', '@filters', '@date-picker'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(flyUnified)],
    jobs: [bookOneWay, bookMultiCity],
  });
});
