import { runFamily, test } from '../../../fixtures/index.ts';
import { gocalendar } from '../../../sites/gocalendar/index.ts';
import { endSeries, relocate, retime, skipOne } from './repeating.ts';

test('change a part of a repeating event', { tag: ['@generated', '@hard', '@dialogs', '@forms'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(gocalendar)],
    jobs: [skipOne, endSeries, retime, retime, relocate],
  });
});
