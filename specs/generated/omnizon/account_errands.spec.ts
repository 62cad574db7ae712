import { runFamily, test } from '../../../fixtures/index.ts';
import { omnizon } from '../../../sites/omnizon/index.ts';
import { addCard, cancelOrder, redeemGiftCard, redirectOrder } from './account.ts';
import { busyAccount } from './busy-account.ts';

test('see to awaited orders and the wallet', {
  tag: ['@generated', '@held-out', '@very-hard', '@forms', '@dialogs'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(omnizon, { arrange: busyAccount(trial) })],
    jobs: [cancelOrder, redirectOrder, addCard, redeemGiftCard],
    pointing: ['name', 'property', 'superlative', 'all'],
    parts: [1, 1, 2],
    impossible: 0.15,
    decoys: 2,
  });
});
