import { runFamily, test } from '../../../fixtures/index.ts';
import { gomail } from '../../../sites/gomail/index.ts';
import { udriver } from '../../../sites/udriver/index.ts';
import { meetingPlace } from './kinds.ts';
import { reserveRide } from './operations.ts';

test('reserve a ride to a place that was mailed', {
  tag: ['@generated', '@hard', '@multi-tab', '@autocomplete'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(udriver), await trial.open(gomail)],
    jobs: [reserveRide],
    pointing: [meetingPlace],
    decoys: 3,
  });
});
