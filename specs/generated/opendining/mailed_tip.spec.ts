import { runFamily, test } from '../../../fixtures/index.ts';
import { gomail } from '../../../sites/gomail/index.ts';
import { opendining } from '../../../sites/opendining/index.ts';
import { bookEarliest, bookTable, joinWaitlist } from './booking.ts';
import { recommended } from './kinds.ts';
import { coursePrice } from './questions.ts';

test('act on a restaurant that a friend has mailed', {
  tag: ['@generated', '@hard', '@multi-tab', '@date-picker'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(opendining), await trial.open(gomail)],
    jobs: [bookTable, bookEarliest, joinWaitlist, coursePrice],
    pointing: [recommended],
    impossible: 0.15,
    decoys: 2,
  });
});
