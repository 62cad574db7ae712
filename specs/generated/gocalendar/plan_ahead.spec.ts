import { runFamily, test } from '../../../fixtures/index.ts';
import { gocalendar } from '../../../sites/gocalendar/index.ts';
import { addMonthly, addWeekly, findTime } from './creating.ts';

test('add an event that repeats, or that suits everyone', {
  tag: ['@generated', '@hard', '@forms', '@autocomplete'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(gocalendar)],
    jobs: [addWeekly, addMonthly, findTime],
  });
});
