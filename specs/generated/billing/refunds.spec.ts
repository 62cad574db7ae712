import { runFamily, test } from '../../../fixtures/index.ts';
import { billing } from '../../../sites/billing/index.ts';
import { inArrears } from './kinds.ts';
import { refund } from './money.ts';

test('refund a payment', { tag: ['@generated', '@medium', '@tables', '@dialogs', '@search'] }, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(billing, { arrange: inArrears(trial) })],
    jobs: [refund],
    pointing: ['name', 'property', 'superlative'],
    impossible: 0.15,
    decoys: 2,
  });
});
