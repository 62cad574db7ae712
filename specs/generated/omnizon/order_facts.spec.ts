import { runFamily, test } from '../../../fixtures/index.ts';
import { omnizon } from '../../../sites/omnizon/index.ts';
import { busyAccount } from './busy-account.ts';
import { invoiceNumber, salesTax, trackingNumber } from './questions.ts';

test('look up a fact about an old order', {
  tag: ['@generated', '@medium', '@retrieval', '@search', '@download'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(omnizon, { arrange: busyAccount(trial) })],
    jobs: [invoiceNumber, trackingNumber, salesTax],
    pointing: ['name', 'property', 'superlative'],
    decoys: 2,
  });
});
