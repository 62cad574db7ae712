import { runFamily, test } from '../../../fixtures/index.ts';
import { billing } from '../../../sites/billing/index.ts';
import { inArrears } from './kinds.ts';
import { extend, remind, takePayment, voidInvoice } from './money.ts';

test('chase, extend, settle or void invoices', {
  tag: ['@generated', '@very-hard', '@tables', '@dialogs', '@bulk'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(billing, { arrange: inArrears(trial) })],
    jobs: [remind, extend, takePayment, voidInvoice],
    pointing: ['name', 'property', 'superlative', 'all'],
    conditional: 0.25,
    impossible: 0.12,
    decoys: 2,
  });
});
