import { runFamily, test } from '../../../fixtures/index.ts';
import { dashdish } from '../../../sites/dashdish/index.ts';
import { raiseTip, reportProblem } from './account.ts';
import { busyAccount } from './busy-account.ts';
import { reorder } from './ordering.ts';

test('follow up on a past order', { tag: ['@generated', '@hard', '@dialogs', '@search', '@checkout'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(dashdish, { arrange: busyAccount(trial) })],
    jobs: [reportProblem, raiseTip, reorder],
    pointing: ['name', 'property', 'superlative'],
    impossible: 0.2,
    decoys: 2,
  });
});
