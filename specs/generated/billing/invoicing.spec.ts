import { runFamily, test } from '../../../fixtures/index.ts';
import { billing } from '../../../sites/billing/index.ts';
import { addCustomer, changeContact } from './accounts.ts';
import { byCard, byInvoice, inArrears } from './kinds.ts';
import { draftInvoice, sendInvoice } from './money.ts';

test('bill a customer, or keep their details', { tag: ['@generated', '@very-hard', '@forms', '@search'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(billing, { arrange: inArrears(trial) })],
    jobs: [sendInvoice, sendInvoice, draftInvoice, addCustomer, changeContact],
    pointing: ['name', 'property', 'superlative', byCard, byInvoice],
    parts: [1, 1, 2],
    decoys: 2,
  });
});
